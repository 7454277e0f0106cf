package levelwright.workbook.calc;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.ArrayRange;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.WorkbookLimits;
import levelwright.workbook.rows.RowEdits;
import levelwright.workbook.syntax.ArrayUse;
import levelwright.workbook.syntax.FormulaCompiler;
import org.apache.commons.collections4.map.LRUMap;

/** Calculates one workbook under any typed entries. Any thread may use it, since all that it hands out is immutable. */
public final class WorkbookCalculator {
    /** A spill may set the size of another, so each link in such a chain takes a round. */
    private static final int MAX_ROUNDS = 30;

    private static final CellArea XLS_SHEET = new CellArea(0, 0, 0, 65_535, 255);

    private final Workbook workbook;
    private final Verification verification;
    private final Calculation saved;

    /** The formulas whose saved results may no longer hold, because rows were added or deleted. */
    private final Set<CellAddress> disturbed;

    /** With those computed again, and nothing typed. */
    private final Calculation untyped;

    /** The patterns of the ordinary formulas that take their own row of a range. */
    private final Lazy<Set<String>> takingOwnRow = new Lazy<>(this::findTakingOwnRow);

    /** The next calculation starts from this one, so that a slider costs only what depends on it. */
    private volatile Calculation latest;

    /** By their entries. A solve needs the runs before and after it more than once. */
    private final Map<Map<CellAddress, CellEntry>, SoftReference<ManyRuns>> recentRuns =
            Collections.synchronizedMap(new LRUMap<>(2));

    public WorkbookCalculator(Workbook file, ProgressMonitor monitor) {
        Verifier verifier = verify(file, file.info().fromGoogle(), monitor);
        if (verifier.suggestsGoogle() && !file.info().fromGoogle()) {
            Verifier asGoogle = verify(file, true, monitor.part(1, 1));
            if (asGoogle.verification().notLive().size()
                    < verifier.verification().notLive().size()) {
                verifier = asGoogle;
            }
        }
        verification = verifier.verification();
        saved = verifier.calculation();
        workbook = saved.workbook();
        disturbed = Set.of();
        untyped = saved;
        latest = saved;
    }

    private WorkbookCalculator(MovedFormulas moved, ProgressMonitor monitor) {
        verification = moved.verification();
        saved = moved.asInFile();
        workbook = saved.workbook();
        disturbed = moved.disturbed();
        untyped = disturbed.isEmpty() ? saved : settle(saved, Map.of(), disturbed, monitor);
        latest = untyped;
    }

    /** A calculator for a copy of this file in which rows were added or deleted. The same cells are live in it. */
    public WorkbookCalculator afterEdits(Workbook edited, RowEdits edits, ProgressMonitor monitor) {
        return new WorkbookCalculator(
                new MovedFormulas(saved, verification, edited, edits, monitor), monitor.part(1, 1));
    }

    private static Verifier verify(Workbook file, boolean google, ProgressMonitor monitor) {
        FormulaGraph graph = new FormulaGraph(file, new FormulaCompiler(file, google), null, monitor.part(0, 0.7));
        Verifier verifier = new Verifier(graph, monitor.part(0.7, 1));
        for (int round = 0; round < MAX_ROUNDS && !verifier.grown().isEmpty(); round++) {
            graph = graph.of(Spills.applied(graph.workbook(), verifier.grown()), monitor.part(1, 1));
            verifier = new Verifier(graph, monitor.part(1, 1));
        }
        return verifier;
    }

    /** As its file has it, with room for any spill that the file gave none. */
    public Workbook workbook() {
        return workbook;
    }

    public Verification verification() {
        return verification;
    }

    /** With the results that the file holds. */
    public Calculation asSaved() {
        return saved;
    }

    /** Refuses a cell that nothing can be typed into. */
    public void checkCell(CellAddress cell) {
        CellArea span = workbook.usedArea(cell.sheet()).spanning(CellArea.of(cell));
        if (span.size() > WorkbookLimits.SHEET_SPAN) {
            throw new BadInputException(Numbers.fill(
                    "a sheet may span {} cells from A1, and this one lies too far out", WorkbookLimits.SHEET_SPAN));
        }
        if (workbook.info().extension().equals("xls")
                && !XLS_SHEET.contains(new CellAddress(0, cell.row(), cell.column()))) {
            throw new BadInputException(
                    "a sheet in the old XLS format ends at IV65536; save your workbook as XLSX, and open that");
        }
        SheetCell there = workbook.at(cell).orElse(null);
        if (there != null && !there.spills() && there.filled().size() > 1) {
            throw new BadInputException("this cell belongs to the array formula in "
                    + there.filled().a1() + "; change that in your spreadsheet");
        }
        if (workbook.info().tables().stream()
                .anyMatch(table ->
                        table.area().contains(cell) && cell.row() < table.area().firstRow() + table.headerRows())) {
            throw new BadInputException("this cell names a column of an Excel table; rename it in your spreadsheet");
        }
    }

    /** Refuses an entry that the cell cannot take. */
    public void check(CellAddress cell, CellEntry entry) {
        checkCell(cell);
        if (workbook.info().tables().stream()
                .anyMatch(table ->
                        table.area().contains(cell) && cell.row() > table.data().lastRow())) {
            throw new BadInputException(
                    "this cell is in the totals row of an Excel table, which the table itself describes; change it in your spreadsheet");
        }
        for (CellArea merged : workbook.sheet(cell.sheet()).layout().merged()) {
            // A value under a merged cell would count in formulas, and never be seen.
            if (merged.contains(cell) && !merged.first().equals(cell) && !entry.equals(CellEntry.EMPTY)) {
                throw new BadInputException("this cell is part of a merged cell; type into "
                        + merged.first().a1());
            }
        }
        String problem = entry.isFormula()
                ? compiler().compile(entry.formula(), cell, true).problem()
                : "";
        if (!problem.isEmpty()) {
            throw new BadInputException("this formula cannot be used, because " + problem);
        }
    }

    /** Refuses a formula that Excel would refuse. One that only Levelwright cannot compute may go into the file. */
    public void checkForFile(CellAddress cell, CellEntry entry) {
        String mistake = entry.isFormula() ? compiler().mistakeIn(entry.formula(), cell) : "";
        if (!mistake.isEmpty()) {
            throw new BadInputException("the formula that you typed into " + workbook.name(cell)
                    + " cannot go into the file, because " + mistake + "; correct it first");
        }
    }

    /** A typed entry as the file would hold it. Over a formula that Google Sheets wrapped, one that Excel lacks is wrapped too. */
    public CellEntry forFile(CellAddress cell, CellEntry entry) {
        if (!entry.isFormula()) {
            return entry;
        }
        boolean needsWrapper = GoogleFormula.of(workbook.entry(cell).formula()).isPresent()
                && !compiler().mistakeIn(entry.formula(), cell).isEmpty();
        return CellEntry.ofFormula(
                needsWrapper
                        ? GoogleFormula.wrapped(entry.formula())
                        : compiler().forFile(entry.formula(), cell));
    }

    private FormulaCompiler compiler() {
        return saved.graph().compiler();
    }

    /** The result is the same whatever was calculated before. Each entry must differ from the file's. */
    public Calculation calculate(Map<CellAddress, CellEntry> entries, ProgressMonitor monitor) {
        Calculation before = entries.isEmpty() ? untyped : latest;
        if (before.entries().equals(entries)) {
            return before;
        }
        Set<CellAddress> changed = new HashSet<>(entries.keySet());
        changed.addAll(before.entries().keySet());
        changed.removeIf(
                cell -> Objects.equals(entries.get(cell), before.entries().get(cell)));
        Map<CellAddress, CellEntry> structure = structural(entries);
        // Where spills get in each other's way, or in that of a typed cell, the first to arrive would win.
        boolean inSpill = changed.stream()
                .flatMap(cell -> before.workbook().at(cell).stream())
                .anyMatch(SheetCell::continuesArray);
        if (structure.equals(structural(before.entries()))
                && !inSpill
                && before.blockedSpills().isEmpty()) {
            Calculation result = settle(before, entries, changed, monitor);
            if (result.blockedSpills().isEmpty()) {
                return result;
            }
        }
        Calculation start =
                structure.isEmpty() ? saved : saved.movedTo(saved.graph().of(withTyped(structure), monitor));
        changed = new HashSet<>(entries.keySet());
        changed.addAll(disturbed);
        return settle(start, entries, changed, monitor);
    }

    /** One of its calculations, run many times. A cell that is not live is unknown in them, if chance may reach it. */
    public ManyRuns runs(Calculation now, boolean rough, ProgressMonitor monitor) {
        SoftReference<ManyRuns> kept = rough ? null : recentRuns.get(now.entries());
        ManyRuns known = kept == null ? null : kept.get();
        if (known != null) {
            return known;
        }
        ManyRuns runs = new ManyRuns(
                now,
                reached -> new Recalculation(
                        saved,
                        verification,
                        now.workbook(),
                        now.entries().keySet(),
                        Set.of(),
                        verification.notLive().isEmpty() ? null : reached),
                rough,
                monitor);
        if (!rough) {
            recentRuns.put(now.entries(), new SoftReference<>(runs));
        }
        return runs;
    }

    /** The entries that change which cells are filled, or what a formula reads. */
    private Map<CellAddress, CellEntry> structural(Map<CellAddress, CellEntry> entries) {
        Map<CellAddress, CellEntry> found = new HashMap<>(entries);
        Predicate<CellAddress> hasConstant =
                cell -> workbook.at(cell).filter(own -> !own.isFormula()).isPresent();
        found.entrySet().removeIf(entry -> !entry.getValue().isFormula() && hasConstant.test(entry.getKey()));
        // A constant's value is no part of the structure, so dragging it needs no new graph.
        found.replaceAll((cell, entry) -> entry.isFormula() ? entry : CellEntry.EMPTY);
        return found;
    }

    /** A spill that is typed into draws back to its first cell, and then finds that it has no room. */
    private Workbook withTyped(Map<CellAddress, CellEntry> entries) {
        Map<CellAddress, CellArea> drawnBack = new HashMap<>();
        List<SheetCell> typed = new ArrayList<>();
        entries.forEach((cell, entry) -> {
            workbook.at(cell)
                    .filter(SheetCell::spills)
                    .map(spill -> spill.filled().first())
                    .ifPresent(first -> drawnBack.put(first, CellArea.of(first)));
            ArrayRange array = spills(cell, entry) ? new ArrayRange(CellArea.of(cell), true) : null;
            typed.add(new SheetCell(cell, entry.value(), entry.formula(), array, workbook.style(cell)));
        });
        return Spills.applied(workbook, drawnBack).with(typed);
    }

    /**
     * A typed formula works on arrays as in today's Excel. The exception is an edit of an ordinary formula that takes its
     * own row of a range, as {@code =HP*2} does with a column named HP. That goes on doing so, and so does a copy of one.
     */
    private boolean spills(CellAddress cell, CellEntry entry) {
        if (!entry.isFormula()) {
            return false;
        }
        return GoogleFormula.of(entry.formula()).isPresent()
                || (!takesOwnRow(workbook.indexOf(cell))
                        && ArrayUse.isIn(
                                compiler().compile(entry.formula(), cell, true).root())
                        && !isCopyOfOrdinary(cell, entry));
    }

    private boolean isCopyOfOrdinary(CellAddress cell, CellEntry entry) {
        return takingOwnRow
                .get()
                .contains(new SheetCell(cell, entry.value(), entry.formula(), null, CellStyle.PLAIN).pattern());
    }

    private Set<String> findTakingOwnRow() {
        return saved.graph()
                .order()
                .filter(this::takesOwnRow)
                .mapToObj(index -> workbook.cell(index).pattern())
                .collect(Collectors.toSet());
    }

    private boolean takesOwnRow(int index) {
        return index >= 0
                && workbook.cell(index).isFormula()
                && workbook.cell(index).array() == null
                && ArrayUse.takesOwnRow(saved.graph().formula(index).root());
    }

    /** Computes what the changed cells reach, and again for as long as spills change their size. */
    private Calculation settle(
            Calculation start,
            Map<CellAddress, CellEntry> entries,
            Set<CellAddress> typedCells,
            ProgressMonitor monitor) {
        Calculation result = start;
        Set<CellAddress> changed = new HashSet<>(typedCells);
        Set<CellAddress> restless = new HashSet<>();
        // A spill that drew back for a typed cell has changed too.
        changed.addAll(start.entries().isEmpty() ? reshapedSince(saved, start.graph()) : Set.of());
        for (int round = 1; ; round++) {
            FormulaGraph graph = result.graph();
            CellValue[] values = result.copyOfValues();
            changed.addAll(result.blockedSpills());
            IndexSet pending = graph.affectedBy(changed);
            for (CellAddress address : changed) {
                int index = graph.workbook().indexOf(address);
                if (!graph.workbook().cell(index).isFormula()) {
                    values[index] = entries.getOrDefault(address, workbook.entry(address))
                            .value();
                    pending.remove(index);
                }
            }
            Set<CellAddress> unlikeFile = new HashSet<>(entries.keySet());
            unlikeFile.addAll(reshapedSince(saved, graph));
            unlikeFile.addAll(disturbed);
            Spills spills = new Spills(graph, workbook, true);
            IndexSet reached = verification.allAgree() ? null : graph.affectedBy(unlikeFile);
            Recalculation policy =
                    new Recalculation(saved, verification, graph.workbook(), entries.keySet(), restless, reached);
            boolean whole = new CalculationRun(graph, values, pending, policy, spills, monitor).run();
            result = new Calculation(graph, entries, values);
            if (spills.resized().isEmpty()) {
                latest = whole && restless.isEmpty() ? result : untyped;
                return result;
            }
            if (round >= MAX_ROUNDS) {
                restless.addAll(spills.resized().keySet());
            }
            Calculation before = result;
            result = result.movedTo(graph.of(Spills.applied(graph.workbook(), spills.resized()), monitor));
            changed = reshapedSince(before, result.graph());
        }
    }

    /** The first cell of each spill that has other cells in this graph than before, and the cells that it has left. */
    private static Set<CellAddress> reshapedSince(Calculation before, FormulaGraph graph) {
        Set<CellAddress> cells = new HashSet<>();
        if (graph.equals(before.graph())) {
            return cells;
        }

        for (SheetCell spill : before.graph().spills()) {
            SheetCell now = graph.workbook().at(spill.address()).orElseThrow();
            if (!now.filled().equals(spill.filled())) {
                cells.add(spill.address());
                spill.filled()
                        .cells()
                        .filter(cell -> !now.filled().contains(cell))
                        .forEach(cells::add);
            }
        }
        return cells;
    }
}
