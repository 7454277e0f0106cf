package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.files.data.TableFile;
import levelwright.parameter.ListParameter;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.importing.DestinationControls.Kind;
import levelwright.ui.prompt.FilePicker;

/** Fetches sheets and hands them to the Import dialog. */
public record SheetImportActions(FileChoosers choosers, Dialogs dialogs) {
    static final String FAILED = "Nothing was imported";
    static final FilePicker.Kind TABLES = new FilePicker.Kind(
            "Spreadsheets and data files", Lists.concat(TableFile.extensions(), List.of("xlsx", "xlsm", "xls")));

    /** What the way into the dialog says about the destination. */
    record Aim(Optional<Kind> kind, Optional<ListParameter> list, Optional<OwnTab> ownTab) {}

    /** Into the given list, or with none into whatever the headings fit. */
    public void rows(Document document, Optional<ListParameter> list, boolean fromClipboard) {
        fetch(document, fromClipboard, new Aim(list.map(given -> Kind.LIST), list, Optional.empty()));
    }

    public void dropped(Document document, Path file, OwnTab ownTab) {
        read(document, file, new Aim(Optional.empty(), Optional.empty(), Optional.of(ownTab)));
    }

    public void overlay(Document document, boolean fromClipboard) {
        fetch(document, fromClipboard, new Aim(Optional.of(Kind.OVERLAY), Optional.empty(), Optional.empty()));
    }

    private void fetch(Document document, boolean fromClipboard, Aim aim) {
        if (!fromClipboard) {
            choosers.chooseToOpen("Import a table", TABLES).ifPresent(file -> read(document, file, aim));
            return;
        }
        String text = Clipboards.text();
        Lazy<TableFile> table = new Lazy<>(() -> TableFile.pasted(text));
        dialogs.inBackground(
                "Reading",
                FAILED,
                table::get,
                read -> new TableImportForm(dialogs, document, table, Optional.empty(), aim)
                        .open("Import the copied table"));
    }

    private void read(Document document, Path file, Aim aim) {
        Lazy<TableFile> table = new Lazy<>(() -> TableFile.read(file, Optional.empty()));
        // A text that needs an encoding goes to the dialog unread, since one can be chosen there.
        Supplier<Boolean> isText =
                () -> TableFile.needsEncoding(file) || !table.get().isWorkbook();
        dialogs.inBackground("Reading", FAILED, isText, text -> {
            Optional<Path> textFile = text ? Optional.of(file) : Optional.empty();
            new TableImportForm(dialogs, document, table, textFile, aim)
                    .open("Import a table from " + file.getFileName());
        });
    }
}
