package levelwright.ui.shell;

import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.preset.Preset;
import levelwright.ui.actions.Desk;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.importing.GameFileActions;
import levelwright.ui.importing.SheetImportActions;

/** The File menu. The toolbar repeats three of its items. */
final class FileMenu extends Menu {
    final MenuItem gallery;
    final MenuItem open;
    final MenuItem save;

    FileMenu(Desk desk, MenuActions actions, Dialogs dialogs, Runnable quit) {
        super("_File");
        gallery = actions.item("_New from the gallery…", "Shortcut+N", () -> PresetGallery.choose(desk, dialogs));
        open = actions.item("_Open…", "Shortcut+O", desk.openActions()::chooseAndOpen);
        save = actions.onDocument("_Save", "Shortcut+S", desk.saveActions()::save);
        Menu blank = new Menu("New with the _defaults of");
        desk.library()
                .rulesets()
                .forEach(ruleset -> blank.getItems()
                        .add(Controls.item(
                                ruleset.title(), () -> desk.openActions().openBuiltIn(Preset.defaults(ruleset)))));
        Menu recent = new Menu("Open _recent");
        Menu export = new Menu("_Export");
        export.getItems().setAll(new ExportMenu(desk, actions, dialogs).items(true));
        getItems()
                .addAll(
                        gallery,
                        blank,
                        open,
                        recent,
                        new SeparatorMenuItem(),
                        save,
                        actions.onDocument("Save _as…", "Shortcut+Shift+S", desk.saveActions()::saveAs),
                        actions.onDocument(
                                "Re_vert to saved",
                                "",
                                document -> !document.preset()
                                        .equals(document.saved().preset()),
                                Document::revert),
                        actions.onDocument(
                                "Ear_lier saves…",
                                "",
                                document -> document.file().isPresent(),
                                document -> VersionsForm.show(desk, dialogs, document)),
                        new SeparatorMenuItem(),
                        imports(desk, actions, new SheetImportActions(desk, dialogs)),
                        export,
                        new SeparatorMenuItem(),
                        actions.onDocument("_Close tab", "Shortcut+W", desk.saveActions()::close),
                        actions.item("_Quit", "Shortcut+Q", quit));
        setOnShowing(event -> {
            recent.getItems()
                    .setAll(desk.preferences().recent().stream()
                            .map(path -> Controls.item(
                                    path.toString(), () -> desk.openActions().open(path)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
            recent.getItems()
                    .addAll(new SeparatorMenuItem(), Controls.item("Clear this list", desk.preferences()::clearRecent));
        });
    }

    private static Menu imports(Desk desk, MenuActions actions, SheetImportActions sheetImports) {
        Menu remove = new Menu("Re_move an overlay");
        GameFileActions games = new GameFileActions(desk, sheetImports.dialogs());
        Menu menu = new Menu(
                "_Import",
                null,
                actions.item(
                        "A _game's file: script, 2DA, module, INI or characters…",
                        "Shortcut+Shift+I",
                        games::chooseFile),
                actions.item("A module's source _folder…", "", games::chooseFolder),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "_Rows from a file…",
                        "Shortcut+I",
                        document -> sheetImports.rows(document, Optional.empty(), false)),
                actions.onDocument(
                        "Rows from the _clipboard…",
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
            remove.getItems().clear();
            desk.workspace()
                    .active()
                    .ifPresent(document -> document.preset()
                            .overlays()
                            .forEach(overlay -> remove.getItems()
                                    .add(Controls.item(
                                            overlay.name(),
                                            () -> document.edit(
                                                    "remove overlay",
                                                    document.preset().without(overlay))))));
            remove.setDisable(remove.getItems().isEmpty());
        });
        return menu;
    }
}
