package levelwright.ui.menu;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.chart.Overlay;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.importing.GameFileActions;
import levelwright.ui.importing.SheetImportActions;

/** The ways to bring a designer's own files into the window. */
public record ImportMenu(
        Workspace workspace, GameFileActions games, SheetImportActions sheetImports, MenuActions actions) {
    Menu create() {
        Menu remove = new Menu("Re_move an overlay");

        Menu menu = new Menu(
                "_Import",
                null,
                actions.item(
                        "A _game's file: script, 2DA, module, INI or characters…",
                        "Shortcut+Shift+I",
                        games::chooseFile),
                actions.item("A module's source _folder, or a server vault…", "", games::chooseFolder),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "A _table from a file…",
                        "Shortcut+I",
                        document -> sheetImports.rows(document, Optional.empty(), false)),
                actions.onDocument(
                        "Tables from a folder, or a Unity or Godot _project…", "", sheetImports::chooseFolder),
                actions.onDocument(
                        "A table from the _clipboard…",
                        "Shortcut+Shift+V",
                        document -> sheetImports.rows(document, Optional.empty(), true)),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "_Overlay on a curve, from a file…", "", document -> sheetImports.overlay(document, false)),
                actions.onDocument(
                        "Overlay on a curve, from the clip_board…",
                        "",
                        document -> sheetImports.overlay(document, true)),
                remove);
        menu.setOnShowing(event -> {
            remove.getItems()
                    .setAll(workspace.active().map(ImportMenu::removals).orElse(List.of()));
            remove.setDisable(remove.getItems().isEmpty());
        });
        return menu;
    }

    private static List<MenuItem> removals(Document document) {
        Consumer<Overlay> remove =
                overlay -> document.edit("remove overlay", document.preset().without(overlay));
        return document.preset().overlays().stream()
                .map(overlay -> Controls.item(overlay.name(), () -> remove.accept(overlay)))
                .toList();
    }
}
