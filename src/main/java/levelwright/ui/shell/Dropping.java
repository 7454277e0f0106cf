package levelwright.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import levelwright.model.Preset;
import levelwright.ui.importing.GameFiles;
import levelwright.ui.importing.Importing;
import levelwright.ui.state.Desk;

/** Opens the files that are dropped on the window: presets as tabs, and spreadsheets and a game's own files as imports. */
public record Dropping(Desk desk, Importing importing) {
    void attach(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                List<Path> files = event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList();
                // The program that they came from waits until this handler returns, so any dialog comes after.
                Platform.runLater(() -> files.forEach(this::open));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    public void open(Path file) {
        if (desk.games().readerOf(file).isPresent()) {
            new GameFiles(desk, importing.dialogs()).bringIn(file);
            return;
        }
        if (!Importing.takes(file)) {
            desk.opening().open(file);
            return;
        }
        if (desk.workspace().active().isEmpty()) {
            desk.opening().openBuiltIn(Preset.defaults(desk.library().rulesets().get(0)));
        }
        importing.rows(desk.workspace().active().orElseThrow(), file);
    }
}
