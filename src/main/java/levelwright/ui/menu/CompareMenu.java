package levelwright.ui.menu;

import java.util.Optional;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.analysis.compare.ChangeMode;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.document.SideBySideModel;

/** The Compare menu: the baseline, how changes from it are shown, and several presets side by side. */
final class CompareMenu extends Menu {
    private final BaselineMenuItems baselines;
    private final MenuActions actions;

    CompareMenu(BaselineMenuItems baselines, MenuActions actions) {
        super("_Compare");
        this.baselines = baselines;
        this.actions = actions;
        Menu baseline = new Menu("_Baseline");
        getItems()
                .addAll(
                        actions.onDocument(
                                "_Pin the current settings",
                                "Shortcut+P",
                                document -> document.viewModel()
                                        .compareWith(document.viewModel().pin())),
                        baseline,
                        new SeparatorMenuItem(),
                        way("Show _values", "Shortcut+1", Optional.empty()),
                        way("Show the _difference", "Shortcut+2", Optional.of(ChangeMode.DIFFERENCE)),
                        way("Show the p_ercentage", "Shortcut+3", Optional.of(ChangeMode.PERCENTAGE)),
                        new SeparatorMenuItem(),
                        actions.onDocument("_Side by side", "Shortcut+B", document -> {
                            SideBySideModel several = document.viewModel().sideBySide();
                            several.setOpen(!several.isOpen());
                        }));
        setOnShowing(event -> fillBaselines(baseline.getItems()));
        actions.onUpdate(active -> baseline.setDisable(active.isEmpty()));
    }

    void fillBaselines(ObservableList<MenuItem> items) {
        items.clear();
        actions.run(document -> items.setAll(baselines.baselines(document)));
    }

    private MenuItem way(String text, String keys, Optional<ChangeMode> mode) {
        return actions.onDocument(
                text,
                keys,
                document -> document.viewModel().baseline().isPresent(),
                document -> document.viewModel().setChangeMode(mode));
    }
}
