package levelwright.ui.shell;

import java.util.Optional;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.analysis.Change;
import levelwright.ui.dialogs.PresetChoices;
import levelwright.ui.state.Desk;
import levelwright.ui.state.SideBySide;

/** The Compare menu: the baseline, how changes from it are shown, and several presets side by side. */
final class CompareMenu extends Menu {
    private final Desk desk;
    private final Actions actions;

    CompareMenu(Desk desk, Actions actions) {
        super("_Compare");
        this.desk = desk;
        this.actions = actions;
        Menu baseline = new Menu("_Baseline");
        getItems()
                .addAll(
                        actions.onDocument(
                                "_Pin the current settings",
                                "Shortcut+P",
                                document -> document.viewing()
                                        .compareWith(document.viewing().pin())),
                        baseline,
                        new SeparatorMenuItem(),
                        way("Show _values", "Shortcut+1", Optional.empty()),
                        way("Show the _difference", "Shortcut+2", Optional.of(Change.DIFFERENCE)),
                        way("Show the p_ercentage", "Shortcut+3", Optional.of(Change.PERCENTAGE)),
                        new SeparatorMenuItem(),
                        actions.onDocument("_Side by side", "Shortcut+B", document -> {
                            SideBySide several = document.viewing().sideBySide();
                            several.setOpen(!several.isOpen());
                        }));
        setOnShowing(event -> fillBaselines(baseline.getItems()));
        actions.follow(active -> baseline.setDisable(active.isEmpty()));
    }

    void fillBaselines(ObservableList<MenuItem> items) {
        items.clear();
        actions.run(document -> items.setAll(PresetChoices.baselines(desk, document)));
    }

    private MenuItem way(String text, String keys, Optional<Change> way) {
        return actions.onDocument(
                text,
                keys,
                document -> document.viewing().baseline().isPresent(),
                document -> document.viewing().showChange(way));
    }
}
