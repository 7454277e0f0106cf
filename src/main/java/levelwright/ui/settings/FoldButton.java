package levelwright.ui.settings;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A heading that opens and folds what is under it. */
final class FoldButton extends Button {
    private final FontIcon chevron = new FontIcon(Feather.CHEVRON_RIGHT);

    FoldButton(String title, Runnable toggle, Node... marks) {
        HBox line = Controls.row("section-line", chevron, Controls.label(title, "heading"));
        line.getChildren().addAll(marks);
        setGraphic(line);
        getStyleClass().add("section-header");
        setAccessibleText(title);
        setMaxWidth(Double.MAX_VALUE);
        setOnAction(event -> toggle.run());
    }

    void setOpen(boolean open) {
        chevron.setIconCode(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
    }
}
