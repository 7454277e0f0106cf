package levelwright.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.session.PreferencesStore;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One line for a newcomer. It stays from start to start until it is dismissed. */
final class WelcomeHint extends HBox {
    WelcomeHint(PreferencesStore preferences, Runnable manual) {
        getStyleClass().addAll("notice", "guidance");
        setAlignment(Pos.CENTER_LEFT);
        Label text = Controls.growing(
                new Label(
                        "Drag a slider, a class's number or a point on a curve, click a number to see why, or drop in your workbook or game's files. The + opens other games."));
        text.setMaxWidth(Double.MAX_VALUE);
        Button dismiss = Controls.iconButton(Feather.X, "Dismiss this line", () -> {
            preferences.dismissWelcomeHint();
            Controls.setShown(this, false);
        });
        dismiss.setId("dismiss-guidance");
        getChildren()
                .addAll(new FontIcon(Feather.INFO), text, Controls.button("Manual", manual, Styles.SMALL), dismiss);
    }
}
