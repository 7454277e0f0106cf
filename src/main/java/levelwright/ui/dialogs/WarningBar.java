package levelwright.ui.dialogs;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.log.EventLog;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The latest warnings, at the foot of the window until they are dismissed. */
final class WarningBar extends VBox {
    private static final int MAX_SHOWN = 5;

    private final Set<String> warnings = new LinkedHashSet<>();

    void add(String text) {
        if (warnings.add(Controls.sentence(text))) {
            EventLog.LOGGER.warning(text);
        }
        String latest =
                warnings.stream().skip(Math.max(0, warnings.size() - MAX_SHOWN)).collect(joining("\n"));
        Label message = Controls.growing(Controls.paragraph(latest, "warning-text"));
        message.setMaxWidth(Double.MAX_VALUE);
        Button dismiss = Controls.iconButton(Feather.X, "Dismiss these warnings", () -> {
            warnings.clear();
            getChildren().clear();
        });
        getChildren().setAll(Controls.row("notice", new FontIcon(Feather.ALERT_TRIANGLE), message, dismiss));
    }
}
