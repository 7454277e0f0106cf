package levelwright.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ContextMenu;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import levelwright.core.OperatingSystem;
import levelwright.ui.dialogs.InputBlocker;
import levelwright.ui.prompt.FilePicker;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs. */
public record SystemFilePicker(Stage owner) implements FilePicker {
    @Override
    public Optional<Path> open(String title, Kind kind, Optional<Path> folder) {
        return Optional.ofNullable(show(chooser(title, kind, folder)::showOpenDialog))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> save(String title, Kind kind, Optional<Path> folder, String suggestedName) {
        FileChooser chooser = chooser(title, kind, folder);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(show(chooser::showSaveDialog)).map(File::toPath);
    }

    @Override
    public Optional<Path> folder(String title, Optional<Path> start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        start.map(Path::toFile).ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(show(chooser::showDialog)).map(File::toPath);
    }

    private @Nullable File show(Function<@Nullable Window, @Nullable File> dialog) {
        // JavaFX closes a menu only after its item's action, so it would stay open and take the keys.
        List.copyOf(Window.getWindows()).stream()
                .filter(ContextMenu.class::isInstance)
                .forEach(Window::hide);
        return InputBlocker.during(
                        owner, () -> Optional.ofNullable(dialog.apply(InputBlocker.BY_SYSTEM ? owner : null)))
                .orElse(null);
    }

    private static FileChooser chooser(String title, Kind kind, Optional<Path> folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        folder.map(Path::toFile).ifPresent(chooser::setInitialDirectory);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                kind.label(),
                                kind.extensions().stream()
                                        .map(extension -> "*." + extension)
                                        .toList()),
                        // macOS reads only what follows the dot, and on Linux *.* would hide the files that have none.
                        new FileChooser.ExtensionFilter(
                                "All files", OperatingSystem.CURRENT == OperatingSystem.LINUX ? "*" : "*.*"));
        return chooser;
    }
}
