package levelwright.ui.actions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.PreferencesStore;

/** Asks where to read or write, starting from the folder last used. */
public final class FileChoosers {
    private final FilePicker picker;
    private final Prompts prompts;
    private final PreferencesStore preferences;

    public FileChoosers(FilePicker picker, Prompts prompts, PreferencesStore preferences) {
        this.picker = picker;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    public Optional<Path> chooseToOpen(String title, FilePicker.Kind kind) {
        return picker.open(title, kind, preferences.folder()).map(this::remember);
    }

    public Optional<Path> chooseFolder(String title) {
        return picker.folder(title, preferences.folder()).map(this::remember);
    }

    public Optional<Path> chooseToSave(String title, FilePicker.Kind kind, String name) {
        return chooseToSave(title, kind, name, Optional.empty());
    }

    /** It starts in the folder of the file {@code beside}, if that is still there. */
    public Optional<Path> chooseToSave(String title, FilePicker.Kind kind, String name, Optional<Path> beside) {
        String extension = "." + kind.extensions().get(0);
        return picker.save(
                        title,
                        kind,
                        beside.map(Path::getParent).filter(Files::isDirectory).or(preferences::folder),
                        name.replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|]", "-").strip() + extension)
                .flatMap(chosen -> withExtension(chosen, extension))
                .map(this::remember);
    }

    /** Some dialogs return a bare name, and have then not checked the name that the file will really get. */
    private Optional<Path> withExtension(Path chosen, String extension) {
        if (String.valueOf(chosen.getFileName()).matches("(?s).+\\.\\p{Alpha}{2,5}")) {
            return Optional.of(chosen);
        }
        Path file = chosen.resolveSibling(chosen.getFileName() + extension);
        return Files.exists(file)
                ? prompts.ask(
                                "Replace " + file.getFileName() + "?",
                                "A file of that name is already there.",
                                List.of("Replace"))
                        .map(yes -> file)
                : Optional.of(file);
    }

    private Path remember(Path file) {
        Optional.ofNullable(file.toAbsolutePath().getParent()).ifPresent(preferences::useFolder);
        return file;
    }
}
