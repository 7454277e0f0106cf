package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** Finds a workbook's tables: those that its charts draw, those along an axis, and those beside a list of names. */
final class BlockFinder {
    private static final int SHORTEST = 3;
    private static final int MAX_BLOCKS = 2000;
    private static final int FEWEST_STEPS = 8;
    private static final int NAMES_SAMPLED = 40;

    private final Calculation saved;
    private final Workbook workbook;
    private final Axes axes;
    private final Labels labels;
    private final List<Block> blocks = new ArrayList<>();
    private final BitSet covered = new BitSet();

    BlockFinder(Calculation saved, Axes axes, Labels labels) {
        this.saved = saved;
        this.axes = axes;
        this.labels = labels;
        workbook = saved.workbook();
    }

    List<Block> find(FormulaPatterns patterns) {
        workbook.info().charts().forEach(this::addChart);
        for (Direction direction : Direction.values()) {
            axes.all(direction).stream().limit(MAX_BLOCKS).forEach(axis -> addAlong(axis, direction));
        }
        for (Direction direction : Direction.values()) {
            addFilled(direction, patterns);
        }
        blocks.removeIf(block -> !workbook.visibleSheets().contains(block.drawnOn()));
        return blocks;
    }

    private void addChart(Workbook.ChartHint chart) {
        List<Block.Series> series = new ArrayList<>();
        Optional<CellArea> keys = Optional.empty();
        for (Workbook.ChartSeries hint : chart.series()) {
            Optional<CellArea> line = line(hint.y())
                    .filter(area -> numbersIn(area, false) >= 2
                            && series.stream()
                                    .allMatch(other -> other.cells().sheet() == area.sheet()
                                            && other.cells().size() == area.size()));
            if (line.isPresent()) {
                keys = keys.or(() -> line(hint.x()))
                        .filter(area -> workbook.indexesIn(area).count() >= 2);
                String name = workbook.findArea(hint.name())
                        .map(area -> saved.value(area.first()).plain().strip())
                        .orElse("");
                Block.Series plain = series(line.get(), Direction.of(line.get()));
                if (name.isEmpty()
                        && chart.series().size() == 1
                        && labels.heading(line.get().first(), Direction.of(line.get()))
                                .isEmpty()) {
                    name = chart.title().strip();
                }
                series.add(name.isEmpty() ? plain : new Block.Series(name, plain.cells(), plain.computed()));
            }
        }
        if (!series.isEmpty()) {
            CellArea first = series.get(0).cells();
            Direction direction = Direction.of(first);
            keys = keys.or(() -> labels.headOfNumber(first.first(), direction.other())
                            .filter(key -> axes.contains(workbook.indexOf(key), direction))
                            .map(key -> CellArea.between(key, direction.step(key, (int) first.size() - 1))))
                    .or(() -> namesOf(first, direction));
            blocks.add(new Block(
                    Block.Kind.CHART,
                    chart.sheet() < 0 ? series.get(0).cells().sheet() : chart.sheet(),
                    chart.title().strip(),
                    chart.joined(),
                    direction,
                    keys,
                    List.copyOf(series)));
        }
    }

    /** A row or a column that a chart names, as far as the sheet goes. */
    private Optional<CellArea> line(String reference) {
        return workbook.findArea(reference)
                .filter(CellArea::isLine)
                .flatMap(area -> area.overlap(workbook.usedArea(area.sheet())));
    }

    /** Takes the lines beside an axis, up to the next axis or a gap of two. Those under a second axis make a grid. */
    private void addAlong(CellArea axis, Direction direction) {
        List<Block.Series> plain = new ArrayList<>();
        Map<CellArea, List<Block.Series>> grids = new LinkedHashMap<>();
        int empty = 0;
        for (CellArea line = direction.other().step(axis, 1);
                empty < 2 && !axes.contains(workbook.indexOf(line.first()), direction);
                line = direction.other().step(line, 1)) {
            empty = workbook.runs(line).length == 0 && workbook.indexOf(direction.step(line.first(), -1)) < 0
                    ? empty + 1
                    : 0;
            if (numbersIn(line, false) >= Math.max(SHORTEST, axis.size() / 4)
                    && workbook.indexesIn(line).noneMatch(covered::get)) {
                Block.Series series = series(line, direction);
                CellAddress header = direction.step(line.first(), -1);
                Optional<CellArea> second =
                        direction == Direction.DOWN && axes.contains(workbook.indexOf(header), Direction.ACROSS)
                                ? axes.all(Direction.ACROSS).stream()
                                        .filter(area -> area.contains(header))
                                        .findFirst()
                                : Optional.empty();
                second.map(area -> grids.computeIfAbsent(area, first -> new ArrayList<>()))
                        .orElse(plain)
                        .add(series);
            }
        }
        for (List<Block.Series> series : grids.values()) {
            add(series.size() < SHORTEST ? Block.Kind.TABLE : Block.Kind.GRID, direction, Optional.of(axis), series);
        }
        add(
                Block.Kind.TABLE,
                direction,
                Optional.of(
                        plain.isEmpty()
                                ? axis
                                : namesOf(plain.get(0).cells(), direction).orElse(axis)),
                plain);
    }

    /** The cells that name each place of a line, if they are texts that tell its numbers apart. */
    private Optional<CellArea> namesOf(CellArea line, Direction direction) {
        Direction across = direction.other();
        List<CellAddress> numbers = workbook.indexesIn(line)
                .filter(saved::isNumber)
                .limit(NAMES_SAMPLED)
                .mapToObj(workbook::address)
                .toList();
        return numbers.stream()
                .flatMap(cell -> labels.headOfNumber(cell, across).stream())
                .findFirst()
                .map(head -> across.place(head) - across.place(line.first()))
                .filter(offset -> NameColumns.areNames(numbers.stream()
                        .map(cell -> across.step(cell, offset))
                        .map(name ->
                                Words.isLabel(saved.value(name)) ? CellValue.of(labels.key(name)) : saved.value(name))
                        .toList()))
                .map(offset -> across.step(line, offset));
    }

    /** Copies of one formula beside a list of names, such as a column of each monster's damage. */
    private void addFilled(Direction direction, FormulaPatterns patterns) {
        Map<CellArea, List<Block.Series>> byNames = new LinkedHashMap<>();
        for (int[] run : direction.runs(
                workbook,
                index -> patterns.of(index) >= 0 && !covered.get(index) && !axes.contains(index),
                (last, next) -> patterns.of(last) == patterns.of(next)
                        || (direction == Direction.DOWN && goesOn(patterns, last, next)),
                SHORTEST)) {
            CellArea line = Direction.areaOf(workbook, run);
            // Among many different formulas, three may be alike by chance.
            if (numbersIn(line, true) >= SHORTEST
                    && 2L * run.length
                            > numbersIn(
                                    CellArea.between(
                                            direction.step(line.first(), -Math.min(2, direction.place(line.first()))),
                                            direction.step(line.last(), 2)),
                                    true)) {
                namesOf(line, direction)
                        .ifPresentOrElse(
                                names -> byNames.computeIfAbsent(names, first -> new ArrayList<>())
                                        .add(series(line, direction)),
                                () -> addSteps(run, direction));
            }
        }
        byNames.entrySet().stream()
                .limit(MAX_BLOCKS)
                .forEach(named -> add(
                        Block.Kind.TABLE,
                        direction,
                        Optional.of(named.getKey()),
                        withTyped(named.getKey(), named.getValue(), direction)));
    }

    /** A list may have one odd formula, or change its formula on the way. The total under it is neither. */
    private boolean goesOn(FormulaPatterns patterns, int last, int next) {
        int before = patterns.of(workbook.address(last).plus(-1, 0));
        int after = patterns.of(workbook.address(next).plus(1, 0));
        return (after == patterns.of(last)
                        || before == patterns.of(next)
                        || (after == patterns.of(next) && before == patterns.of(last)))
                && saved.graph().reads(next).stream().noneMatch(area -> area.contains(workbook.address(last)));
    }

    /** A long run in which each formula reads the one before, such as a price that grows by 10%, has an order without an axis. */
    private void addSteps(int[] run, Direction direction) {
        CellArea before = CellArea.of(workbook.address(run[0]));
        if (run.length >= FEWEST_STEPS
                && blocks.size() < MAX_BLOCKS
                && saved.graph().reads(run[1]).contains(before)) {
            CellAddress start = direction.step(before.first(), -1);
            CellArea line = Direction.areaOf(workbook, run);
            add(
                    Block.Kind.TABLE,
                    direction,
                    Optional.empty(),
                    List.of(series(
                            saved.isNumber(workbook.indexOf(start)) ? line.spanning(CellArea.of(start)) : line,
                            direction)));
        }
    }

    /** With the lines of typed numbers between the names and the last computed line. */
    private List<Block.Series> withTyped(CellArea names, List<Block.Series> computed, Direction direction) {
        List<Block.Series> all = new ArrayList<>(computed);
        for (CellArea line :
                direction.lines(names.spanning(computed.get(computed.size() - 1).cells()))) {
            if (numbersIn(line, true) == 0
                    && numbersIn(line, false) >= SHORTEST
                    && workbook.indexesIn(line).noneMatch(index -> covered.get(index) || axes.contains(index))) {
                all.add(series(line, direction));
            }
        }
        all.sort(Comparator.comparing(line -> line.cells().first()));
        return all;
    }

    private void add(Block.Kind kind, Direction direction, Optional<CellArea> keys, List<Block.Series> series) {
        if (!series.isEmpty()) {
            blocks.add(new Block(kind, series.get(0).cells().sheet(), "", false, direction, keys, List.copyOf(series)));
            series.forEach(line -> workbook.indexesIn(line.cells()).forEach(covered::set));
        }
    }

    private Block.Series series(CellArea line, Direction direction) {
        CellAddress first =
                workbook.address(workbook.indexesIn(line).findFirst().orElseThrow());
        String title = labels.title(first, direction);
        String heading = labels.heading(first, direction);
        String place = direction == Direction.DOWN
                ? "Column " + CellAddress.letters(first.column())
                : "Row " + (first.row() + 1);
        return new Block.Series(
                title.isEmpty() ? Labels.withPlace(heading, place) : title,
                line,
                2 * numbersIn(line, true) >= numbersIn(line, false));
    }

    private long numbersIn(CellArea area, boolean computedOnly) {
        return workbook.indexesIn(area)
                .filter(index -> saved.isNumber(index)
                        && (!computedOnly || workbook.cell(index).isFormula()))
                .count();
    }
}
