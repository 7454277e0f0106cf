package levelwright.ui.controls;

import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Some window managers open a window at its least size, whatever it asks for. So that is its whole size until it is up. */
public final class MinimumStageSize {
    private MinimumStageSize() {}

    public static void of(Stage stage, double width, double height) {
        PauseTransition opening = new PauseTransition(Duration.millis(1500));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(width, stage.getMinWidth()));
            stage.setMinHeight(Math.min(height, stage.getMinHeight()));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWING, event -> {
            stage.setMinWidth(stage.getWidth());
            stage.setMinHeight(stage.getHeight());
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> opening.playFromStart());
    }
}
