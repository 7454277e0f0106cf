package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;
import levelwright.workbook.structure.Block;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Outline;

/** Draws the table that the selected cell belongs to. Which lines and scales it takes depends on the file's numbers alone, so they hold still. */
record SheetCharts(LiveWorkbook live) {
    static final int MAX_CURVES = 8;
    private static final int MAX_POINTS = 200;
    /** Lines share a chart if their largest numbers are within this ratio. */
    private static final double COMPARABLE = 12;

    private static final double LOGARITHMIC_SPAN = 10_000;
    private static final int MAX_FORMULAS_SWEPT = 500;
    private static final int SWEEP_STEPS = 20;

    List<Chart> around(CellAddress cell) {
        Outline outline = live.loaded.outline();
        List<Block> blocks = outline.blocksOn(cell.sheet());
        Optional<Block> found = blocks.stream()
                .filter(block -> block.contains(cell))
                .findFirst()
                .or(() -> blocks.stream().findFirst())
                .or(outline::mainBlock);
        if (found.isEmpty()) {
            return List.of(againstSlider(cell));
        }
        Block block = found.get();
        Block.Series chosen = block.seriesAt(cell).orElse(outline.mainSeries(block));
        if (block.kind() == Block.Kind.GRID) {
            return grid(block, chosen, cell);
        }
        if (block.kind() == Block.Kind.CHART) {
            Stream<Block> others =
                    blocks.stream().filter(other -> other.kind() == Block.Kind.CHART && !other.equals(block));
            return Stream.concat(Stream.of(block), others.limit(1))
                    .map(each -> chart(each, each.series()))
                    .toList();
        }
        List<Block.Series> first = comparable(block.series(), chosen);
        List<Block.Series> rest = block.series().stream()
                .filter(line -> line.computed() && !first.contains(line))
                .toList();
        return rest.isEmpty()
                ? List.of(chart(block, first))
                : List.of(chart(block, first), chart(block, comparable(rest, rest.get(rest.size() - 1))));
    }

    private List<Block.Series> comparable(List<Block.Series> all, Block.Series chosen) {
        double size = size(chosen.cells());
        Set<Block.Series> near = all.stream()
                .filter(line -> line.computed() == chosen.computed() && !line.equals(chosen))
                .limit(4 * MAX_CURVES)
                .filter(line -> Math.abs(Math.log(size(line.cells()) / size)) <= Math.log(COMPARABLE))
                .limit(MAX_CURVES - 1)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(line -> line.equals(chosen) || near.contains(line))
                .toList();
    }

    private double size(CellArea line) {
        return savedNumbers(line).map(Math::abs).max().orElse(0);
    }

    /** The selected cell's column and row. */
    private List<Chart> grid(Block block, Block.Series column, CellAddress cell) {
        CellArea area = block.area();
        int row = area.contains(cell) ? cell.row() - area.firstRow() : 0;
        CellArea across =
                Direction.DOWN.step(CellArea.between(area.first(), area.first().plus(0, area.width() - 1)), row);
        Block.Series series =
                new Block.Series(live.loaded.labels().heading(across.first(), Direction.ACROSS), across, true);
        Block rowBlock = new Block(
                Block.Kind.GRID, "", Direction.ACROSS, Optional.of(across.plus(-row - 1, 0)), List.of(series));
        return List.of(chart(block, List.of(column)), chart(rowBlock, List.of(series)));
    }

    private Chart chart(Block block, List<Block.Series> all) {
        List<Block.Series> lines = all.subList(0, Math.min(all.size(), MAX_CURVES));
        Chart.Axis x = block.keys()
                .map(keys -> axis(
                        live.loaded.labels().axisName(keys.first(), Direction.of(keys)),
                        savedNumbers(keys).toArray()))
                .orElse(Chart.Axis.wholeNotFromZero(
                        block.direction() == Direction.DOWN ? "Row of the sheet" : "Column of the sheet (A is 1)"));
        String names = lines.size() <= 2
                ? lines.stream().map(Block.Series::name).collect(joining(" and "))
                : lines.get(lines.size() - 1).name() + " and others";
        double[] heights = lines.stream()
                .flatMapToDouble(line -> savedNumbers(line.cells()))
                .toArray();
        // A grid's line is named by its place, such as "Level 6", which is not what its numbers are.
        String quantity = lines.size() == 1 && block.kind() != Block.Kind.GRID ? names : "";
        Chart.Axis y =
                isWide(heights, 10 * LOGARITHMIC_SPAN) ? Chart.Axis.logarithmic(quantity) : Chart.Axis.linear(quantity);
        List<Curve> curves = IntStream.range(0, lines.size())
                .mapToObj(index -> curve(block, lines, index))
                .toList();
        return new Chart(block.title().isEmpty() ? names : block.title(), x, y, curves);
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

    private Curve curve(Block block, List<Block.Series> lines, int index) {
        Block.Series line = lines.get(index);
        List<Curve.Point> points = new ArrayList<>();
        CellArea cells = grown(line.cells());
        for (int place : places(cells.size())) {
            CellAddress cell = cells.cell(place);
            CellValue value = live.calculation.value(cell);
            OptionalDouble x = block.keys()
                    .map(keys -> (keys.height() > 1 ? Direction.DOWN : Direction.ACROSS).step(keys.first(), place))
                    .map(key -> live.calculation.value(key).asNumber())
                    .orElse(OptionalDouble.of(block.direction().place(cell) + 1));
            if (x.isPresent() && !LiveWorkbook.content(value).equals(LiveWorkbook.EMPTY)) {
                points.add(
                        new Curve.Point(x.getAsDouble(), value.asNumber(), Optional.of(live.loaded.reference(cell))));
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

    /** For a workbook with no table, such as a damage calculator: the selected result along the first slider that moves it. */
    private Chart againstSlider(CellAddress cell) {
        FormulaGraph graph = live.calculation.graph();

        int index = graph.workbook().indexOf(cell);
        if (graph.formulaCount() <= MAX_FORMULAS_SWEPT && index >= 0) {
            for (Address.Keyed slider : live.changes.sliders(live.values)) {
                CellAddress input = live.loaded.findCell(slider.key()).orElseThrow();
                if (graph.dependents(graph.workbook().indexOf(input)).get(index)) {
                    return swept(cell, slider);
                }
            }
        }
        Chart.Axis none = Chart.Axis.linear("");
        return new Chart("Select some numbers, and choose Chart these cells", none, none, List.of());
    }

    private Chart swept(CellAddress cell, Address.Keyed slider) {
        NumberParameter number = (NumberParameter) slider.parameter();
        double low = number.slider().min().toDouble();
        double span = number.slider().max().toDouble() - low;
        List<Curve.Point> points = IntStream.rangeClosed(0, SWEEP_STEPS)
                .mapToObj(step -> number.snap(low + step * span / SWEEP_STEPS))
                .distinct()
                .map(value -> point(cell, slider, slider.write(live.values, new Value.Amount(value))))
                .toList();
        Curve now = new Curve("Now", Curve.Role.DOTS, 1, false, List.of(point(cell, slider, live.values)));
        String name = live.loaded.labels().text(cell);
        return new Chart(
                name + " by " + slider.title(),
                Chart.Axis.linear(slider.title()),
                Chart.Axis.linear(name),
                List.of(Curve.of(name, 0, points), now));
    }

    private Curve.Point point(CellAddress cell, Address.Keyed slider, Values values) {
        Calculation result = live.loaded.calculator().calculate(live.changes.entries(values), ProgressMonitor.NONE);
        double x = ((Value.Amount) slider.read(values)).number().toDouble();
        return new Curve.Point(x, result.value(cell).asNumber(), Optional.empty());
    }
}
