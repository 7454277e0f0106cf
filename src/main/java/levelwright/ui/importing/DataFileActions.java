package levelwright.ui.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.core.io.FileStamp;
import levelwright.core.io.TextFile;
import levelwright.files.FileReplacer;
import levelwright.files.data.DataPatch;
import levelwright.files.data.DataReload;
import levelwright.files.data.PlainData;
import levelwright.files.data.TableFile;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Table;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.task.CoalescingTaskRunner;

/** Writes a table into the designer's own data file or a new one, and reloads a data table when its file changes. */
public final class DataFileActions {
    private static final String NOT_WRITTEN = "Nothing was written";
    private static final String NOT_RELOADED = "The table was not reloaded";
    private static final FilePicker.Kind DATA_FILES =
            new FilePicker.Kind("Data files", List.of("json", "csv", "tsv", "yml", "yaml", "txt"));

    private record Watched(Document document, String view) {}

    private final Workspace workspace;
    private final FileChoosers choosers;
    private final Dialogs dialogs;
    private final FileReplacer replacer;
    /** How each table's file looked at the last poll, and when it was last compared. */
    private final Map<Watched, String> seen = new HashMap<>();

    private final Map<Watched, String> compared = new HashMap<>();
    private final Map<Watched, CoalescingTaskRunner> comparisons = new HashMap<>();

    public DataFileActions(Workspace workspace, FileChoosers choosers, Dialogs dialogs, FileReplacer replacer) {
        this.workspace = workspace;
        this.choosers = choosers;
        this.dialogs = dialogs;
        this.replacer = replacer;
    }

    /** The view in sight, into the file that it came from or else one that the designer chooses. The changes are shown first. */
    public void writeBack(Document document) {
        String view = document.viewModel().view().id();
        DataTables.Source source = source(document, view);
        dialogs.attempt(NOT_WRITTEN, () -> {
            Table table = forFile(document, view);
            existing(source)
                    .or(() -> choosers.chooseToOpen("Choose your own data file", DATA_FILES))
                    .ifPresent(path -> dialogs.inBackground(
                            "Reading " + path.getFileName(),
                            NOT_WRITTEN,
                            () -> TableFile.read(path, TableFile.encodingOf(source)),
                            file -> PatchForm.ask(
                                            dialogs,
                                            file.path(),
                                            decimals -> new DataPatch(table, source, file, decimals))
                                    .ifPresent(answer -> write(document, view, file, answer))));
        });
    }

    private void write(Document document, String view, TableFile original, PatchForm.Answer answer) {
        Path path = original.path();
        String name = String.valueOf(path.getFileName());
        TableFile patched = answer.patch().patched();
        Optional<Path> target = !answer.asCopy()
                ? Optional.of(path)
                : choosers.chooseToSave(
                        "Save the changed copy",
                        new FilePicker.Kind("Data files", List.of(name.replaceFirst(".*\\.", ""))),
                        name.replaceFirst("\\.[^.]*$", "") + " tuned");
        target.ifPresent(file -> {
            if (AtomicFile.same(file, path) && !Arrays.equals(TextFile.bytes(path), original.bytes())) {
                throw new BadInputException(
                        name
                                + " was changed by another program meanwhile; write the values back again to see the new changes");
            }
            PresetReader.checkReplaceable(file, false);
            replacer.write(file, patched.bytes());
            DataTables.Source source = source(document, view);
            if (existing(source).filter(own -> AtomicFile.same(own, file)).isPresent()) {
                put(
                        document,
                        view,
                        "write the values back",
                        data(document, view),
                        DataReload.afterWriting(data(document, view), source, patched));
                compared.put(new Watched(document, view), FileStamp.of(file));
            }
            dialogs.showStatus(
                    "Wrote " + Numbers.count(answer.patch().changes().size(), "value", "values") + " into " + file);
        });
    }

    public void writeNew(Document document) {
        String view = document.viewModel().view().id();
        dialogs.attempt(NOT_WRITTEN, () -> {
            Table table = forFile(document, view);
            choosers.chooseToSave(
                            "Write the table as JSON or CSV",
                            new FilePicker.Kind("JSON or CSV", List.of("json", "csv")),
                            view + " table")
                    .ifPresent(file -> {
                        if (existing(source(document, view))
                                .filter(own -> AtomicFile.same(own, file))
                                .isPresent()) {
                            throw new BadInputException(
                                    "the table came from this file, and all else in it would be lost; write the values back instead, or choose another name");
                        }
                        PresetReader.checkReplaceable(file, false);
                        replacer.write(file, PlainData.text(table, file));
                        dialogs.showStatus("Wrote " + file);
                    });
        });
    }

    public void reload(Document document) {
        String view = document.viewModel().view().id();
        DataTables.Source source = source(document, view);
        if (source.imported().rows().isEmpty()) {
            dialogs.showError(NOT_RELOADED, "it did not come from a file; File > Import takes one");
            return;
        }
        dialogs.attempt(
                NOT_RELOADED,
                () -> existing(source)
                        .or(() -> choosers.chooseToOpen("The file has moved; choose it", SheetImportActions.TABLES))
                        .ifPresent(path -> dialogs.inBackground(
                                "Reading " + path.getFileName(),
                                NOT_RELOADED,
                                () -> DataReload.heldBy(TableFile.read(path, TableFile.encodingOf(source)), source),
                                fresh -> apply(document, view, path, fresh))));
    }

    private void apply(Document document, String view, Path file, Value.DataTable fresh) {
        DataTables.Source was = source(document, view);
        DataReload reloaded =
                DataReload.of(data(document, view), was.in(file.toAbsolutePath().toString(), was.part()), fresh);
        put(document, view, "reload the table", reloaded.table(), reloaded.source());
        dialogs.showStatus("Reloaded " + file.getFileName());
        reloaded.notes().forEach(dialogs::warn);
    }

    /** Offers a reload once for each change of a file that a table of the tab in front came from. */
    public void poll() {
        Stream.of(seen.keySet(), compared.keySet(), comparisons.keySet())
                .forEach(keys -> keys.removeIf(watched -> !workspace.documents().contains(watched.document())));
        workspace
                .active()
                .ifPresent(document -> DataTables.of(document.preset().ruleset())
                        .ifPresent(tables -> tables.views(document.settings().values())
                                .forEach(view -> {
                                    DataTables.Source source = source(document, view);
                                    Watched watched = new Watched(document, view);
                                    // A preset may come from anyone, so a network path in it is never looked at
                                    // unasked.
                                    Optional.of(source)
                                            .filter(own -> !own.file().matches("(?s)[\\\\/]{2}.*"))
                                            .flatMap(DataFileActions::existing)
                                            .ifPresent(file -> {
                                                String stamp = FileStamp.of(file);
                                                // An editor saves in several steps, so the file must first hold still
                                                // for one poll.
                                                if (stamp.equals(seen.put(watched, stamp))
                                                        && !stamp.equals(compared.put(watched, stamp))) {
                                                    comparisons
                                                            .computeIfAbsent(
                                                                    watched,
                                                                    first -> new CoalescingTaskRunner(
                                                                            document.executor()))
                                                            .run(
                                                                    () -> changedIn(source),
                                                                    outcome -> outcome.get()
                                                                            .ifPresent(fresh -> offer(
                                                                                    watched, source, file, fresh)));
                                                }
                                            });
                                })));
    }

    /** Empty if the file holds the same, or cannot be read now. Reloading by hand says why it cannot. */
    private static Optional<Value.DataTable> changedIn(DataTables.Source source) {
        try {
            return Optional.of(DataReload.heldBy(TableFile.of(source), source))
                    .filter(fresh -> !fresh.equals(source.imported()));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private void offer(Watched watched, DataTables.Source source, Path file, Value.DataTable fresh) {
        Document document = watched.document();
        if (!workspace.active().equals(Optional.of(document))
                || document.draggingProperty().get()
                || !source(document, watched.view()).equals(source)) {
            compared.remove(watched);
        } else if (dialogs.ask(
                        file.getFileName() + " has changed",
                        "Reloading brings its values into the table " + Names.quote(watched.view())
                                + ". The cells that you changed, your formulas and your checks all stay. You can undo it.",
                        List.of("Reload"))
                .isPresent()) {
            dialogs.attempt(NOT_RELOADED, () -> apply(document, watched.view(), file, fresh));
        }
    }

    private static Optional<Path> existing(DataTables.Source source) {
        try {
            return Optional.of(source.file())
                    .filter(file -> !file.isEmpty())
                    .map(FileNames::path)
                    .filter(Files::isRegularFile);
        } catch (BadInputException e) {
            return Optional.empty(); // It is a path of another kind of computer.
        }
    }

    private static Table forFile(Document document, String view) {
        Evaluator evaluator = document.viewModel().evaluator();
        return DataTables.of(document.preset().ruleset())
                .map(tables -> tables.forFile(evaluator, view))
                .orElseGet(() -> evaluator.table(view).requireValid());
    }

    private static DataTables.Source source(Document document, String view) {
        return DataTables.of(document.preset().ruleset())
                .map(tables -> tables.source(document.settings().values(), view))
                .orElse(DataTables.Source.NONE);
    }

    private static Address.Field field(Document document, String view) {
        return DataTables.of(document.preset().ruleset())
                .flatMap(tables -> tables.find(document.settings().values(), view))
                .orElseThrow(
                        () -> new BadInputException("the table " + Names.quote(view) + " is no longer in the preset"));
    }

    private static Value.DataTable data(Document document, String view) {
        return (Value.DataTable) field(document, view).read(document.settings().values());
    }

    private static void put(
            Document document, String view, String edit, Value.DataTable table, DataTables.Source source) {
        Values values = document.settings().values();
        Address.Field field = field(document, view);
        document.edit(
                edit,
                document.settings()
                        .with(DataTables.of(document.preset().ruleset())
                                .orElseThrow()
                                .put(
                                        values,
                                        ListParameter.nameOf(
                                                values.entries(field.list()).get(field.index())),
                                        table,
                                        source)));
    }
}
