package levelwright.ui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import levelwright.core.Lazy;
import levelwright.files.HomeFolder;
import levelwright.games.GameFormats;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.log.EventLog;
import levelwright.ui.log.LogFolder;
import levelwright.ui.session.CrashHandler;
import levelwright.ui.shell.MainWindow;
import levelwright.ui.shell.SystemFilePicker;
import levelwright.ui.shell.WindowFrame;
import levelwright.ui.task.AppExecutors;

/** Starts JavaFX, opens the window and waits until it is closed. */
public final class WindowLauncher {
    /** Held, or the logging system would forget its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private WindowLauncher() {}

    /** Returns the exit status. */
    public static int window(
            Lazy<PresetLibrary> library, Supplier<GameFormats> games, String version, List<String> presets) {
        try (EventLog log = EventLog.open(LogFolder.in(HomeFolder.find()));
                AppExecutors executors = new AppExecutors()) {
            new WarmUp(executors.compute()).reading(library, HomeFolder.find());
            EventLog.LOGGER.info("Levelwright " + version + " started, with Java " + Runtime.version() + " on "
                    + System.getProperty("os.name") + " " + System.getProperty("os.arch"));
            CompletableFuture<Integer> status = new CompletableFuture<>();
            if (!startJavaFx(() -> open(library, games, executors, version, presets, log, status))) {
                return 2;
            }
            int exitStatus = status.join();
            EventLog.LOGGER.info("Levelwright closed");
            return exitStatus;
        }
    }

    private static boolean startJavaFx(Runnable openWindow) {
        // JavaFX warns that it is on the class path, which is no concern of a designer's.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        RenderingOptions.tune();

        try {
            Platform.startup(openWindow);
        } catch (RuntimeException | LinkageError e) {
            EventLog.LOGGER.log(Level.SEVERE, "JavaFX cannot start", e);
            System.err.println("levelwright: the window cannot open (" + e.getMessage()
                    + "). It needs a display, and on Linux GTK 3. The commands need neither; see `--help`");
            return false;
        }
        JAVAFX_LOG.setLevel(Level.WARNING);
        return true;
    }

    private static void open(
            Lazy<PresetLibrary> library,
            Supplier<GameFormats> games,
            AppExecutors executors,
            String version,
            List<String> presets,
            EventLog log,
            CompletableFuture<Integer> status) {
        try {
            Stage stage = new Stage();
            stage.setOnHidden(event -> status.complete(0));
            WindowFrame frame =
                    new WindowFrame(stage, library.get(), executors, HomeFolder.find(), new SystemFilePicker(stage));
            Thread.setDefaultUncaughtExceptionHandler(new CrashHandler(log, frame.prompts()));
            frame.restore(presets);
            new WarmUp(executors.compute()).charts();
            new MainWindow(frame, games.get(), version).show(presets);
        } catch (RuntimeException | LinkageError e) {
            EventLog.LOGGER.log(Level.SEVERE, "The window cannot open", e);
            System.err.println("levelwright: the window cannot open (" + e + ")");
            status.complete(2);
        }
    }
}
