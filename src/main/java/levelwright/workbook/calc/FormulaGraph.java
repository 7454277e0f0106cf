package levelwright.workbook.calc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.syntax.FormulaCompiler;
import levelwright.workbook.syntax.Node;
import levelwright.workbook.syntax.ParsedFormula;
import levelwright.workbook.value.CannotComputeException;
import org.jspecify.annotations.Nullable;

/** A workbook's compiled formulas, which cells each reads, and an order to compute them in. Immutable. */
public final class FormulaGraph {
    /** The columns of all ranges together. Past this, formulas are taken to read anything, which needs no memory. */
    private static final long MAX_RANGE_COLUMNS = 5_000_000;

    private static final int[] NO_RUNS = {};

    private final Workbook workbook;
    private final FormulaCompiler compiler;
    private final @Nullable ParsedFormula[] formulas;
    private final List<SheetCell> spills = new ArrayList<>();
    private final Set<CellAddress> randomCells = new HashSet<>();
    private final Lazy<BitSet> chanceCells = new Lazy<>(this::findChanceCells);
    private final int[][] runs;
    private final IndexSet readsAnything;
    private final int[] order;
    private final int[] readerCounts;
    private final Lazy<Map<String, String>> namedCells = new Lazy<>(this::findNamedCells);
    /** The selected cell is explained in every frame of a drag, and finding its readers takes a pass over all formulas. */
    private volatile @Nullable Readers lastReaders;

    private record Readers(CellAddress cell, List<CellAddress> readers) {}

    /** Formulas that {@code earlier} has in the same place are not parsed again. Those that it lacks were typed. */
    FormulaGraph(Workbook workbook, FormulaCompiler compiler, @Nullable FormulaGraph earlier, ProgressMonitor monitor) {
        this.workbook = workbook;
        this.compiler = compiler;
        int size = workbook.cells().size();
        formulas = new ParsedFormula[size];
        runs = new int[size][];
        Arrays.fill(runs, NO_RUNS);
        readsAnything = new IndexSet(size);
        long columns = 0;
        for (int index = 0; index < size; index++) {
            SheetCell cell = workbook.cell(index);
            if (cell.isFormula()) {
                monitor.checkCancelled();
                monitor.progress((double) index / size);
                ParsedFormula formula = parsed(cell, earlier);
                if (cell.spills() && !cell.continuesArray()) {
                    spills.add(cell);
                }
                if (formula.is(SheetFunction.Trait.RANDOM)) {
                    randomCells.add(cell.address());
                }
                formulas[index] = formula;
                for (CellArea area : formula.reads()) {
                    columns +=
                            Math.min(area.width(), workbook.sheet(area.sheet()).columns()) - 1;
                }
                if (columns <= MAX_RANGE_COLUMNS) {
                    runs[index] = runsOf(formula.reads());
                }
                if (columns > MAX_RANGE_COLUMNS || formula.is(SheetFunction.Trait.READS_ANYTHING)) {
                    readsAnything.add(index);
                }
            }
        }
        order = order(workbook, runs, readsAnything);
        readerCounts = readerCounts(runs);
    }

    /** The graph of a changed copy of the workbook. */
    FormulaGraph of(Workbook changed, ProgressMonitor monitor) {
        return new FormulaGraph(changed, compiler, this, monitor);
    }

    /** The further cells of an array only read its first. */
    private ParsedFormula parsed(SheetCell cell, @Nullable FormulaGraph earlier) {
        if (cell.continuesArray()) {
            Node.Cells first = new Node.Cells(CellArea.of(cell.filled().first()));
            return new ParsedFormula(first, List.of(first.area()), Set.of(), "");
        }
        int before = earlier == null ? -1 : earlier.workbook.indexOf(cell.address());
        return earlier != null && before >= 0 && earlier.workbook.cell(before).hasFormulaOf(cell)
                ? earlier.formula(before)
                : compiler.compile(cell.formula(), cell.address(), earlier != null);
    }

    private int[] runsOf(List<CellArea> areas) {
        IntStream.Builder all = IntStream.builder();
        for (CellArea area : areas) {
            for (int end : workbook.runs(area)) {
                all.add(end);
            }
        }
        return all.build().toArray();
    }

    /**
     * Puts each formula after those that it names, by a depth-first search with a stack of its own, since a chain may be
     * 100,000 deep. A formula that closes a cycle is marked as reading anything.
     */
    private static int[] order(Workbook workbook, int[][] runs, IndexSet readsAnything) {
        int[] all = IntStream.range(0, runs.length)
                .filter(index -> workbook.cell(index).isFormula())
                .toArray();
        IndexSet unvisited = new IndexSet(runs.length);
        Arrays.stream(all).forEach(unvisited::add);
        IndexSet open = new IndexSet(runs.length);
        int[] stack = new int[all.length];
        int[] nextRun = new int[all.length];
        IntStream.Builder order = IntStream.builder();
        int depth = 0;
        int nextStart = 0;
        while (depth > 0 || nextStart < all.length) {
            int found = -1;
            if (depth == 0) {
                found = unvisited.contains(all[nextStart]) ? all[nextStart] : -1;
                nextStart++;
            } else if (nextRun[depth - 1] < runs[stack[depth - 1]].length) {
                int[] own = runs[stack[depth - 1]];
                found = unvisited.first(own[nextRun[depth - 1]], own[nextRun[depth - 1] + 1]);
                nextRun[depth - 1] += found < 0 ? 2 : 0;
            } else {
                int done = stack[--depth];
                if (open.containsAny(runs[done])) {
                    readsAnything.add(done);
                }
                open.remove(done);
                order.add(done);
            }
            if (found >= 0) {
                unvisited.remove(found);
                open.add(found);
                nextRun[depth] = 0;
                stack[depth++] = found;
            }
        }
        return order.build().toArray();
    }

    public Workbook workbook() {
        return workbook;
    }

    FormulaCompiler compiler() {
        return compiler;
    }

    /** The first cell of each spill. */
    public List<SheetCell> spills() {
        return Collections.unmodifiableList(spills);
    }

    ParsedFormula formula(int index) {
        return requireNonNull(formulas[index]);
    }

    public int formulaCount() {
        return order.length;
    }

    /** The formulas' indexes, each after those that it names. */
    IntStream order() {
        return Arrays.stream(order);
    }

    /** The formulas that draw a random number themselves. */
    public Set<CellAddress> randomCells() {
        return Collections.unmodifiableSet(randomCells);
    }

    /** Whether a cell draws a random number, or names one that does, directly or through other formulas. */
    public boolean restsOnChance(int index) {
        return !randomCells.isEmpty() && index >= 0 && chanceCells.get().get(index);
    }

    private BitSet findChanceCells() {
        return closure(randomCells.stream().mapToInt(workbook::indexOf).toArray(), false)
                .toBitSet();
    }

    /** These cells, and every formula that may depend on one of them. */
    IndexSet affectedBy(Set<CellAddress> changed) {
        return closure(changed.stream().mapToInt(workbook::indexOf).toArray(), !changed.isEmpty());
    }

    /** The formulas that name one of these cells, directly or through other formulas. */
    public BitSet dependents(int... cells) {
        BitSet found = closure(cells, false).toBitSet();
        Arrays.stream(cells).forEach(found::clear);
        return found;
    }

    private IndexSet closure(int[] cells, boolean withUnknownReads) {
        IndexSet found = new IndexSet(runs.length);
        Arrays.stream(cells).forEach(found::add);
        for (int index : order) {
            if ((withUnknownReads && readsAnything.contains(index)) || found.containsAny(runs[index])) {
                found.add(index);
            }
        }
        return found;
    }

    /** The formulas that name this cell themselves, in reading order. */
    public List<CellAddress> readers(CellAddress cell) {
        Readers known = lastReaders;
        if (known == null || !known.cell().equals(cell)) {
            IntStream naming = order().filter(index -> reads(index).stream().anyMatch(area -> area.contains(cell)));
            known = new Readers(
                    cell, naming.mapToObj(workbook::address).sorted().toList());
            lastReaders = known;
        }
        return known.readers();
    }

    /** How often formulas name a cell. */
    public int readerCount(int index) {
        return readerCounts[index];
    }

    private static int[] readerCounts(int[][] runs) {
        int[] counts = new int[runs.length + 1];
        for (int[] own : runs) {
            for (int at = 0; at < own.length; at += 2) {
                counts[own[at]]++;
                counts[own[at + 1]]--;
            }
        }
        for (int index = 1; index < counts.length; index++) {
            counts[index] += counts[index - 1];
        }
        return counts;
    }

    /** The cells that a cell's formula names; none for a constant. */
    public List<CellArea> reads(int index) {
        return formulas[index] == null ? List.of() : formula(index).reads();
    }

    /** The cells behind a name or a table's part, such as {@code Monsters[HP]}, in the formula at this place. */
    public Optional<CellArea> resolve(String name, CellAddress own) {
        try {
            return compiler.resolve(name, own);
        } catch (CannotComputeException notPlainCells) {
            return Optional.empty();
        }
    }

    /** Whether some formula may read cells that it does not name. */
    public boolean hasUnknownReads() {
        return readsAnything.first(0, runs.length) >= 0;
    }

    /** The cells behind each defined name, table and table column, by its folded text: {@code growth}, {@code foes[hp]}. */
    public Map<String, String> namedCells() {
        return namedCells.get();
    }

    private Map<String, String> findNamedCells() {
        List<String> names = new ArrayList<>();
        for (Workbook.DefinedName name : workbook.info().names()) {
            // A relative name means other cells in each formula's place, and a preset's formula has no place.
            if (Reference.parse(name.formula()).map(Reference::isFixed).orElse(true)) {
                names.add(
                        name.sheet() < 0
                                ? name.name()
                                : workbook.sheet(name.sheet()).prefix() + name.name());
            }
        }
        for (Workbook.NamedTable table : workbook.info().tables()) {
            names.add(table.name());
            table.columns().forEach(column -> names.add(table.name() + "[" + column + "]"));
        }
        Map<String, String> found = new TreeMap<>();
        for (String name : names) {
            resolve(name, new CellAddress(0, 0, 0)).ifPresent(area -> found.put(Names.fold(name), workbook.name(area)));
        }
        return Collections.unmodifiableMap(found);
    }
}
