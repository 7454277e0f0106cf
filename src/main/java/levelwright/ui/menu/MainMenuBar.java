package levelwright.ui.menu;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.help.HelpPages;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.session.PreferencesStore;
import levelwright.ui.theme.Theme;

/**
 * The menu bar. The longer menus have classes of their own. It stays in the window on macOS too: there, JavaFX 21 gives
 * a shortcut to the window and then to the system's menu bar, so Cmd+Z would undo twice, even from a dialog.
 */
public final class MainMenuBar extends MenuBar {
    final FileMenu file;
    final EditMenu edit;
    final CompareMenu compare;
    final SolveMenu solve;

    public MainMenuBar(
            MenuActions actions,
            FileMenu file,
            EditMenu edit,
            BaselineMenuItems baselines,
            Theme theme,
            PreferencesStore preferences,
            HelpPages help) {
        this.file = file;
        this.edit = edit;
        compare = new CompareMenu(baselines, actions);
        solve = new SolveMenu(actions);
        getMenus().addAll(file, edit, view(actions, theme, preferences), help(actions, help));
    }

    private static Menu view(MenuActions actions, Theme theme, PreferencesStore preferences) {
        CheckMenuItem dark = new CheckMenuItem("_Dark theme");
        dark.setAccelerator(KeyCombination.keyCombination("Shortcut+Shift+D"));
        dark.setSelected(preferences.isDark());
        dark.selectedProperty().subscribe((was, on) -> {
            theme.useDark(on);
            preferences.useDark(on);
        });
        return new Menu(
                "_View",
                null,
                actions.onDocument(
                        "_Next view",
                        "Shortcut+Page Down",
                        document -> document.viewModel().cycle(1)),
                actions.onDocument(
                        "_Previous view",
                        "Shortcut+Page Up",
                        document -> document.viewModel().cycle(-1)),
                actions.onResults("Go to the _table", "Shortcut+T", ResultsPane::focusTable),
                actions.onPane(
                        "Go to the _sliders",
                        "Shortcut+L",
                        pane -> pane.settings().focusFirstSlider()),
                new SeparatorMenuItem(),
                actions.onGrid("Zoom _in", "Shortcut+Equals", grid -> grid.zoom(1)),
                actions.onGrid("Zoom _out", "Shortcut+Minus", grid -> grid.zoom(-1)),
                actions.onGrid("_Usual size", "Shortcut+0", TableGrid::resetZoom),
                actions.onGrid("_Fit the whole table", "Shortcut+9", TableGrid::toggleOverview),
                new SeparatorMenuItem(),
                dark);
    }

    private Menu help(MenuActions actions, HelpPages help) {
        return new Menu(
                "_Help",
                null,
                actions.item("_Manual", "", help::firstPage),
                actions.item("Help for this _view", "F1", () -> help.manualFor(actions.activeDocument())),
                actions.item(
                        "_Keys and tips",
                        "Shift+F1",
                        () -> help.keys(Stream.of(getMenus(), solve.getItems(), compare.getItems())
                                .flatMap(List::stream))),
                actions.item("Show the _log", "", help::showLog),
                actions.item("_About Levelwright", "", help::about));
    }
}
