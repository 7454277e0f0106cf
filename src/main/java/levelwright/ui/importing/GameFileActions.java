package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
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

    private record Applied(GameImportForm.Tab tab, Preset start, Preset imported) {}

    public void chooseFile() {
        choosers.chooseToOpen("Import a game's file", inAnyCase("Game files", games.extensions()))
                .ifPresent(this::importFile);
    }

    public void chooseFolder() {
        choosers.chooseFolder("Choose a module's source folder, or a server vault")
                .ifPresent(this::importFile);
    }

    public void importFile(Path file) {
        Optional<GameReader> reader = games.readerOf(file);
        if (reader.isEmpty()) {
            dialogs.showError(
                    NOT_IMPORTED,
                    file + ": Levelwright reads files that end in ." + String.join(", .", games.extensions()));
            return;
        }
        dialogs.progress()
                .run(
                        "Reading " + file.getFileName() + "…",
                        monitor -> reader.get().parser().read(file, Optional.empty(), monitor),
                        result -> dialogs.attempt(NOT_IMPORTED, () -> offer(reader.get(), file, result)));
    }

    public void export(Document document, GameWriter writer) {
        FilePicker.Kind kind =
                inAnyCase(writer.extension().toUpperCase(Locale.ROOT) + " files", List.of(writer.extension()));
        Optional<Path> original = writer.patches()
                ? choosers.chooseToOpen("Choose your own file, of which a changed copy will be made", kind)
                : Optional.empty();
        if (writer.patches() && original.isEmpty()) {
            return;
        }
        // The game takes a script's name only if it has at most 16 characters.
        String name = original.map(FileNames::stem)
                .map(stem -> stem.substring(0, Math.min(12, stem.length())) + "_new")
                .orElse(writer.usualName());
        choosers.chooseToSave(writer.title(), kind, name).ifPresent(file -> {
            GameWriter.Job job = new GameWriter.Job(document.preset(), original, file);
            dialogs.inBackground(
                    "Exporting", "The export failed", () -> writer.write(job), written -> save(written, file));
        });
    }

    private void save(GameWriter.Written written, Path file) {
        PresetReader.checkReplaceable(file, false);
        String title = "Before " + file.getFileName() + " is written";
        if (written.warnings().isEmpty()
                || dialogs.form(title, GameImportForm.lines(written.warnings(), List.of()), "Export")) {
            replacer.write(file, written.bytes());
            dialogs.showMessage("Exported " + file.getFileName(), GameImportForm.lines(List.of(), written.summary()));
        }
    }

    private void offer(GameReader reader, Path file, Supplier<ImportResult> result) {

        // The tab in front can take the import only if it is for that game.
        Optional<Document> front =
                workspace.active().filter(tab -> BuiltOn.includes(tab.preset().ruleset(), reader.rulesetId()));
        Preset defaults = Preset.defaults(library.ruleset(reader.rulesetId()));
        GameImportForm form = new GameImportForm(dialogs, defaults, front.map(Document::preset));
        form.show(reader, file, result).ifPresent(choice -> {
            Preset inFront = front.map(Document::preset).orElse(defaults);
            dialogs.inBackground(
                    "Importing " + file.getFileName(),
                    NOT_IMPORTED,
                    () -> apply(choice, inFront, defaults),
                    applied -> show(applied, front, file));
        });
    }

    private static Applied apply(GameImportForm.Choice choice, Preset inFront, Preset defaults) {
        GameImportForm.Tab tab = choice.tabFor(inFront);
        Preset start = tab == GameImportForm.Tab.NEW ? defaults : inFront;
        return new Applied(tab, start, ImportResult.apply(choice.options(), start));
    }

    private void show(Applied applied, Optional<Document> front, Path file) {
        Preset start = applied.start();
        boolean inPlace = applied.tab() == GameImportForm.Tab.FRONT;
        Document document =
                inPlace ? front.orElseThrow() : workspace.addBuiltIn(start.withName(FileNames.stem(file), ""));
        if (inPlace
                && !(workspace.documents().contains(document)
                        && document.preset().equals(start))) {
            throw new BadInputException("the tab was changed or closed meanwhile; import the file again");
        }
        Preset imported = applied.imported();
        document.edit(
                "import " + file.getFileName(),
                document.preset().with(imported.settings()).withStarred(imported.starred()));
        document.viewModel().showAddedView(start.settings().views());
        dialogs.showStatus("Imported " + file.getFileName());
    }

    /** File dialogs on Linux tell INI from ini. */
    private static FilePicker.Kind inAnyCase(String title, List<String> extensions) {
        return new FilePicker.Kind(
                title,
                extensions.stream()
                        .flatMap(each -> Stream.of(each, each.toUpperCase(Locale.ROOT), Names.capitalised(each)))
                        .distinct()
                        .toList());
    }
}
