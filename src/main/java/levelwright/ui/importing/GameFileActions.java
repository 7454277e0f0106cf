package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.files.FileReplacer;
import levelwright.games.GameFormats;
import levelwright.games.GameReader;
import levelwright.games.GameWriter;
import levelwright.games.ImportResult;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.capability.BuiltOn;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;

/** Brings a game's own files in, and hands them back. */
public record GameFileActions(
        GameFormats games,
        PresetLibrary library,
        Workspace workspace,
        FileChoosers choosers,
        Dialogs dialogs,
        FileReplacer replacer) {
    private static final String NOT_IMPORTED = "Nothing was imported";

    public void chooseFile() {
        choosers.chooseToOpen(
                        "Import a game's file",
                        new FilePicker.Kind(
                                "Game files",
                                games.readers().stream()
                                        .flatMap(reader -> reader.extensions().stream())
                                        .flatMap(each ->
                                                Stream.of(each, each.toUpperCase(Locale.ROOT), Names.capitalised(each)))
                                        .toList()))
                .ifPresent(this::importFile);
    }

    public void chooseFolder() {
        choosers.chooseFolder("Choose a module's source folder, or a server vault")
                .ifPresent(this::importFile);
    }

    public void importFile(Path file) {
        dialogs.attempt(NOT_IMPORTED, () -> {
            GameReader reader = games.readerOf(file)
                    .orElseThrow(() -> new BadInputException(file + ": Levelwright reads files that end in "
                            + games.readers().stream()
                                    .flatMap(each -> each.extensions().stream())
                                    .map(each -> "." + each)
                                    .collect(joining(", "))));
            dialogs.withProgress(
                    "Reading " + file.getFileName(),
                    NOT_IMPORTED,
                    monitor -> firstRead(reader, file, monitor),
                    outcome -> offer(reader, file, outcome));
        });
    }

    public void export(Document document, GameWriter writer) {
        FilePicker.Kind kind = new FilePicker.Kind(
                writer.extension().toUpperCase(Locale.ROOT) + " files",
                List.of(writer.extension(), writer.extension().toUpperCase(Locale.ROOT)));
        Optional<Path> original = writer.patches()
                ? choosers.chooseToOpen("Choose your own file; it stays as it is", kind)
                : Optional.empty();
        if (writer.patches() && original.isEmpty()) {
            return;
        }
        String name = original.map(file ->
                        stem(file).substring(0, Math.min(12, stem(file).length())) + "_new")
                .orElse(writer.usualName());
        choosers.chooseToSave(writer.title(), kind, name)
                .ifPresent(file -> dialogs.attempt("The export failed", () -> {
                    GameWriter.Written written = writer.write(new GameWriter.Job(document.preset(), original, file));
                    PresetReader.checkReplaceable(file, false);
                    if (written.warnings().isEmpty()
                            || dialogs.form(
                                    "Before " + file.getFileName() + " is written",
                                    GameImportForm.lines(written.warnings(), List.of()),
                                    "Export")) {
                        replacer.write(file, written.bytes());
                        dialogs.showMessage(
                                "Exported " + file.getFileName(), GameImportForm.lines(List.of(), written.summary()));
                    }
                }));
    }

    /** A refusal that another encoding could mend goes to the form, where one can be chosen. */
    private static GameImportForm.Outcome firstRead(GameReader reader, Path file, ProgressMonitor monitor) {
        try {
            return new GameImportForm.Outcome(Optional.of(reader.read(file, Optional.empty(), monitor)), "");
        } catch (BadInputException e) {
            if (!GameReader.isAboutEncoding(e)) {
                throw e;
            }
            return refused(file, e);
        }
    }

    private static GameImportForm.Outcome readAgain(
            GameReader reader, Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        try {
            return new GameImportForm.Outcome(Optional.of(reader.read(file, encoding, monitor)), "");
        } catch (BadInputException e) {
            return refused(file, e);
        }
    }

    private static GameImportForm.Outcome refused(Path file, BadInputException e) {
        return new GameImportForm.Outcome(Optional.empty(), e.reason().replace(file + ": ", ""));
    }

    /** The tab in front can take the import only if it is for that game. */
    private void offer(GameReader reader, Path file, GameImportForm.Outcome outcome) {
        Optional<Document> front = workspace
                .active()
                .filter(document -> BuiltOn.includes(document.preset().ruleset(), reader.rulesetId()));
        Preset defaults = Preset.defaults(library.ruleset(reader.rulesetId()));
        new GameImportForm(defaults, front.map(Document::preset))
                .show(
                        dialogs,
                        outcome.result().map(ImportResult::title).orElse("Import " + file.getFileName()),
                        outcome,
                        (encoding, then) -> dialogs.withProgress(
                                "Reading " + file.getFileName(),
                                NOT_IMPORTED,
                                monitor -> readAgain(reader, file, encoding, monitor),
                                then))
                .ifPresent(choice -> {
                    Preset start = front.filter(document -> choice.destination() != GameImportForm.Destination.NEW_TAB)
                            .map(Document::preset)
                            .orElse(defaults);
                    Preset imported = ImportResult.apply(choice.options(), start);
                    Document document = front.filter(
                                    own -> choice.destination() == GameImportForm.Destination.FRONT_TAB)
                            .orElseGet(() -> workspace.addBuiltIn(start.withName(stem(file), "")));
                    document.edit(
                            "import " + file.getFileName(),
                            document.preset().with(imported.settings()).withStarred(imported.starred()));
                    imported.settings().views().stream()
                            .filter(view -> !start.settings().views().contains(view))
                            .findFirst()
                            .ifPresent(view -> document.viewModel().show(view.id()));
                    dialogs.showStatus("Imported " + file.getFileName());
                });
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(.)\\.\\w+$", "$1");
    }
}
