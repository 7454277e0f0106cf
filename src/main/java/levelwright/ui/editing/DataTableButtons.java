package levelwright.ui.editing;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.editing.DataFileEvent.Action;

/** The menus that only a data table has over it. */
public final class DataTableButtons extends HBox {
    public DataTableButtons(Supplier<Optional<EditableData>> data) {
        getStyleClass().add("list-buttons");
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        MenuButton trend =
                Controls.menu(() -> data.get().map(EditableData::trendItems).orElse(List.of()));
        trend.setId("trend");
        trend.setText("Trend");
        MenuButton file = Controls.menu(
                () -> List.of(Action.WRITE_BACK.item(this), Action.RELOAD.item(this), Action.WRITE_NEW.item(this)));
        file.setText("Your file");
        file.setId("data-file");
        getChildren().addAll(trend, file);
    }
}
