package levelwright.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.rulesets.WorkbookCells;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import levelwright.workbook.calc.Calculation;

/** Makes seeded edits to a workbook's preset, as the window does, and keeps its own account of where each row went. */
public final class RandomEdits {
    /** How far past a sheet's last row the account goes. */
    private static final int SPARE_ROWS = 40;

    private final Random random;
    private final SheetEditing editing;
    private final Map<String, List<Integer>> rows = new HashMap<>();
    private final Set<String> typed = new HashSet<>();
    private final List<String> log = new ArrayList<>();
    private final List<String> refusals = new ArrayList<>();
    private Preset preset;

    public RandomEdits(Preset opened, long seed) {
        preset = opened;
        random = new Random(new SplittableRandom(seed).nextLong());
        editing = opened.ruleset().capability(SheetEditing.class).orElseThrow();
        calculation()
                .workbook()
                .sheets()
                .forEach(sheet -> rows.put(
                        sheet.name(),
                        new ArrayList<>(IntStream.range(0, sheet.rows() + SPARE_ROWS)
                                .boxed()
                                .toList())));
    }

    public Preset preset() {
        return preset;
    }

    /** What the window shows. */
    public Calculation calculation() {
        return preset.ruleset()
                .capability(WorkbookCells.class)
                .orElseThrow()
                .calculation(new Evaluator(preset.settings()));
    }

    /** For each sheet, the original's row that each row is, or −1 for a new one. */
    public Map<String, List<Integer>> rows() {
        return rows;
    }

    /** By their addresses in the original. */
    public Set<String> typed() {
        return typed;
    }

    public List<String> log() {
        return log;
    }

    public List<String> refusals() {
        return refusals;
    }

    /** One edit, at a filled cell of a visible sheet. */
    public void edit() {
        Workbook workbook = calculation().workbook();
        List<Integer> visible = workbook.visibleSheets();
        List<SheetCell> cells = workbook.cells().stream()
                .filter(cell -> visible.contains(cell.address().sheet()))
                .toList();
        if (cells.isEmpty()) {
            return;
        }
        SheetCell cell = cells.get(random.nextInt(cells.size()));
        Worksheet sheet = workbook.sheet(cell.address().sheet());
        Position at = new Position(cell.address().row(), cell.address().column());
        try {
            switch (random.nextInt(10)) {
                case 0, 1, 2, 3, 4 ->
                    changeRows(
                            sheet.name(),
                            List.of(SheetEditing.RowChange.values()).get(random.nextInt(4)),
                            at.row());
                case 5 -> fill(sheet.name(), at, new Position(at.row() + 1, at.column()));
                case 6 -> fill(sheet.name(), at, new Position(at.row(), at.column() + 1));
                case 7 ->
                    type(
                            sheet.name(),
                            at,
                            cell.isTypedNumber()
                                    ? Double.toString(cell.value().asNumber().orElseThrow() * 2)
                                    : "");
                case 8 ->
                    type(
                            sheet.name(),
                            new Position(sheet.rows() + random.nextInt(3), at.column()),
                            "=COUNT(" + cell.address().a1() + ")+1");
                default ->
                    type(
                            sheet.name(),
                            new Position(at.row(), sheet.columns() + random.nextInt(2)),
                            "Épée <" + random.nextInt(99) + ">");
            }
        } catch (BadInputException e) {
            refusals.add(log.remove(log.size() - 1) + ": " + e.reason());
        }
    }

    private void changeRows(String sheet, SheetEditing.RowChange change, int first) {
        int count = random.nextInt(4) == 0 ? 3 : 1;
        log.add(Names.fold(change.name()) + " " + sheet + "!" + (first + 1) + ":" + (first + count));
        Set<Integer> selected = IntStream.range(first, first + count).boxed().collect(Collectors.toSet());
        preset = SourcePresets.followed(
                        preset,
                        editing.changeRows(preset.settings().values(), sheet, change, selected, ProgressMonitor.NONE))
                .preset();
        List<Integer> account = requireNonNull(rows.get(sheet));
        switch (change) {
            case INSERT_ABOVE -> account.addAll(first, Collections.nCopies(count, -1));
            case INSERT_BELOW, DUPLICATE -> account.addAll(first + count, Collections.nCopies(count, -1));
            case DELETE -> account.subList(first, first + count).clear();
        }
    }

    private void fill(String sheet, Position from, Position to) {
        type(
                sheet,
                to,
                editing.entryCopied(
                        new Evaluator(preset.settings()),
                        editing.reference(sheet, from),
                        editing.reference(sheet, to)));
    }

    private void type(String sheet, Position at, String text) {
        CellReference cell = editing.reference(sheet, at);
        log.add("type " + Names.quote(text) + " into " + sheet + "!" + cell.column() + cell.row());
        preset = preset.with(
                preset.settings().with(editing.type(preset.settings().values(), Map.of(cell, text))));
        typed.add(sheet + "!" + cell.column() + (requireNonNull(rows.get(sheet)).get(at.row()) + 1));
    }
}
