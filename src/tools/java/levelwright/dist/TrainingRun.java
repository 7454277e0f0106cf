package levelwright.dist;

import java.io.IOException;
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
import levelwright.bench.WindowDriver;

/**
 * Starts the program as a user does and exercises the common actions, so that Java can list the classes for its class-data
 * archive. Every class in that archive takes memory at every start, so the commands and the other rulesets stay out.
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
}
