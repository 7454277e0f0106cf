package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.files.FileReplacer;
import levelwright.games.GameFormats;
import levelwright.games.GameReader;
import levelwright.games.GameWriter;
import levelwright.games.ImportResult;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.Settings;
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
                                        .flatMap(each -> Stream.of(each, each.toUpperCase(Locale.ROOT)))
                                        .toList()))
                .ifPresent(this::importFile);
    }

    public void chooseFolder() {
        choosers.chooseFolder("Choose a module's source folder").ifPresent(this::importFile);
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
                    monitor -> reader.read(file, Optional.empty(), monitor),
                    result -> offer(reader, file, result));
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
                    replacer.write(file, written.bytes());
                    dialogs.showMessage(
                            "Exported " + file.getFileName(),
                            GameImportForm.lines(written.warnings(), written.summary()));
                }));
    }

    /** Into the tab in front if it is for that game, and otherwise into a new one. */
    private void offer(GameReader reader, Path file, ImportResult result) {
        Optional<Document> front = workspace
                .active()
                .filter(document -> BuiltOn.includes(document.preset().ruleset(), reader.rulesetId()));
        GameImportForm.show(
                        dialogs, result, front.map(document -> document.preset().name()))
                .ifPresent(choice -> {
                    Optional<Document> own = front.filter(document -> !choice.newTab());
                    Preset start = own.map(Document::preset)
                            .orElseGet(() -> Preset.defaults(library.ruleset(reader.rulesetId()))
                                    .withName(stem(file), ""));
                    Settings imported = ImportResult.apply(choice.options(), start.settings());
                    Document document = own.orElseGet(() -> workspace.addBuiltIn(start));
                    document.edit("import " + file.getFileName(), imported);
                    imported.views().stream()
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
