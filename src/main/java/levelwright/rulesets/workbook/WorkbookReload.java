package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;
import levelwright.ruleset.source.LinkedSource;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellEntry;
import levelwright.workbook.Workbook;
import levelwright.workbook.versions.CellMoves;
import levelwright.workbook.versions.RowMerge;

/** Carries a preset's rows, changes, sliders, views and figures over to a later version of its workbook. */
final class WorkbookReload {
    private final ChangedCells changes;
    private final Values later;
    private final Map<CellAddress, CellEntry> typed;

    /** These two have no changed cells, so that their labels are the files' own. */
    private final LoadedWorkbook before;

    private final LoadedWorkbook after;

    /** The same as {@link #before}, with the labels that were typed. */
    private final LoadedWorkbook mine;

    private final CellMoves moves;
    private final Merge onConflict;
    private final List<String> conflicts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<CellAddress, CellEntry> kept = new HashMap<>();

    /** {@code opened} is {@code earlier} with the new file in it, and no changes to that. */
    WorkbookReload(ChangedCells changes, Values earlier, Values opened, Merge onConflict, ProgressMonitor monitor) {
        this.onConflict = onConflict;
        this.changes = changes;
        typed = changes.entries(earlier);
        mine = changes.cache.of(earlier);
        before = changes.untyped(earlier, monitor.part(1, 1));
        Workbook theirs = changes.cache.of(opened).workbook();
        Workbook shown = mine.calculator().calculate(typed, monitor.part(1, 1)).asWritten();
        RowMerge rows = new RowMerge(before.file().original(), before.file().rows(), shown, theirs, onConflict);
        conflicts.addAll(rows.conflicts());
        notes.addAll(rows.notes());
        later = SheetRows.with(opened, rows.edits(), theirs);
        try {
            after = changes.cache.of(later, monitor.part(1, 1));
        } catch (BadInputException e) {
            throw e.at("the rows that you added or deleted do not fit the file as it is now");
        }
        moves = rows.moves(before.workbook(), after.workbook());
    }

    LinkedSource.Reloaded result() {
        new TreeMap<>(typed).forEach(this::carry);
        Values values = changes.withAll(later, kept, after.workbook());
        return new MovedReferences(mine, changes.cache.of(values), moves).followed(values, conflicts, notes);
    }

    private void carry(CellAddress cell, CellEntry entry) {
        String change = "Your change of " + mine.describe(cell) + " to " + Names.quote(ChangedCells.text(entry));
        Optional<CellAddress> moved = moves.of(cell);
        if (moved.isEmpty()) {
            notes.add(change + " was dropped, because that cell is gone");
            return;
        }
        CellEntry own = moves.entry(entry, cell);
        String theirs = ChangedCells.text(after.workbook().entry(moved.get()));
        Merge merge = Merge.of(
                ChangedCells.text(moves.entry(before.workbook().entry(cell), cell)), ChangedCells.text(own), theirs);
        // Sorting puts another row in this one's place, so a change is never put beside a new label unasked.
        String row = after.labels().of(moved.get()).row();
        boolean relabelled = !before.labels().of(cell).row().equals(row)
                && !mine.labels().of(cell).row().equals(row);
        if (merge == Merge.CONFLICT || (merge == Merge.MINE && relabelled)) {
            String place =
                    mine.describe(cell) + (relabelled ? ", where the file now has " + after.describe(moved.get()) : "");
            conflicts.add(Merge.describe(place, ChangedCells.text(own), theirs));
            merge = onConflict;
        }
        if (merge != Merge.MINE) {
            return;
        }
        try {
            after.calculator().checkCell(moved.get());
            kept.put(moved.get(), own);
        } catch (BadInputException e) {
            notes.add(change + " was dropped: " + e.reason());
        }
    }
}
