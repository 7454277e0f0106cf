package levelwright.ui.help;

import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.log.LogFolder;

/** Shows the log, scrolled to its newest line, to read or to copy into a bug report. */
final class LogPane extends VBox {
    private static final double WIDTH = 860;

    LogPane(LogFolder folder) {
        getStyleClass().add("form");
        String log = folder.read();
        TextArea text = Controls.styled(new TextArea(log), "formula");
        text.setId("log-text");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefSize(WIDTH, 400);
        text.setAccessibleText("The log");
        // The area cannot scroll until the dialog has laid it out.
        Platform.runLater(text::end);
        Label place = Controls.paragraph(
                log.isEmpty()
                        ? "The log is empty. Check that Levelwright may write to " + folder.path()
                        : "The log is kept in " + folder.path(),
                "faint");
        place.setMaxWidth(WIDTH - 120);
        Button copy = Controls.fullWidth(Controls.button("Copy all", () -> Clipboards.copy(log)));
        copy.setDisable(log.isEmpty());
        getChildren().addAll(Controls.growing(text), Controls.row("form-line", place, Controls.spacer(), copy));
    }
}
