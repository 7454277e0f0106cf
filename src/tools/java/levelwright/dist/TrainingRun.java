package levelwright.dist;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import levelwright.Levelwright;
import levelwright.bench.Presets;
import levelwright.bench.WindowDriver;
import levelwright.cli.CommandRunner;
import levelwright.files.HomeFolder;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SourceFile;

/**
 * Starts the program as a user does and exercises the common actions, so that Java can list the classes for its class-data
 * archive.
 */
public final class TrainingRun {
    private TrainingRun() {}

    /** Ends when the window has closed. {@code LEVELWRIGHT_HOME} names the folder for its files. */
    public static void main(String[] args) throws IOException {
        Thread user = new Thread(() -> {
            try {
                useWindow();
            } catch (InterruptedException | RuntimeException e) {
                e.printStackTrace(System.err);
                Runtime.getRuntime().halt(2);
            }
        });
        user.start();
        Levelwright.main(new String[0]);
    }

    private static void useWindow() throws InterruptedException {
        Scene scene = awaitSliders();
        for (KeyCode key : List.of(KeyCode.RIGHT, KeyCode.LEFT)) {
            WindowDriver.press(scene, key);
        }
        for (KeyCode key : List.of(KeyCode.PAGE_DOWN, KeyCode.PAGE_UP)) {
            WindowDriver.settle(() -> scene.getRoot()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, true, false, false)));
        }
        // A workbook's library stays out of the archive, which every start pays for.
        for (Ruleset ruleset : Presets.LIBRARY.rulesets().stream()
                .filter(each -> each.capability(SourceFile.class).isEmpty())
                .toList()) {
            runCommand(
                    "table",
                    ruleset.shippedPresets().get(0),
                    Settings.defaults(ruleset).views().get(0).id());
            runCommand("check", ruleset.shippedPresets().get(0));
        }
        Platform.runLater(() -> Event.fireEvent(
                scene.getWindow(), new WindowEvent(scene.getWindow(), WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private static Scene awaitSliders() throws InterruptedException {
        while (true) {
            Thread.sleep(200);
            if (Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().equals("JavaFX Application Thread"))) {
                Optional<Scene> ready = WindowDriver.fx(() -> Window.getWindows().stream()
                        .map(Window::getScene)
                        .filter(scene -> scene.lookup(".slider") != null)
                        .findFirst());
                if (ready.isPresent()) {
                    return ready.get();
                }
            }
        }
    }

    private static void runCommand(String... arguments) {
        PrintWriter discarded = new PrintWriter(Writer.nullWriter());
        new CommandRunner(Presets.LIBRARY, Levelwright::games, HomeFolder::find, "", discarded, discarded)
                .run(List.of(arguments));
    }
}
