package levelwright.workbook.structure;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;

/** What a reader sees in a workbook as it was saved: its labels, its inputs, its tables, and where to look first. */
public final class Outline {
    /** The sheet that was open when the file was saved is the main one, unless it holds less than this part of what the fullest does. */
    private static final double MIN_SHARE = 0.1;

    /** About what a spreadsheet's window shows. */
    private static final int SCREEN_ROWS = 40;

    private static final int SCREEN_COLUMNS = 20;
    private static final int MAX_MARGIN = 3;

    private final Calculation saved;
    private final Workbook workbook;
    private final Axes axes;
    private final Labels labels;
    private final FormulaPatterns patterns;

    private final BitSet inputs = new BitSet();
    private final BitSet tunable;
    private final Map<Integer, List<Block>> blocks;
    private final IdentityHashMap<Block, Block.Series> mainSeries = new IdentityHashMap<>();
    private final int mainSheet;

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
        int fullest = Collections.max(workbook.visibleSheets(), Comparator.comparingLong(this::formulasOn));
        int active = workbook.info().activeSheet();
        mainSheet = workbook.visibleSheets().contains(active)
                        && formulasOn(active) >= MIN_SHARE * formulasOn(fullest)
                        && (!blocksOn(active).isEmpty() || blocksOn(fullest).isEmpty())
                ? active
                : fullest;
    }

    /** A table that the inputs move matters most, and more so if its author made a chart of it. */
    private double weight(Block block) {
        double cells = block.series().stream()
                .mapToDouble(line -> tunableIn(line.cells())
                        + (line.computed() ? 0.1 : 0.001) * line.cells().size())
                .sum();
        return cells * (block.kind() == Block.Kind.CHART ? 20 : block.keys().isPresent() ? 3 : 1);
    }

    private long formulasOn(int sheet) {
        return workbook.sheet(sheet).cells().stream()
                .filter(SheetCell::isFormula)
                .count();
    }

    private long tunableIn(CellArea area) {
        return workbook.indexesIn(area).filter(tunable::get).count();
    }

    public Labels labels() {
        return labels;
    }

    public int mainSheet() {
        return mainSheet;
    }

    /** The first cell that was in sight when the sheet was saved. Our window is smaller, so a wide margin of empty cells is skipped. */
    public CellAddress corner(int sheet) {
        Appearance.Window window = workbook.sheet(sheet).layout().appearance().window();
        CellAddress saved = new CellAddress(
                sheet,
                Math.max(window.topRow(), window.frozenRows()),
                Math.max(window.leftColumn(), window.frozenColumns()));
        CellAddress first = workbook.indexesIn(CellArea.between(saved, saved.plus(SCREEN_ROWS, SCREEN_COLUMNS)))
                .mapToObj(index -> CellArea.of(workbook.address(index)))
                .reduce(CellArea::spanning)
                .map(CellArea::first)
                .orElse(null);
        if (first == null) {
            return new CellAddress(sheet, window.frozenRows(), window.frozenColumns());
        }
        return new CellAddress(
                sheet,
                first.row() - saved.row() > MAX_MARGIN ? first.row() : saved.row(),
                first.column() - saved.column() > MAX_MARGIN ? first.column() : saved.column());
    }

    /** The most important first. */
    public List<Block> blocksOn(int sheet) {
        return blocks.getOrDefault(sheet, List.of());
    }

    /** The main sheet's first table, or else any sheet's. */
    public Optional<Block> mainBlock() {
        return Stream.concat(Stream.of(mainSheet), workbook.visibleSheets().stream())
                .flatMap(sheet -> blocksOn(sheet).stream())
                .findFirst();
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
        Comparator<Block.Series> better = Comparator.comparingLong(
                        (Block.Series line) -> Math.round(4.0 * tunableIn(line.cells()) / longest))
                .thenComparing(Block.Series::computed);
        return block.series().stream()
                .reduce((best, next) ->
                        better.compare(next, best) >= (block.kind() == Block.Kind.CHART ? 1 : 0) ? next : best)
                .orElseThrow();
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

    /** The labelled results that stand by themselves and that the inputs move, those on the main sheet first. */
    public Stream<CellAddress> results() {
        return tunable.stream()
                .filter(index -> saved.graph().readerCount(index) == 0 && saved.isNumber(index))
                .mapToObj(workbook::address)
                .filter(cell -> workbook.visibleSheets().contains(cell.sheet())
                        && labels.standsAlone(cell)
                        && blocksOn(cell.sheet()).stream().noneMatch(block -> block.contains(cell)))
                .sorted(Comparator.comparing((CellAddress cell) -> cell.sheet() != mainSheet)
                        .thenComparing(Comparator.naturalOrder()));
    }

    public Calculation saved() {
        return saved;
    }

    FormulaPatterns patterns() {
        return patterns;
    }

    IntStream inputs() {
        return inputs.stream();
    }
}
