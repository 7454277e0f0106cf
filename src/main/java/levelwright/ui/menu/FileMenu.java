package levelwright.ui.menu;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.core.OperatingSystem;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ruleset.source.SourceProject;
import levelwright.ui.actions.SaveActions;
import levelwright.ui.document.Document;

/** The File menu. The toolbar repeats two of its items. */
public final class FileMenu extends Menu {
    final MenuItem gallery;

    final MenuItem save;

    public FileMenu(
            MenuActions actions,
            OpenMenuItems opening,
            SaveActions saveActions,
            VersionsForm versions,
            ImportMenu imports,
            ExportMenu exports,
            Runnable quit) {
        super("_File");
        gallery = actions.item("_New from the gallery…", "Shortcut+N", opening::showGallery);
        MenuItem open = actions.item("_Open…", "Shortcut+O", opening.openActions()::chooseAndOpen);
        save = actions.onDocument("_Save", "Shortcut+S", saveActions::save);
        Menu recent = new Menu("Open _recent");
        Menu export = new Menu("_Export");
        export.getItems().setAll(exports.items(true));
        getItems()
                .addAll(
                        gallery,
                        opening.defaults(),
                        open,
                        actions.item("Open an RPG _Maker project…", "", opening.openActions()::chooseAndOpenProject),
                        recent,
                        new SeparatorMenuItem(),
                        save,
                        actions.onDocument("Save _as…", "Shortcut+Shift+S", saveActions::saveAs),
                        actions.onDocument(
                                "Re_vert to saved",
                                "",
                                document -> !document.preset()
                                        .equals(document.saved().preset()),
                                Document::revert),
                        actions.item("Ear_lier versions…", "", () -> versions.show(actions.activeDocument())),
                        new SeparatorMenuItem(),
                        actions.forSource(SourceFile.class, "Reload the _workbook", exports.sourceActions()::reload),
                        actions.forSource(SourceProject.class, "Reload the _project", exports.sourceActions()::reload),
                        imports.create(),
                        export,
                        new SeparatorMenuItem(),
                        actions.onDocument("_Close tab", "Shortcut+W", saveActions::close),
                        // On macOS, Cmd+Q belongs to the application menu, which asks the window to close.
                        actions.item(
                                "_Quit", OperatingSystem.CURRENT == OperatingSystem.MACOS ? "" : "Shortcut+Q", quit));
        List<MenuItem> always = List.copyOf(getItems());
        setOnShowing(event -> {
            opening.fillRecent(recent);
            getItems().retainAll(always);
            actions.activeDocument()
                    .ifPresent(
                            document -> getItems().addAll(always.indexOf(open), opening.carryOver(actions, document)));
        });
    }
}
