package levelwright.ui.editing;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;

/** The menus over a data table. */
public final class DataTableButtons extends HBox {
    public DataTableButtons(Supplier<Optional<EditableData>> data, Supplier<Optional<GridEdits>> edits) {
        getStyleClass().add("list-buttons");
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        menu(
                                "edit-cells",
                                "Edit",
                                () -> edits.get().map(GridEdits::items).orElse(List.of())),
                        menu(
                                "trend",
                                "Trend",
                                () -> data.get().map(EditableData::trendItems).orElse(List.of())),
                        menu(
                                "data-file",
                                "Your file",
                                () -> Stream.of(DataFileEvent.Action.values())
                                        .map(action -> Controls.item(
                                                action.title(), () -> fireEvent(new DataFileEvent(action))))
                                        .toList()));
    }

    private static MenuButton menu(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton menu = Controls.menu(items);
        menu.setId(id);
        menu.setText(text);
        return menu;
    }
}
