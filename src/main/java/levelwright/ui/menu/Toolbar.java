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

/** The window's top line: the menus, the documents' tabs, and buttons for the main jobs. */
public final class Toolbar extends HBox {
    public Toolbar(MenuActions actions, MainMenuBar menus, ExportMenu exports, DocumentTabs tabs) {
        getStyleClass().add("toolbar");
        setAlignment(Pos.CENTER_LEFT);
        Button undo = actions.button(Feather.CORNER_UP_LEFT, menus.edit.undo);
        Button redo = actions.button(Feather.CORNER_UP_RIGHT, menus.edit.redo);
        Button save = Controls.button("Save", menus.file.save::fire);
        save.setGraphic(new FontIcon(Feather.SAVE));
        MenuButton export = new MenuButton("E_xport", new FontIcon(Feather.DOWNLOAD));
        export.setId("export");
        export.getItems().setAll(exports.items(false));
        actions.onUpdate(active -> {
            // They keep their places, and come into sight with the first change.
            boolean edited = active.filter(document -> document.isModified()
                            || document.nextUndo().isPresent()
                            || document.nextRedo().isPresent())
                    .isPresent();
            Stream.of(undo, redo, save).forEach(control -> control.setVisible(edited));
            Stream.of(export, menus.solve).forEach(control -> control.setDisable(active.isEmpty()));
        });
        getChildren()
                .addAll(
                        Controls.fullWidth(menus),
                        actions.button(Feather.PLUS, menus.file.gallery),
                        Controls.growing(tabs),
                        undo,
                        redo,
                        save,
                        Controls.fullWidth(menus.solve),
                        Controls.fullWidth(menus.compare),
                        Controls.fullWidth(export));
    }
}
