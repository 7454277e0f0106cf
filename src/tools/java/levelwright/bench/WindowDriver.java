package levelwright.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import levelwright.Levelwright;
import levelwright.ui.RenderingOptions;
import levelwright.ui.shell.MainWindow;
import levelwright.ui.shell.SystemFilePicker;
import levelwright.ui.shell.WindowFrame;
import levelwright.ui.task.AppExecutors;

/** Drives real windows from a plain program. */
public final class WindowDriver {
    private static final int SETTLE_MILLIS = 900;

    private WindowDriver() {}

    /** Starts JavaFX. Any fault ends the program, which the window's thread would otherwise keep alive. */
    public static void start() {
        System.setProperty("java.awt.headless", "true");
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            System.err.println(thread.getName() + ": " + fault + " at " + Arrays.toString(fault.getStackTrace()));
            Runtime.getRuntime().halt(2);
        });
        RenderingOptions.keepDirtyRegionsApart();
        Platform.startup(() -> Platform.setImplicitExit(false));
    }

    public static <T> T fx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Starts an action, which may open a dialog and so not return, and gives the window time to follow. */
    public static void settle(Runnable action) throws InterruptedException {
        Platform.runLater(action);
        Thread.sleep(SETTLE_MILLIS);
        fx(() -> true);
    }

    /** Call this on the JavaFX thread. */
    static MainWindow show(Stage stage, Path home, String... presets) {
        WindowFrame frame =
                new WindowFrame(stage, Presets.LIBRARY, new AppExecutors(), home, new SystemFilePicker(stage));
        frame.restore(List.of(presets));
        MainWindow window = new MainWindow(frame, Levelwright.games(), "");
        window.show(List.of(presets));
        return window;
    }

    public static MainWindow open(Stage stage, Path home, String... presets) throws InterruptedException {
        MainWindow window = fx(() -> show(stage, home, presets));
        settle(() -> {});
        while (fx(() -> stage.getScene().lookup(".slider") == null)) {
            Thread.sleep(100);
        }
        return window;
    }

    /** On the first slider. */
    public static void press(Scene scene, KeyCode key) throws InterruptedException {
        settle(() -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .forEach(type -> scene.lookup(".slider")
                        .fireEvent(new KeyEvent(type, "", "", key, false, false, false, false))));
    }
}
