package levelwright.ui.actions;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.analysis.CarryOver;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.importing.TablePresets;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReadResult;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Ruleset;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentLoader;
import levelwright.ui.document.Workspace;
import levelwright.ui.log.EventLog;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.PreferencesStore;

/** Opens presets as tabs. A file that cannot be read changes nothing. */
public final class OpenActions {
    private final PresetLibrary library;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final FileChoosers choosers;
    private final Prompts prompts;
    private final PreferencesStore preferences;

    public OpenActions(
            PresetLibrary library,
            Workspace workspace,
            FileChoosers choosers,
            Prompts prompts,
            PreferencesStore preferences) {
        this.library = library;
        this.workspace = workspace;
        this.loader = new DocumentLoader(library.reader(), workspace, prompts);
        this.choosers = choosers;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    public void openBuiltIn(Preset preset) {
        workspace.addBuiltIn(preset);
    }

    /** Opens a copy in a ruleset that is built on the document's own. The document stays as it is. */
    public void carryOver(Document document, Ruleset into) {
        prompts.attempt("The preset was not carried over", () -> {
            CarryOver carried = CarryOver.of(document.preset(), library.firstOf(into));
            workspace.addUnsaved(carried.preset());
            carried.notes().forEach(prompts::warn);
        });
    }

    /** Opens what a command line names: a file, a shipped preset or a ruleset. */
    public void openNamed(String name) {
        Optional<Path> file = PresetLibrary.file(name).or(() -> library.projectFolder(name));
        if (file.isPresent()) {
            open(file.get());
        } else {
            prompts.attempt("The preset was not opened", () -> {
                // A name that the locale cannot spell is refused for that, and not as a missing file.
                FileNames.path(name);
                openBuiltIn(library.find(name));
            });
        }
    }

    public void chooseAndOpen() {
        choosers.chooseToOpen("Open a preset, a workbook, a project or a data file", FilePicker.Kind.OPENABLE)
                .ifPresent(this::open);
    }

    public void chooseAndOpenProject() {
        choosers.chooseFolder("Choose your project's folder").ifPresent(folder -> {
            if (library.reader().isProject(folder)) {
                open(folder);
            } else {
                prompts.showError(
                        "The project was not opened",
                        folder + " holds no RPG Maker project; choose the folder that has `data` in it");
            }
        });
    }

    public void open(Path file) {
        workspace
                .findByFile(file)
                .ifPresentOrElse(
                        workspace::activate, () -> prompts.attempt("The preset was not opened", () -> read(file)));
    }

    /** The tab has no file of its own, so saving never touches the workbook. {@code asTable} takes over for one with no formulas. */
    public void openWorkbook(Path file, Optional<Runnable> asTable) {
        prompts.withProgress(
                "Opening " + file.getFileName(),
                "The workbook was not opened",
                monitor -> library.reader()
                        .read(file, TextFile.bytes(file), monitor)
                        .preset(),
                preset -> {
                    if (asTable.isPresent()
                            && SourcePresets.sourceOf(preset)
                                    .filter(source ->
                                            source.hasFormulas(preset.settings().values()))
                                    .isEmpty()) {
                        asTable.get().run();
                        return;
                    }
                    EventLog.LOGGER.info("Opened " + file);
                    openBuiltIn(preset);
                    preferences.addRecent(file);
                });
    }

    /** Like a workbook's, the tab has no file of its own, so saving never touches the table's or the project's. */
    private void openLinked(Path file, String noun, Function<ProgressMonitor, Preset> read) {
        prompts.withProgress("Opening " + file.getFileName(), "The " + noun + " was not opened", read, opened -> {
            EventLog.LOGGER.info("Opened " + file);
            openBuiltIn(opened);
            preferences.addRecent(file);
        });
    }

    private void read(Path file) {
        if (TablePresets.isTable(file)) {
            openLinked(file, "table", monitor -> TablePresets.open(library, file, prompts::warn));
            return;
        }
        if (library.reader().isProject(file)) {
            openLinked(
                    file,
                    "project",
                    monitor -> library.reader().read(file, monitor).preset());
            return;
        }
        byte[] bytes = TextFile.bytes(file);
        if (library.reader().isSource(file, bytes)) {
            openWorkbook(file, Optional.empty());
            return;
        }
        PresetReadResult result = library.reader().read(file, bytes);
        Preset preset = result.preset();
        if (result.problems().isEmpty()) {
            loader.add(file, bytes, result);
            preferences.addRecent(file);
            return;
        }
        EventLog.LOGGER.warning("Parts of " + file + " cannot be used: " + String.join("; ", result.problems()));
        String detail =
                result.problems().stream().map(problem -> "• " + problem).collect(joining("\n"))
                        + "\n\nA copy takes everything else, with defaults in these places. The file stays as it is.";
        if (prompts.ask(
                        "Parts of " + file.getFileName() + " cannot be used",
                        detail,
                        List.of("Open the rest as a copy"))
                .isPresent()) {
            Preset copy = preset.withName(preset.name() + " (copy)", preset.description());
            workspace.addUnsaved(copy);
        }
    }
}
