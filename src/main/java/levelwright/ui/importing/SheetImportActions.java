package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;
import levelwright.parameter.ListParameter;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.FilePicker;

/** Fetches sheets and hands them to the form for rows or for an overlay. */
public record SheetImportActions(FileChoosers choosers, Dialogs dialogs) {
    private static final String FAILED = "Nothing was imported";
    private static final FilePicker.Kind TABLES =
            new FilePicker.Kind("Spreadsheets", List.of("csv", "xlsx", "tsv", "txt"));

    public static boolean takes(Path file) {
        return Names.fold(file.toString()).matches("(?s).*\\.(csv|xlsx|xlsm|xls|ods|tsv|txt)");
    }

    /** Into the given list, or with none into the one that the headers fit. */
    public void rows(Document document, Optional<ListParameter> list, boolean fromClipboard) {
        fetch(fromClipboard, sheets -> ListImportForm.show(dialogs, document, sheets, list));
    }

    public void rows(Document document, Path file) {
        read(file, sheets -> ListImportForm.show(dialogs, document, sheets, Optional.empty()));
    }

    public void overlay(Document document, boolean fromClipboard) {
        fetch(fromClipboard, sheets -> OverlayImportForm.show(dialogs, document, sheets));
    }

    private void fetch(boolean fromClipboard, Consumer<List<Sheet>> use) {
        if (!fromClipboard) {
            choosers.chooseToOpen("Import a table", TABLES).ifPresent(file -> read(file, use));
            return;
        }
        String text = Clipboards.text();
        dialogs.inBackground("Reading", FAILED, () -> DelimitedText.read(text), sheet -> {
            if (sheet.lines().isEmpty()) {
                throw new BadInputException("the clipboard holds no rows; copy them in your spreadsheet first");
            }
            use.accept(List.of(sheet));
        });
    }

    private void read(Path file, Consumer<List<Sheet>> use) {
        dialogs.inBackground("Reading", FAILED, () -> SheetFile.read(file), use);
    }
}
