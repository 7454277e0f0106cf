package levelwright.ui.menu;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.capability.BuiltOn;
import levelwright.ui.actions.OpenActions;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.session.PreferencesStore;

/** The File menu's ways to start a new preset or open an existing one. */
public record OpenMenuItems(
        PresetLibrary library, OpenActions openActions, PreferencesStore preferences, Dialogs dialogs) {
    void showGallery() {
        PresetGallery.choose(library, dialogs).ifPresent(openActions::openBuiltIn);
    }

    Menu defaults() {
        Menu menu = new Menu("New with the _defaults of");
        library.rulesets()
                .forEach(ruleset -> menu.getItems()
                        .add(Controls.item(ruleset.title(), () -> openActions.openBuiltIn(Preset.defaults(ruleset)))));
        return menu;
    }

    void fillRecent(Menu recent) {
        recent.getItems()
                .setAll(preferences.recent().stream()
                        .map(path -> Controls.item(path.toString(), () -> openActions.open(path)))
                        .toList());
        recent.setDisable(recent.getItems().isEmpty());
        recent.getItems().addAll(new SeparatorMenuItem(), Controls.item("Clear this list", preferences::clearRecent));
    }

    /** An item for each ruleset that is built on the document's. */
    List<MenuItem> carryOver(MenuActions actions, Document document) {
        return library.rulesets().stream()
                .filter(ruleset -> BuiltOn.rulesetIdsOf(ruleset)
                        .contains(document.preset().ruleset().id()))
                .map(ruleset -> actions.item(
                        "Carry over in_to " + ruleset.title(),
                        "",
                        () -> actions.run(active -> openActions.carryOver(active, ruleset))))
                .toList();
    }
}
