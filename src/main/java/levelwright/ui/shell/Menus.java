package levelwright.ui.shell;

import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.help.HelpPages;
import levelwright.ui.look.Theme;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Memory;
import levelwright.ui.tuning.Tuning;

/** The menu bar. The longer menus have classes of their own. */
final class Menus extends MenuBar {
    final FileMenu file;
    final EditMenu edit;
    final CompareMenu compare;
    final MenuItem solve;

    Menus(Desk desk, Actions actions, Dialogs dialogs, Theme theme, HelpPages help, Runnable quit) {
        file = new FileMenu(desk, actions, dialogs, quit);
        edit = new EditMenu(actions, dialogs);
        compare = new CompareMenu(desk, actions);
        solve = actions.onPane("_Solve for a value…", "Shortcut+G", pane -> pane.askOfSelected(Tuning::solve));
        getMenus()
                .addAll(file, edit, view(actions, theme, desk.memory()), compare, tools(actions), help(actions, help));
        setUseSystemMenuBar(true);
    }

    private static Menu view(Actions actions, Theme theme, Memory memory) {
        CheckMenuItem dark = new CheckMenuItem("_Dark theme");
        dark.setAccelerator(KeyCombination.keyCombination("Shortcut+D"));
        dark.setSelected(memory.isDark());
        dark.selectedProperty().subscribe((was, on) -> {
            theme.useDark(on);
            memory.useDark(on);
        });
        return new Menu(
                "_View",
                null,
                actions.onDocument(
                        "_Next view",
                        "Shortcut+Page Down",
                        document -> document.viewing().cycle(1)),
                actions.onDocument(
                        "_Previous view",
                        "Shortcut+Page Up",
                        document -> document.viewing().cycle(-1)),
                actions.onPane(
                        "Go to the _table", "Shortcut+T", pane -> pane.results().focusTable()),
                actions.onPane(
                        "Go to the _sliders",
                        "Shortcut+L",
                        pane -> pane.settings().focusFirstSlider()),
                new SeparatorMenuItem(),
                actions.onPane(
                        "Zoom _in", "Shortcut+Equals", pane -> pane.grid().zoom(1)),
                actions.onPane(
                        "Zoom _out", "Shortcut+Minus", pane -> pane.grid().zoom(-1)),
                actions.onPane("_Usual size", "Shortcut+0", pane -> pane.grid().resetZoom()),
                actions.onPane(
                        "_Fit the whole table",
                        "Shortcut+9",
                        pane -> pane.grid().toggleOverview()),
                new SeparatorMenuItem(),
                dark);
    }

    private Menu tools(Actions actions) {
        return new Menu(
                "_Tools",
                null,
                solve,
                actions.onPane(
                        "What _moves this number…", "Shortcut+M", pane -> pane.askOfSelected(Tuning::sensitivity)),
                new SeparatorMenuItem(),
                actions.onPane(
                        "_Add a check…", "Shortcut+K", pane -> pane.results().addCheck()),
                actions.onPane(
                        "Show the _checks and tips",
                        "Shortcut+Shift+K",
                        pane -> pane.results().toggleChecks()));
    }

    private Menu help(Actions actions, HelpPages help) {
        return new Menu(
                "_Help",
                null,
                actions.item("_Manual", "F1", () -> help.manual("tutorial")),
                actions.item("_Keys and tips", "Shift+F1", () -> help.keys(getMenus())),
                actions.item("_About Levelwright", "", help::about));
    }
}
