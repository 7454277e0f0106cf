package levelwright.workbook.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** What a reader sees in a workbook as it was saved: its labels, its inputs, its tables, and where to look first. */
public final class Outline {
    /** A number that is so many times the next largest flattens all the others. */
    private static final int OUTLIER = 8;

    private static final int NAMESAKES_SAMPLED = 5;
    private static final int NUMBERS_SAMPLED = 100;

    /** In cells. A sheet so small has room to spare for a curve. */
    private static final int LARGEST_SUMMARY = 80;

    /** What designers call the number that a table is there to give. */
    private static final Pattern VERDICT =
            Pattern.compile("(?i)\\b(dps|ttk|ehp|score|rating|efficiency|time to kill|per second)\\b");

    private final Calculation saved;
    private final Workbook workbook;
    private final Axes axes;
    private final Labels labels;
    private final FormulaPatterns patterns;

    private final BitSet inputs = new BitSet();
    private final BitSet tunable;
    private final Map<Integer, List<Block>> blocks;
    private final IdentityHashMap<Block, Block.Series> mainSeries = new IdentityHashMap<>();
    private final Map<Integer, List<Block>> curves = new HashMap<>();
    private final int mainSheet;
    private final Map<Integer, Optional<Block>> movedBy = new ConcurrentHashMap<>();

    public Outline(Calculation saved) {
        this.saved = saved;
        workbook = saved.workbook();
        axes = new Axes(saved);
        labels = new Labels(saved, axes);
        patterns = new FormulaPatterns(workbook);

        IntStream.range(0, workbook.cells().size())
                .filter(index -> workbook.cell(index).isTypedNumber()
                        && saved.graph().readerCount(index) > 0
                        && !axes.contains(index))
                .forEach(inputs::set);
        tunable = saved.graph().dependents(inputs.stream().toArray());
        List<Block> found = new BlockFinder(saved, axes, labels).find(patterns);
        found.forEach(block -> mainSeries.put(block, findMainSeries(block)));
        blocks = found.stream()
                .map(block -> Map.entry(block, -weight(block)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .collect(Collectors.groupingBy(Block::sheet));
        blocks.values().stream()
                .flatMap(List::stream)
                .filter(this::isWorthDrawing)
                .sorted(Comparator.comparing(block -> block.kind() != Block.Kind.CHART))
                .forEach(block -> IntStream.of(block.sheet(), block.drawnOn())
                        .distinct()
                        .forEach(sheet -> curves.computeIfAbsent(sheet, first -> new ArrayList<>())
                                .add(block)));
        // Most files that a script wrote say nothing, and then the first sheet counts.
        mainSheet = Stream.concat(Stream.of(workbook.info().activeSheet()), workbook.visibleSheets().stream())
                .filter(sheet -> workbook.visibleSheets().contains(sheet)
                        && !(workbook.sheet(sheet).cells().isEmpty()
                                && curvesOn(sheet).isEmpty()))
                .findFirst()
                .orElse(workbook.visibleSheets().get(0));
    }

    /** Numbers that vary and have a name, along something that has a name too. Only a computed list is drawn as bars. */
    private boolean isWorthDrawing(Block block) {
        Block.Series line = mainSeries(block);
        CellArea keys = block.keys().orElse(null);
        if (block.kind() == Block.Kind.CHART || keys == null) {
            return block.kind() == Block.Kind.CHART || isTelling(line, block);
        }
        if (!isAxis(keys.first())) {
            return line.computed() && isTelling(line, block);
        }
        String axis = labels.axisTitle(keys.first(), block.direction());
        boolean named = Labels.isLabel(new CellValue.Text(axis));
        boolean even =
                axes.isRegular(workbook.indexesIn(keys).filter(saved::isNumber).toArray());
        boolean read = saved.graph().readerCount(workbook.indexOf(keys.last())) > 0;
        // A name, equal steps, and formulas that read it each suggest an axis. One alone may be chance.
        boolean real = named ? even || (read && line.computed()) : even && read && line.computed();
        return real
                && (line.computed() || isVaried(line))
                && !Labels.isIdentifier(axis)
                && !axis.equalsIgnoreCase(line.name())
                && isTelling(line, block);
    }

    /** Whether it has a title, and numbers that differ, are not mostly 0, and are not dwarfed by one of them. */
    boolean isTelling(Block.Series line, Block block) {
        int[] cells = workbook.indexesIn(line.cells()).filter(saved::isNumber).toArray();
        double[] sizes = Arrays.stream(cells)
                .mapToDouble(index -> Math.abs(saved.value(index).asNumber().orElse(0)))
                .sorted()
                .toArray();
        return Arrays.stream(cells).anyMatch(index -> !saved.value(index).equals(saved.value(cells[0])))
                && sizes[sizes.length / 2] > 0
                && (sizes[sizes.length - 1] < OUTLIER * sizes[sizes.length - 2]
                        || block.keys().filter(keys -> !isAxis(keys.first())).isEmpty())
                && (block.kind() == Block.Kind.GRID
                        || !labels.title(workbook.address(cells[0]), block.direction())
                                .isEmpty());
    }

    /** Whether most of its numbers differ. A few that keep coming back are codes, or make a dull curve. */
    private boolean isVaried(Block.Series line) {
        List<CellValue> numbers = workbook.indexesIn(line.cells())
                .filter(saved::isNumber)
                .limit(NUMBERS_SAMPLED)
                .mapToObj(saved::value)
                .toList();
        return 2 * new HashSet<>(numbers).size() > numbers.size();
    }

    /** Whether it is computed, and no formula goes on from its last number. */
    boolean isEndResult(Block.Series line) {
        int[] cells = workbook.indexesIn(line.cells()).filter(saved::isNumber).toArray();
        return line.computed() && saved.graph().readerCount(cells[cells.length - 1]) == 0;
    }

    /** A table that the inputs move matters most, and more so if its author made a chart of it. */
    private double weight(Block block) {
        double cells = block.series().stream()
                .mapToDouble(line -> tunableIn(line.cells())
                        + (line.computed() ? 0.1 : 0.001) * line.cells().size())
                .sum();
        return cells
                * (block.kind() == Block.Kind.CHART
                        ? 20
                        : block.keys().filter(keys -> isAxis(keys.first())).isPresent() ? 3 : 1);
    }

    private long tunableIn(CellArea area) {
        return workbook.indexesIn(area).filter(tunable::get).count();
    }

    public Labels labels() {
        return labels;
    }

    /** The one that was open when the file was saved, unless that is empty or hidden. */
    public int mainSheet() {
        return mainSheet;
    }

    /** The most important first. */
    public List<Block> blocksOn(int sheet) {
        return blocks.getOrDefault(sheet, List.of());
    }

    /** The blocks that make a chart worth its room, the most important first. */
    public List<Block> curvesOn(int sheet) {
        return curves.getOrDefault(sheet, List.of());
    }

    /** One of the workbook's own charts, or else the most important of the curves that lie nearest to these cells. */
    public Optional<Block> curveNear(CellArea cells) {
        return curvesOn(cells.sheet()).stream()
                .min(Comparator.comparingInt(block -> block.kind() == Block.Kind.CHART
                        ? -1
                        : Math.max(
                                0,
                                Math.max(
                                        block.area().firstRow() - cells.lastRow(),
                                        cells.firstRow() - block.area().lastRow()))));
    }

    /** Whether the sheet that opens has no formulas, as a title page or notes, so that the guesses of any sheet are wanted. */
    boolean opensOnCover() {
        return workbook.sheet(mainSheet).cells().stream().noneMatch(SheetCell::isFormula);
    }

    /** For a sheet with no curve: the most important one on another sheet that its inputs move. A cover takes any that is computed, and a summary one from the sheets that it reads. */
    public Optional<Block> curveMovedFrom(int sheet) {
        return movedBy.computeIfAbsent(sheet, absent -> {
            BitSet moved = saved.graph()
                    .dependents(workbook.indexesIn(workbook.usedArea(sheet))
                            .filter(inputs::get)
                            .toArray());
            Predicate<Block> isMoved =
                    block -> workbook.indexesIn(mainSeries(block).cells()).anyMatch(moved::get);
            boolean cover = sheet == mainSheet && opensOnCover();
            Set<Integer> summedUp = workbook.indexesIn(workbook.usedArea(sheet))
                    .filter(index -> workbook.sheet(sheet).cells().size() <= LARGEST_SUMMARY)
                    .boxed()
                    .flatMap(index -> saved.graph().reads(index).stream())
                    .map(CellArea::sheet)
                    .collect(Collectors.toSet());
            boolean onlySettings = blocksOn(sheet).stream()
                    .noneMatch(block -> mainSeries(block).computed()
                            && block.keys().filter(keys -> isAxis(keys.first())).isPresent());
            return workbook.visibleSheets().stream()
                    .flatMap(other -> curvesOn(other).stream())
                    .filter(block -> block.kind() == Block.Kind.CHART
                            || (onlySettings
                                    && block.keys()
                                            .filter(keys -> isAxis(keys.first()))
                                            .isPresent()))
                    .filter(isMoved.or(block -> (cover || summedUp.contains(block.sheet()))
                            && mainSeries(block).computed()))
                    .max(Comparator.comparing(isMoved::test)
                            .thenComparing(block -> block.kind() == Block.Kind.CHART || isVaried(mainSeries(block)))
                            .thenComparingDouble(this::weight));
        });
    }

    /** What tells a line from its namesakes in the sheet's other tables: a title over its table, or in its corner. Mostly empty. */
    public String sectionOf(Block.Series line, Block block) {
        List<CellAddress> namesakes = curvesOn(block.sheet()).stream()
                .flatMap(other -> other.series().stream())
                .filter(other -> block.kind() != Block.Kind.CHART
                        && !other.equals(line)
                        && other.name().equals(line.name()))
                .map(other -> other.cells().first())
                .limit(NAMESAKES_SAMPLED)
                .toList();
        String axis = block.keys()
                .filter(keys -> isAxis(keys.first()))
                .map(keys -> labels.axisName(keys.first(), block.direction()))
                .orElse("");
        for (Function<CellAddress, String> detail : List.<Function<CellAddress, String>>of(
                labels::cornerTitle, labels::titleBeside, labels::sectionTitle)) {
            String title = detail.apply(line.cells().first());
            if (!title.isEmpty()
                    && !title.equals(axis)
                    && !title.endsWith("…")
                    && namesakes.stream().map(detail).anyMatch(other -> !other.equals(title))) {
                return title;
            }
        }
        return "";
    }

    /** The line that a table leads up to: the last of those that the inputs move most. In a chart it is the first, and in a grid one in the middle. */
    public Block.Series mainSeries(Block block) {
        return requireNonNull(mainSeries.get(block));
    }

    private Block.Series findMainSeries(Block block) {
        if (block.kind() == Block.Kind.GRID) {
            return block.series().get((block.series().size() - 1) / 2);
        }
        long longest = block.series().stream()
                .mapToLong(each -> each.cells().size())
                .max()
                .orElseThrow();
        Comparator<Block.Series> better = Comparator.comparing(
                        (Block.Series line) -> block.kind() == Block.Kind.CHART || isTelling(line, block))
                .thenComparingLong(line -> Math.round(4.0 * tunableIn(line.cells()) / longest))
                .thenComparing(Block.Series::computed)
                .thenComparing(line -> block.kind() != Block.Kind.CHART
                        && VERDICT.matcher(line.name()).find())
                .thenComparing(line -> block.kind() != Block.Kind.CHART && isVaried(line))
                .thenComparing(line -> block.kind() != Block.Kind.CHART && isEndResult(line));
        Block.Series last = block.series().stream()
                .reduce((best, next) ->
                        better.compare(next, best) >= (block.kind() == Block.Kind.CHART ? 1 : 0) ? next : best)
                .orElseThrow();
        if (block.kind() == Block.Kind.CHART
                || block.keys().filter(keys -> isAxis(keys.first())).isEmpty()
                || !zigzags(last)) {
            return last;
        }
        // A remainder or a difference, such as the minutes of a time, says less than what it was taken from.
        List<CellArea> read = saved.graph()
                .reads(workbook.indexesIn(last.cells())
                        .filter(saved::isNumber)
                        .max()
                        .orElseThrow());
        return block.series().stream()
                .filter(line -> line.computed()
                        && isTelling(line, block)
                        && !zigzags(line)
                        && read.stream().anyMatch(area -> line.cells().contains(area.first())))
                .findFirst()
                .orElse(last);
    }

    /** Whether it turns round at a quarter of its points or more. */
    private boolean zigzags(Block.Series line) {
        double[] numbers = workbook.indexesIn(line.cells())
                .mapToObj(saved::value)
                .flatMapToDouble(value -> value.asNumber().stream())
                .toArray();
        long turns = IntStream.range(2, numbers.length)
                .filter(at -> (numbers[at] - numbers[at - 1]) * (numbers[at - 1] - numbers[at - 2]) < 0)
                .count();
        return turns > 2 && 4 * turns >= numbers.length;
    }

    /** Whether it is a typed number that some formula names, and no part of an axis. */
    public boolean isInput(CellAddress cell) {
        int index = workbook.indexOf(cell);
        return index >= 0 && inputs.get(index);
    }

    public boolean isAxis(CellAddress cell, Direction direction) {
        return axes.contains(workbook.indexOf(cell), direction);
    }

    public boolean isAxis(CellAddress cell) {
        return axes.contains(workbook.indexOf(cell));
    }

    /** The indexes of the formulas that some input moves. */
    IntStream tunable() {
        return tunable.stream();
    }

    public Calculation saved() {
        return saved;
    }

    FormulaPatterns patterns() {
        return patterns;
    }
}
