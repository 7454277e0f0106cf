package levelwright.ui.menu;

import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.tab.DocumentTabs;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The documents' tabs, between buttons for the most used menu items. */
public final class Toolbar extends HBox {
    public Toolbar(MenuActions actions, MainMenuBar menus, ExportMenu exports, DocumentTabs tabs) {
        getStyleClass().add("toolbar");
        setAlignment(Pos.CENTER_LEFT);
        Button save = Controls.button("Save", menus.file.save::fire);
        save.setGraphic(new FontIcon(Feather.SAVE));
        Button solve = Controls.button("Solve", menus.solve::fire);
        solve.setId("solve");
        solve.setGraphic(new FontIcon(Feather.TARGET));
        MenuButton export = new MenuButton("Export", new FontIcon(Feather.DOWNLOAD));
        export.setId("export");
        export.getItems().setAll(exports.items(false));
        actions.onUpdate(active -> {
            Stream.of(export, save, solve).forEach(control -> control.setDisable(active.isEmpty()));
        });
        getChildren()
                .addAll(
                        Controls.fullWidth(menus),
                        actions.button(Feather.PLUS, menus.file.gallery),
                        Controls.growing(tabs),
                        actions.button(Feather.CORNER_UP_LEFT, menus.edit.undo),
                        actions.button(Feather.CORNER_UP_RIGHT, menus.edit.redo),
                        save,
                        solve,
                        Controls.fullWidth(menus.compare),
                        Controls.fullWidth(export));
    }
}
