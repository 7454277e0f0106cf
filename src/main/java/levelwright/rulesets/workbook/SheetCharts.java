package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.structure.Block;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.structure.Outline;

/** Draws the workbook's own charts, or the selected cell's line against its block's axis. Scales depend on the file's numbers alone, so they hold still. */
record SheetCharts(LiveWorkbook live, CellAddress selected) {
    static final int MAX_CURVES = 8;
    private static final int MAX_POINTS = 200;
    /** With more bars than this, or more letters in all, their names cannot be read. */
    private static final int MAX_BARS = 24;

    private static final int MAX_LETTERS = 220;

    private static final int NEAR_ROWS = 5;
    private static final double LOGARITHMIC_SPAN = 10_000;

    /** The share of the room between two names that their bars fill. */
    private static final double BARS_WIDTH = 0.8;

    /** Names that are longer than this in all cannot be read under a chart of half the width. */
    private static final int MAX_LETTERS_IN_HALF = 45;

    /** A sheet has curves for all of its cells or for none, so that its window keeps its layout. With none, the one chart is empty. */
    List<Chart> charts() {
        Outline outline = live.loaded.outline();
        List<Block> curves = outline.curvesOn(selected.sheet());
        Block main = outline.curveNear(CellArea.between(selected.plus(-NEAR_ROWS, 0), selected.plus(NEAR_ROWS, 0)))
                .or(() -> outline.curveMovedFrom(selected.sheet()))
                .orElse(null);
        if (main == null) {
            Chart.Axis none = Chart.Axis.linear("");
            return List.of(new Chart("Select some numbers, and choose Chart these cells", none, none, List.of()));
        }
        Block block = curves.stream()
                .filter(each -> each.contains(selected))
                .findFirst()
                .orElse(main);
        Block.Series chosen = block.seriesAt(selected).orElse(outline.mainSeries(block));
        List<Block> own =
                curves.stream().filter(each -> each.kind() == Block.Kind.CHART).toList();
        if (block.kind() == Block.Kind.CHART || own.size() > (chosen.computed() ? 1 : 0)) {
            return Stream.concat(Stream.of(block), own.stream())
                    .filter(each -> each.kind() == Block.Kind.CHART)
                    .distinct()
                    .limit(2)
                    .map(each -> chart(each, each.series()))
                    .toList();
        }
        if (!own.isEmpty()) {
            return List.of(chart(own.get(0), own.get(0).series()), chartOf(block, chosen));
        }
        if (block.kind() == Block.Kind.GRID) {
            return grid(block, chosen);
        }
        // Beside typed numbers stands what they lead up to, so that dragging one shows its effect.
        Block.Series result = outline.mainSeries(block);
        boolean roomForTwo = String.join("", namesAlong(block)).length() <= MAX_LETTERS_IN_HALF;
        return (chosen.computed() || !result.computed() || !roomForTwo ? Stream.of(chosen) : Stream.of(chosen, result))
                .map(line -> chartOf(block, line))
                .toList();
    }

    /** A long list of names is charted a page at a time, which is the one with the selected cell. */
    private Chart chartOf(Block block, Block.Series line) {
        List<String> names = namesAlong(block);
        int bars = Math.min(
                MAX_BARS,
                Math.max(
                        MAX_BARS / 2,
                        MAX_LETTERS * names.size() / (String.join("", names).length() + 1)));
        if (names.size() <= bars || stems(names).size() == 1 || block.direction() == Direction.ACROSS) {
            return chart(block, List.of(line));
        }
        CellArea keys = block.keys().orElseThrow();
        int rows = (int) Math.ceil(keys.height() / Math.ceil(keys.height() / (double) bars));
        int row = block.sheet() == selected.sheet() ? Math.max(0, selected.row() - keys.firstRow()) : 0;
        int from = Math.min(row / rows * rows, keys.height() - rows);
        int to = from + rows - 1;
        UnaryOperator<CellArea> page = area -> CellArea.between(area.cell(from), area.cell(to));
        Block.Series part = new Block.Series(line.name(), page.apply(line.cells()), line.computed());
        String title = line.name() + ", rows " + (keys.firstRow() + from + 1) + " to " + (keys.firstRow() + to + 1);
        return chart(
                new Block(
                        block.kind(),
                        block.drawnOn(),
                        title,
                        block.direction(),
                        Optional.of(page.apply(keys)),
                        List.of(part)),
                List.of(part));
    }

    /** Names that differ only in a number, such as "Wave 1" and "Wave 2", have one stem, and are steps of one curve. */
    private static List<String> stems(List<String> names) {
        return names.stream()
                .map(name -> name.replaceAll("\\d+", "").strip())
                .distinct()
                .toList();
    }

    /** The selected cell's column and row. */
    private List<Chart> grid(Block block, Block.Series column) {
        CellArea area = block.area();
        int row = area.contains(selected) ? selected.row() - area.firstRow() : 0;
        CellArea across =
                Direction.DOWN.step(CellArea.between(area.first(), area.first().plus(0, area.width() - 1)), row);
        Block.Series series =
                new Block.Series(live.loaded.labels().heading(across.first(), Direction.ACROSS), across, true);
        Block rowBlock = new Block(
                Block.Kind.GRID,
                block.drawnOn(),
                "",
                Direction.ACROSS,
                Optional.of(across.plus(-row - 1, 0)),
                List.of(series));
        return List.of(chart(block, List.of(column)), chart(rowBlock, List.of(series)));
    }

    private Chart chart(Block block, List<Block.Series> all) {
        List<Block.Series> lines = all.subList(0, Math.min(all.size(), MAX_CURVES));
        List<String> places = namesAlong(block);
        String along = block.keys()
                .map(area -> live.loaded.labels().axisTitle(area.first(), Direction.of(area)))
                .orElse("");
        double[] keys = block.keys().map(area -> savedNumbers(area).toArray()).orElse(new double[0]);
        List<String> stems = stems(places);
        boolean bars = stems.size() > 1;
        Chart.Axis x;
        if (places.isEmpty()) {
            x = keys.length == 0
                    ? Chart.Axis.wholeNotFromZero(block.kind() == Block.Kind.CHART ? "" : "Step")
                    : axis(along, keys);
        } else if (!bars && places.stream().allMatch(name -> name.matches("\\D*\\d+\\D*"))) {
            x = Chart.Axis.named(
                    stems.get(0),
                    places.stream().map(name -> name.replaceAll("\\D", "")).toList());
        } else {
            x = Chart.Axis.named("", places);
        }
        String names = lines.size() <= 2
                ? lines.stream().map(Block.Series::name).collect(joining(" and "))
                : lines.get(0).name() + " and others";
        double[] heights = lines.stream()
                .flatMapToDouble(line -> savedNumbers(line.cells()))
                .toArray();
        // A grid's line is named by its place, such as "Level 6", which is not what its numbers are.
        String quantity = lines.size() == 1 && block.kind() != Block.Kind.GRID ? names : "";
        boolean percent = lines.stream()
                .allMatch(line -> live.loaded
                        .saved()
                        .workbook()
                        .style(line.cells().first())
                        .isPercent());
        Chart.Axis y = !bars && isWide(heights, 10 * LOGARITHMIC_SPAN)
                ? Chart.Axis.logarithmic(quantity)
                : new Chart.Axis(quantity, percent ? Chart.Scale.PERCENT : Chart.Scale.LINEAR);
        List<Curve> curves = IntStream.range(0, lines.size())
                .mapToObj(index -> curve(
                        block,
                        lines,
                        index,
                        !places.isEmpty(),
                        bars ? BARS_WIDTH * ((index + 0.5) / lines.size() - 0.5) : 0))
                .toList();
        String title = block.title().isEmpty() ? names : block.title();
        String place = block.sheet() == selected.sheet() || block.drawnOn() == selected.sheet()
                ? (block.title().isEmpty() ? live.loaded.outline().sectionOf(lines.get(0), block) : "")
                : live.loaded.workbook().sheet(block.drawnOn()).name();
        return new Chart(
                place.isEmpty() || place.equals(title) ? title : Labels.withPlace(title, place),
                x,
                y,
                curves,
                bars ? Chart.Style.BARS : Chart.Style.LINES);
    }

    /** What each point is called, where the keys are texts. Otherwise empty. */
    private List<String> namesAlong(Block block) {
        CellArea keys = block.keys().orElse(null);
        if (keys == null
                || live.loaded.saved().value(keys.first()) instanceof CellValue.Numeric
                || savedNumbers(keys).count() > places(keys.size()).length / 2) {
            return List.of();
        }
        return Arrays.stream(namedPlaces(block))
                .mapToObj(keys::cell)
                .map(name ->
                        live.calculation.value(name).equals(live.loaded.saved().value(name))
                                ? live.loaded.labels().key(name)
                                : live.calculation.value(name).plain().strip())
                .toList();
    }

    /** The empty rows that divide a list get no bar. */
    private int[] namedPlaces(Block block) {
        CellArea keys = block.keys().orElseThrow();
        CellArea line = block.series().get(0).cells();
        Calculation saved = live.loaded.saved();
        return Arrays.stream(places(Math.min(keys.size(), line.size())))
                .filter(place -> block.series().stream()
                        .anyMatch(each ->
                                !saved.value(each.cells().cell(place)).plain().isEmpty()))
                .toArray();
    }

    static Chart.Axis axis(String title, double[] keys) {
        boolean evenSteps = keys.length > 2 && keys[1] - keys[0] == keys[keys.length - 1] - keys[keys.length - 2];
        boolean whole = Arrays.stream(keys).allMatch(key -> key == Math.rint(key));
        return new Chart.Axis(
                title,
                !evenSteps && isWide(keys, LOGARITHMIC_SPAN)
                        ? Chart.Scale.LOGARITHMIC
                        : whole ? Chart.Scale.WHOLE : Chart.Scale.LINEAR);
    }

    /** Whether most of the numbers would be squeezed against 0 on a plain axis. */
    private static boolean isWide(double[] numbers, double span) {
        double[] sorted = Arrays.stream(numbers).sorted().toArray();
        return sorted.length > 2
                && sorted[0] > 0
                && sorted[sorted.length - 1] > span * sorted[0]
                && sorted[sorted.length - 1] > 20 * sorted[sorted.length / 2];
    }

    /** {@code offset} sets the bars of several lines side by side. */
    private Curve curve(Block block, List<Block.Series> lines, int index, boolean named, double offset) {
        Block.Series line = lines.get(index);
        List<Curve.Point> points = new ArrayList<>();
        CellArea cells = grown(line.cells());
        int[] places = named ? namedPlaces(block) : places(cells.size());
        for (int at = 0; at < places.length; at++) {
            int place = places[at];
            CellAddress cell = cells.cell(place);
            CellValue value = live.calculation.value(cell);
            OptionalDouble x = named
                    ? OptionalDouble.of(at + 1 + offset)
                    : block.keys()
                            .map(keys ->
                                    (keys.height() > 1 ? Direction.DOWN : Direction.ACROSS).step(keys.first(), place))
                            .map(key -> live.calculation.value(key).asNumber())
                            .orElse(OptionalDouble.of(place + 1));
            if (x.isPresent() && !LiveWorkbook.content(value).equals(LiveWorkbook.EMPTY)) {
                points.add(new Curve.Point(
                        x.getAsDouble(),
                        value.asNumber(),
                        Optional.of(cell).filter(live.loaded::isVisible).map(live.loaded::reference)));
            }
        }
        boolean repeated = lines.stream()
                        .filter(other -> other.name().equalsIgnoreCase(line.name()))
                        .count()
                > 1;
        return Curve.of(line.name() + (repeated ? " (" + line.cells().first().a1() + ")" : ""), index, points);
    }

    /** A line that ends where a spill does in the file goes on to where that spill ends now. */
    private CellArea grown(CellArea line) {
        SheetCell last =
                live.loaded.workbook().at(line.last()).filter(SheetCell::spills).orElse(null);
        Direction direction = line.height() > 1 ? Direction.DOWN : Direction.ACROSS;
        if (last == null
                || direction.place(line.last()) != direction.place(last.filled().last())) {
            return line;
        }
        CellArea now = live.calculation
                .workbook()
                .at(last.filled().first())
                .orElseThrow()
                .filled();
        int more = Math.max(0, direction.place(now.last()) - direction.place(line.last()));
        return CellArea.between(line.first(), direction.step(line.last(), more));
    }

    /** Every place of a short line, and evenly spread ones of a long line. */
    static int[] places(long size) {
        int count = (int) Math.min(size, MAX_POINTS);
        return IntStream.range(0, count)
                .map(point -> count == 1 ? 0 : (int) (point * (size - 1) / (count - 1)))
                .toArray();
    }

    private DoubleStream savedNumbers(CellArea line) {
        return Arrays.stream(places(line.size()))
                .mapToObj(place -> live.loaded.saved().value(line.cell(place)).asNumber())
                .flatMapToDouble(OptionalDouble::stream);
    }
}
