package levelwright.ui.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.FileReplacer;
import levelwright.files.data.PlainData;
import levelwright.files.data.TableFile;
import levelwright.files.merge.DataPatch;
import levelwright.files.merge.DataReload;
import levelwright.files.merge.LinkedTable;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.actions.MergePrompt;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.session.LinkedFiles;

/** Writes a table into the designer's own data file or a new one, and reloads a data table when its file changes. */
public record DataFileActions(FileChoosers choosers, Dialogs dialogs, FileReplacer replacer, ProjectActions projects) {
    private static final String NOT_WRITTEN = "Nothing was written";
    private static final String NOT_RELOADED = "The table was not reloaded";

    private record Patched(DataPatch patch, TableFile file, DataTables.Source source) {}

    /** The view in sight, into the file that it came from or else one that the designer chooses. The changes are shown first. */
    public void writeBack(Document document) {
        if (ProjectActions.isInSight(document)) {
            projects.writeBack(document);
            return;
        }
        withTable(
                document,
                table -> existing(table.source())
                        .or(() -> chooseMoved(
                                table.source(),
                                "Choose your own data file",
                                new FilePicker.Kind("Data files", TableFile.extensions())))
                        .ifPresent(path -> preview(document, table, path)));
    }

    /** Waits for the view in sight, if it is still being computed. */
    private void withTable(Document document, Consumer<LinkedTable> action) {
        DocumentViewModel model = document.viewModel();
        model.withResult(
                dialogs,
                result -> dialogs.attempt(
                        NOT_WRITTEN,
                        () -> action.accept(
                                LinkedTable.of(model.evaluator(), result.view().id()))));
    }

    private void preview(Document document, LinkedTable table, Path path) {
        dialogs.withProgress(
                "Reading " + path.getFileName(),
                NOT_WRITTEN,
                monitor -> new DataPatch(table, table.read(path, monitor), DataPatch.Choices.NONE),
                patch -> {
                    requireUnchanged(document, table);
                    PatchForm.ask(dialogs, patch, "").ifPresent(answer -> patch(document, table, answer));
                });
    }

    /** Patching reads the whole result back to check it, which is slow for a large file. */
    private void patch(Document document, LinkedTable table, PatchForm.Answer<DataPatch> answer) {
        DataPatch patch = answer.patch();
        Path original = patch.original().path();
        if (patch.original().isFolder()) {
            Optional<Path> folder = answer.asCopy()
                    ? choosers.chooseFolder("Choose a folder for the changed files")
                    : Optional.of(original);
            folder.ifPresent(target -> writeFolder(document, table, patch, target));
            return;
        }
        Optional<Path> target = answer.asCopy() ? chooseCopy(original) : Optional.of(original);
        target.ifPresent(file -> dialogs.inBackground(
                "Writing " + file.getFileName(),
                NOT_WRITTEN,
                () -> new Patched(patch, patch.patched(), patch.sourceAfterWriting()),
                patched -> write(document, table, patched, file)));
    }

    private void write(Document document, LinkedTable table, Patched patched, Path file) {
        requireUnchanged(document, table);
        TableFile original = patched.patch().original();
        boolean inPlace = AtomicFile.same(file, original.path());
        if (inPlace && !Arrays.equals(TextFile.bytes(file), original.bytes())) {
            throw new BadInputException(file.getFileName()
                    + " was changed by another program meanwhile; write the values back again to see the new changes");
        }
        PresetReader.checkReplaceable(file, false);
        replacer.write(file, patched.file().bytes());
        if (inPlace && !table.source().imported().rows().isEmpty()) {
            update(document, table.view(), "write the values back", table.data(), patched.source(), file);
        }
        dialogs.showStatus(
                "Wrote " + Numbers.count(patched.patch().changes().size(), "value", "values") + " into " + file);
    }

    private void writeFolder(Document document, LinkedTable table, DataPatch patch, Path target) {
        requireUnchanged(document, table);
        Path folder = patch.original().path();
        boolean inPlace = AtomicFile.same(target, folder)
                && !table.source().imported().rows().isEmpty();
        dialogs.withProgress(
                "Writing " + target.getFileName(),
                NOT_WRITTEN,
                monitor -> {
                    DataTables.Source source = patch.sourceAfterWriting();
                    Map<Path, byte[]> files = patch.changedFiles(folder, target);
                    replacer.writeAll(files, monitor);
                    // The table must remember the write even if Cancel was pressed too late to stop it.
                    Platform.runLater(() -> {
                        DataTables tables = DataTables.of(document.preset().ruleset());
                        Values values = document.settings().values();
                        if (inPlace && tables.find(values, table.view()).isPresent()) {
                            update(
                                    document,
                                    table.view(),
                                    "write the values back",
                                    tables.data(values, table.view()),
                                    source,
                                    folder);
                        }
                        dialogs.showStatus(
                                "Wrote " + Numbers.count(patch.changes().size(), "value", "values") + " into "
                                        + Numbers.count(files.size(), "file", "files") + " in " + target);
                    });
                    return files.size();
                },
                written -> {});
    }

    private static void requireUnchanged(Document document, LinkedTable table) {
        if (!document.settings().equals(table.settings())) {
            throw new BadInputException("the preset changed meanwhile; write the values back again");
        }
    }

    private Optional<Path> chooseCopy(Path original) {
        String name = String.valueOf(original.getFileName());
        FilePicker.Kind kind = new FilePicker.Kind("Data files", List.of(name.replaceFirst(".*\\.", "")));
        return choosers.chooseToSave("Save the changed copy", kind, FileNames.stem(original) + " tuned");
    }

    public void writeNew(Document document) {
        FilePicker.Kind kind = new FilePicker.Kind("JSON or CSV", List.of("json", "csv"));
        withTable(
                document,
                table -> choosers.chooseToSave("Write the table as JSON or CSV", kind, table.view() + " table")
                        .ifPresent(file -> writeNew(table, file)));
    }

    private void writeNew(LinkedTable table, Path file) {
        if (table.cameFrom(file)) {
            throw new BadInputException(
                    "the table came from this file, and all else in it would be lost; write the values back instead, or choose another name");
        }
        PresetReader.checkReplaceable(file, false);
        replacer.write(file, PlainData.text(table.forFile(), file));
        dialogs.showStatus("Wrote " + file);
    }

    public void reload(Document document) {
        if (ProjectActions.isInSight(document)) {
            projects.sources().reload(document);
            return;
        }
        String view = document.viewModel().view().id();
        DataTables.Source source = source(document, view);
        if (source.imported().rows().isEmpty()) {
            dialogs.showError(NOT_RELOADED, "it did not come from a file; File > Import takes one");
            return;
        }
        existing(source)
                .or(() -> chooseMoved(source, "The file has moved; choose it", SheetImportActions.TABLES))
                .ifPresent(file -> reload(document, view, file));
    }

    private void reload(Document document, String view, Path file) {
        Settings settings = document.settings();
        MergePrompt<DataReload> merge = new MergePrompt<>(
                dialogs,
                file,
                NOT_RELOADED,
                (choice, monitor) -> reloaded(settings, view, file, choice, monitor),
                DataReload::conflicts);
        merge.run(reloaded -> {
            if (!document.settings().equals(settings)) {
                throw new BadInputException("the preset changed meanwhile; choose Your file > Reload from the file");
            }
            update(document, view, "reload the table", reloaded.table(), reloaded.source(), file);
            dialogs.showStatus("Reloaded " + file.getFileName());
            reloaded.notes().forEach(dialogs::warn);
        });
    }

    private static DataReload reloaded(
            Settings settings, String view, Path file, Merge onConflict, ProgressMonitor monitor) {
        LinkedTable table = LinkedTable.of(new Evaluator(settings, monitor), view);
        return DataReload.of(table, table.readWhole(file, monitor), onConflict);
    }

    public List<LinkedFiles.Link> links(Document document) {
        Settings settings = document.settings();
        List<LinkedFiles.Link> links = new ArrayList<>();
        for (String view : DataTables.of(settings.ruleset()).views(settings.values())) {
            LinkedTable.pathOf(source(document, view))
                    .ifPresent(file -> links.add(new LinkedFiles.Link(
                            "data " + view,
                            file,
                            () -> hasChanged(settings, view, file)
                                    ? Optional.of(() -> offerReload(document, view, file))
                                    : Optional.empty())));
        }
        return links;
    }

    /** False if the file cannot be read now. Reloading by hand says why it cannot. */
    private static boolean hasChanged(Settings settings, String view, Path file) {
        try {
            return isThere(file)
                    && reloaded(settings, view, file, Merge.CONFLICT, ProgressMonitor.NONE)
                            .fileChanged();
        } catch (BadInputException e) {
            return false;
        }
    }

    private void offerReload(Document document, String view, Path file) {
        dialogs.ask(
                        file.getFileName() + " has changed",
                        "Reloading brings its values into the table " + Names.quote(view)
                                + ". The cells that you changed, your formulas and your checks all stay. You can undo it.",
                        List.of("Reload"))
                .ifPresent(answer -> reload(document, view, file));
    }

    private static Optional<Path> existing(DataTables.Source source) {
        return LinkedTable.pathOf(source).filter(DataFileActions::isThere);
    }

    private static boolean isThere(Path path) {
        return Files.isRegularFile(path) || Files.isDirectory(path);
    }

    /** Asks for a folder if the table's rows are files, or lists inside files, and its path has no extension. */
    private Optional<Path> chooseMoved(DataTables.Source source, String title, FilePicker.Kind kind) {
        boolean wasFolder = !source.file().isEmpty()
                && kind.extensions().stream()
                        .noneMatch(extension -> Names.fold(source.file()).endsWith("." + extension))
                && source.imported().key().matches("file|entry");
        return wasFolder
                ? choosers.chooseFolder("The folder has moved; choose it")
                : choosers.chooseToOpen(title, kind);
    }

    private static DataTables.Source source(Document document, String view) {
        return DataTables.of(document.preset().ruleset())
                .source(document.settings().values(), view);
    }

    /** The table is linked to this file from now on, since its own may have moved. */
    private static void update(
            Document document, String view, String edit, Value.DataTable table, DataTables.Source source, Path file) {
        Settings settings = document.settings();
        DataTables.Source linked = source.in(file.toAbsolutePath().toString(), source.part());
        document.edit(
                edit, settings.with(DataTables.of(settings.ruleset()).update(settings.values(), view, table, linked)));
    }
}
