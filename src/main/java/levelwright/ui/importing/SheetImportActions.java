package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FolderListing;
import levelwright.files.data.TableFile;
import levelwright.files.folders.DataFolder;
import levelwright.files.folders.FolderTable;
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

    public void chooseFolder(Document document) {
        choosers.chooseFolder("Choose your game's project, or a folder of its data files")
                .ifPresent(path -> dialogs.withProgress(
                        "Looking through " + path.getFileName(),
                        FAILED,
                        monitor -> Found.in(DataFolder.list(path, monitor), monitor),
                        found -> offer(document, found, Optional.empty())));
    }

    /** {@code asGame} gets a folder that {@code isGame} recognises, and {@code then} the tables of any other. */
    public void droppedFolder(Path path, Predicate<List<Path>> isGame, Runnable asGame, Consumer<Found> then) {
        dialogs.withProgress(
                "Looking through " + path.getFileName(),
                FAILED,
                monitor -> Optional.of(DataFolder.list(path, monitor))
                        .filter(listing -> !isGame.test(listing.files()))
                        .map(listing -> Found.in(listing, monitor)),
                found -> found.ifPresentOrElse(then, asGame));
    }

    /** A folder's tables. If it has only one, that has been read too. */
    public record Found(DataFolder folder, Optional<TableFile> only) {
        static Found in(FolderListing listing, ProgressMonitor monitor) {
            DataFolder folder = new DataFolder(listing, Optional.empty(), monitor);
            List<FolderTable> tables = BadInputException.withPlace(folder.path().toString(), folder::tables);
            return new Found(
                    folder,
                    tables.size() > 1
                            ? Optional.empty()
                            : Optional.of(folder.read(tables.get(0), folder.path(), monitor)));
        }
    }

    public void offer(Document document, Found found, Optional<OwnTab> ownTab) {
        if (found.only().isEmpty()) {
            new ProjectForm(dialogs, document, ownTab, found.folder()).open();
            return;
        }
        Aim aim = new Aim(Optional.of(Kind.DATA_TABLE), Optional.empty(), ownTab);
        new TableImportForm(dialogs, document, new Lazy<>(found.only()::get), Optional.empty(), aim)
                .open("Import a table from " + found.folder().path().getFileName());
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
