package levelwright.ui.actions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.files.FileReplacer;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.SavedState;
import levelwright.ui.document.SideBySideModel;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.PreferencesStore;

/** Saves and closes documents. Work is dropped only when the designer says so. */
public final class SaveActions {
    private static final String SAVE = "Save";

    private final Workspace workspace;
    private final FileChoosers choosers;
    private final Prompts prompts;
    private final PreferencesStore preferences;
    private final FileReplacer replacer;

    public SaveActions(
            Workspace workspace,
            FileChoosers choosers,
            Prompts prompts,
            PreferencesStore preferences,
            FileReplacer replacer) {
        this.replacer = replacer;
        this.workspace = workspace;
        this.choosers = choosers;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    public boolean save(Document document) {
        document.endDrag();
        Optional<Path> file = document.file();
        if (file.isEmpty()) {
            return saveAs(document);
        }
        if (!changedOutside(file.get(), document.saved())) {
            return write(document, file.get(), document.preset());
        }
        String copy = "Save as…";
        return prompts.ask(
                        file.get().getFileName() + " was changed by another program",
                        "Saving would replace those changes with yours.",
                        List.of(copy, "Replace"))
                .map(answer -> answer.equals(copy) ? saveAs(document) : write(document, file.get(), document.preset()))
                .orElse(false);
    }

    public boolean saveAs(Document document) {
        return saveAs(
                document,
                document.file()
                        .map(PresetReader::nameOf)
                        .orElse(document.preset().name()),
                false);
    }

    /** With {@code renamed}, the preset takes the file's name even if it had one of its own. */
    private boolean saveAs(Document document, String name, boolean renamed) {
        return choosers.chooseToSave("Save the preset", FilePicker.Kind.PRESET, name)
                .map(file -> {
                    if (workspace
                            .findByFile(file)
                            .filter(other -> !other.equals(document))
                            .isPresent()) {
                        prompts.showError(
                                "The preset was not saved",
                                file + " is open in another tab; close that tab first, or choose another name");
                        return false;
                    }
                    boolean ownFile = workspace.findByFile(file).isPresent();
                    return ownFile ? save(document) : writeNew(document, file, namedFor(file, document, renamed));
                })
                .orElse(false);
    }

    /** Saves under a new name. The file that the tab had until now stays as it is, and joins the comparison. */
    public void saveAsCandidate(Document document) {
        SavedState before = document.saved();
        SideBySideModel comparison = document.viewModel().sideBySide();
        Set<String> taken = preferences.recent().stream()
                .map(file -> Names.fold(PresetReader.nameOf(file)))
                .collect(Collectors.toCollection(HashSet::new));
        if (!saveAs(document, Names.unused("Candidate", taken), true)) {
            return;
        }
        before.file()
                .filter(file -> workspace.findByFile(file).isEmpty() && !comparison.isFull())
                .filter(file -> comparison.others().stream().noneMatch(other -> other.isFrom(file)))
                .ifPresent(file -> comparison.addAndShow(Baseline.inFile(file, before.preset())));
        prompts.showStatus("Saved " + document.preset().name()
                + ". For the next candidate, move some sliders, and choose Compare > Save as a new candidate");
    }

    /** Presets and many games' own files all end in .json, so the system's question about replacing one is not enough. */
    private boolean writeNew(Document document, Path file, Preset preset) {
        if (!PresetReader.isOtherFile(file)) {
            return write(document, file, preset);
        }
        String other = "Choose another name…";
        return prompts.ask(
                        file.getFileName() + " is not a preset",
                        "It may be one of your game's own files. Saving the preset there would replace all that it holds.",
                        List.of(other, "Replace it"))
                .map(answer -> answer.equals(other) ? saveAs(document) : write(document, file, preset))
                .orElse(false);
    }

    public boolean close(Document document) {
        boolean free = confirmClose(document);
        if (free) {
            workspace.remove(document);
        }
        return free;
    }

    /** Asks about every document with unsaved changes. True if the program may end. */
    public boolean confirmCloseAll() {
        return List.copyOf(workspace.documents()).stream().allMatch(this::confirmClose);
    }

    private boolean confirmClose(Document document) {
        if (!document.isModified()) {
            return true;
        }
        workspace.activate(document);
        return prompts.ask(
                        "Save the changes to “" + document.preset().name() + "”?",
                        SourcePresets.linkOf(document.preset())
                                .filter(link ->
                                        SourcePresets.pathOf(document.preset()).isPresent())
                                .map(link -> "If you don't, all that you have not written into your " + link.noun()
                                        + " will be lost.")
                                .orElse("If you don't, they will be lost."),
                        List.of(SAVE, "Don't save"))
                .map(answer -> !answer.equals(SAVE) || save(document))
                .orElse(false);
    }

    private boolean write(Document document, Path file, Preset preset) {
        return prompts.attempt("The preset was not saved", () -> {
            byte[] bytes = PresetWriter.bytes(preset);
            replacer.writeAndKeep(file, bytes);
            document.adoptName(preset);
            document.setSaved(SavedState.in(file, bytes, preset));
            preferences.addRecent(file);
            prompts.showStatus("Saved " + file.getFileName());
        });
    }

    private static boolean changedOutside(Path file, SavedState saved) {
        try {
            return Files.exists(file)
                    && !SavedState.fingerprint(TextFile.bytes(file)).equals(saved.fingerprint());
        } catch (BadInputException e) {
            return true;
        }
    }

    /** A preset that the designer has not named takes its file's name, and stops claiming to be the shipped one. */
    private static Preset namedFor(Path file, Document document, boolean renamed) {
        Preset now = document.preset();
        SavedState saved = document.saved();
        boolean builtIn = saved.file().isEmpty() && !saved.onlyInMemory();
        boolean unnamed = saved.file()
                .map(PresetReader::nameOf)
                .orElse(builtIn ? saved.preset().name() : "")
                .equals(now.name());
        return now.withName(
                unnamed || renamed ? PresetReader.nameOf(file) : now.name(),
                builtIn ? now.descriptionSince(saved.preset()) : now.description());
    }
}
