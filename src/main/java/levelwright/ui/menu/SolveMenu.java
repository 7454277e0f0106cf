package levelwright.ui.menu;

import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.core.Lists;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ui.controls.Controls;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.tuning.TuningActions;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The toolbar's Solve button: the ruleset's ready-made solves, then what can be asked about the selected number. */
final class SolveMenu extends MenuButton {
    SolveMenu(MenuActions actions) {
        super("_Solve", new FontIcon(Feather.TARGET));
        setId("solve");
        // These stay in the menu, since their shortcuts must work while it is closed.
        List<MenuItem> commands = List.of(
                actions.onPane(
                        "Solve for the selected number…",
                        "Shortcut+G",
                        pane -> pane.withSelectedCell(TuningActions::solve)),
                actions.onPane(
                        "What moves the selected number…",
                        "Shortcut+M",
                        pane -> pane.withSelectedCell(TuningActions::sensitivity)),
                new SeparatorMenuItem(),
                actions.onResults("Add a check…", "Shortcut+K", ResultsPane::addCheck),
                actions.onResults("Show the checks and tips", "Shortcut+Shift+K", ResultsPane::toggleChecks));
        getItems().setAll(commands);
        setOnShowing(event -> {
            getItems().retainAll(commands);
            List<MenuItem> goals = actions.activeDocument().stream()
                    .flatMap(document -> GoalProvider.goalsOf(document.settings()).stream())
                    .map(goal -> Controls.item(
                            goal.title() + "…",
                            () -> actions.runOnPane(pane -> pane.tuning().solve(goal))))
                    .toList();
            if (!goals.isEmpty()) {
                getItems().addAll(0, Lists.concat(goals, List.of(new SeparatorMenuItem())));
            }
        });
    }
}
