package levelwright.rulesets.workbook;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.Fixtures;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.rulesets.WorkbookCells;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.workbook.CellAddress;
import levelwright.workbook.TestWorkbook;

/** A workbook's preset, edited as the window edits it. Rows count from 1, and cells are on the first sheet unless they name one. */
record EditedBook(Preset preset) {
    static EditedBook of(byte[] file) {
        return new EditedBook(
                Fixtures.LIBRARY.reader().read(Path.of("book.xlsx"), file).preset());
    }

    static EditedBook of(TestWorkbook book) {
        return of(book.bytes());
    }

    private SheetEditing editing() {
        return preset.ruleset().capability(SheetEditing.class).orElseThrow();
    }

    SourcePresets.Reloaded changed(SheetEditing.RowChange change, int... rows) {
        Set<Integer> selected = Arrays.stream(rows).mapToObj(row -> row - 1).collect(Collectors.toSet());
        return SourcePresets.followed(
                preset,
                editing().changeRows(preset.settings().values(), "Sheet1", change, selected, ProgressMonitor.NONE));
    }

    EditedBook rows(SheetEditing.RowChange change, int... rows) {
        return new EditedBook(changed(change, rows).preset());
    }

    /** Types a row of texts between bars, from this cell on. */
    EditedBook type(String cell, String texts) {
        CellAddress start = TestWorkbook.at(cell);
        Map<CellReference, String> typed = new HashMap<>();
        for (String text : texts.split("\\|", -1)) {
            typed.put(editing().reference("Sheet1", new Position(start.row(), start.column() + typed.size())), text);
        }
        return new EditedBook(preset.with(
                preset.settings().with(editing().type(preset.settings().values(), typed))));
    }

    EditedBook fill(String from, String to) {
        return type(to, editing().entryCopied(evaluator(), reference(from), reference(to)));
    }

    private static CellReference reference(String cell) {
        CellAddress address = TestWorkbook.at(cell.replaceFirst(".*!", ""));
        return new CellReference(
                cell.contains("!") ? cell.replaceFirst("!.*", "") : "Sheet1",
                address.row() + 1,
                CellAddress.letters(address.column()));
    }

    Evaluator evaluator() {
        return new Evaluator(preset.settings());
    }

    String entry(String cell) {
        return editing().entry(evaluator(), reference(cell));
    }

    String shown(String cells) {
        return TestWorkbook.shown(
                preset.ruleset().capability(WorkbookCells.class).orElseThrow().calculation(evaluator()), cells);
    }

    byte[] handedBack() {
        return SourcePresets.handBack(preset, Path.of("book.xlsx"), ProgressMonitor.NONE)
                .bytes();
    }

    String part(String name) {
        return TestWorkbook.parts(handedBack()).get("xl/" + name + ".xml");
    }

    SourcePresets.Reloaded reloaded(byte[] file, Merge onConflict) {
        return SourcePresets.reload(preset, Path.of("book.xlsx"), file, onConflict, ProgressMonitor.NONE);
    }
}
