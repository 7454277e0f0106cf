package levelwright.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import levelwright.core.ProgressMonitor;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.controls.MinimumStageSize;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.ViewRequest;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.AppExecutors;
import levelwright.ui.theme.Theme;

/** The window before it has any controls: its stage, theme and services, and the tabs of the last run. */
public final class WindowFrame {
    final Stage stage;
    final PresetLibrary library;
    final AppExecutors executors;
    final Path home;
    final WindowPlacement placement;
    final Dialogs dialogs;
    final AppServices services;
    final Theme theme;

    public WindowFrame(Stage stage, PresetLibrary library, AppExecutors executors, Path home, FilePicker picker) {
        this.stage = stage;
        this.library = library;
        this.executors = executors;
        this.home = home;
        placement = new WindowPlacement(stage);
        dialogs = new Dialogs(stage, executors.compute());
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(new Region(), Math.min(1440, screen.getWidth()), Math.min(900, screen.getHeight()));
        // The stage's own size, since a window manager may replace a scene's with the least allowed.
        stage.setWidth(Math.min(1440, screen.getWidth()));
        stage.setHeight(Math.min(900, screen.getHeight()));
        // JavaFX would place it without its frame, and on a small screen the status bar would hang over the edge.
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.getIcons().setAll(Theme.icons());
        MinimumStageSize.of(stage, WindowPlacement.MIN_WIDTH, WindowPlacement.MIN_HEIGHT);
        services = AppServices.of(library, home, dialogs, picker, executors.compute(), executors.autosave());
        // Before any control: the first one would load JavaFX's own theme, only for it to be replaced.
        theme = new Theme(services.preferences().isDark());
        scene.getStylesheets().add(Theme.stylesheet());
        stage.setScene(scene);
    }

    public Prompts prompts() {
        return dialogs;
    }

    /** Opens the tabs of the last run. If there are none, and no preset is named either, it opens the first shipped preset. */
    public void restore(List<String> presets) {
        services.sessionRestorer().restore().ifPresent(placement::restore);
        if (presets.isEmpty() && services.workspace().documents().isEmpty()) {
            services.openActions().openBuiltIn(library.first());
        }
        services.workspace().active().ifPresent(this::beginFirstTable);
    }

    /** It is computed on another core while the controls are made. The window meets any failure again, and reports it. */
    private void beginFirstTable(Document document) {
        ViewRequest request = document.viewModel().prepareRequest();
        executors.compute().execute(new FutureTask<>(() -> request.compute(ProgressMonitor.NONE)));
    }
}
