package levelwright.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import levelwright.analysis.Change;
import levelwright.model.View;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.PresetChoices;
import levelwright.ui.grid.Grid;
import levelwright.ui.help.HelpPages;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Theme;
import levelwright.ui.settings.ValueField;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu bar, and the toolbar that repeats its most used items. */
final class Menus {
    private final Desk desk;
    private final Actions actions;
    private final Dialogs dialogs;
    private final Function<Document, DocumentPane> panes;
    private final FileMenu file;
    private final MenuItem undo;
    private final MenuItem redo;

    Menus(Desk desk, Actions actions, Dialogs dialogs, Function<Document, DocumentPane> panes, Runnable quit) {
        this.desk = desk;
        this.actions = actions;
        this.dialogs = dialogs;
        this.panes = panes;
        file = new FileMenu(desk, actions, dialogs, quit);
        undo = history("Undo", "Shortcut+Z", Document::nextUndo, Document::undo);
        redo = history("Redo", "Shortcut+Shift+Z", Document::nextRedo, Document::redo);
    }

    MenuBar bar(Theme theme, HelpPages help, String version) {
        MenuBar bar = new MenuBar(file, edit(), view(theme), compare(), tools());
        bar.getMenus()
                .add(new Menu(
                        "_Help",
                        null,
                        actions.item("_Manual", "F1", () -> help.manual("tutorial")),
                        actions.item("_Keys and tips", "Shift+F1", () -> help.keys(bar.getMenus())),
                        actions.item("_About Levelwright", "", () -> help.about(version))));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    HBox toolbar(DocumentTabs tabs) {
        MenuButton baseline = Parts.styled(new MenuButton("", new FontIcon(Feather.COLUMNS)), "baseline");
        baseline.setId("baseline");
        baseline.setMnemonicParsing(false);
        baseline.setOnShowing(event -> fillBaselines(baseline.getItems()));
        MenuButton export = new MenuButton("Export", new FontIcon(Feather.DOWNLOAD));
        export.setId("export");
        Button solve = Parts.button("Solve", () -> actions.run(this::solve));
        solve.setId("solve");
        solve.setGraphic(new FontIcon(Feather.TARGET));
        export.getItems().setAll(new ExportMenu(desk, actions, dialogs).items(false));
        Button saveButton = Parts.button("Save", file.save::fire);
        saveButton.setGraphic(new FontIcon(Feather.SAVE));
        actions.follow(active -> {
            baseline.setText(active.flatMap(document -> document.viewing().baseline())
                    .map(it -> "Baseline: " + it.name())
                    .orElse("Compare with"));
            Stream.of(baseline, export, saveButton, solve).forEach(control -> control.setDisable(active.isEmpty()));
        });
        return Parts.row(
                "toolbar",
                actions.button(Feather.PLUS, file.gallery),
                actions.button(Feather.FOLDER, file.open),
                Parts.growing(tabs),
                actions.button(Feather.CORNER_UP_LEFT, undo),
                actions.button(Feather.CORNER_UP_RIGHT, redo),
                saveButton,
                solve,
                Parts.unsqueezed(baseline),
                Parts.unsqueezed(export));
    }

    /** Keys that a focused control would otherwise keep for itself, and second keys for the same item. */
    void filterKeys(KeyEvent event) {
        if (!event.isShortcutDown() && !event.isControlDown()) {
            return;
        }
        boolean inText = event.getTarget() instanceof TextInputControl && !(event.getTarget() instanceof ValueField);
        switch (event.getCode()) {
            case Z, Y -> {
                if (inText) {
                    return;
                }
                actions.typing()
                        .ifPresentOrElse(
                                ValueField::restore,
                                (event.isShiftDown() || event.getCode() == KeyCode.Y ? redo : undo)::fire);
            }
            case TAB -> {
                // In a field of several lines, this is the key that leaves it.
                if (event.getTarget() instanceof TextArea) {
                    return;
                }
                actions.run(document -> desk.workspace().cycle(event.isShiftDown() ? -1 : 1));
            }
            case PAGE_UP, PAGE_DOWN ->
                actions.run(document -> cycleView(document, event.getCode() == KeyCode.PAGE_UP ? -1 : 1));
            case PLUS, ADD -> actions.run(document -> grid(document).zoom(1));
            case SUBTRACT -> actions.run(document -> grid(document).zoom(-1));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private Menu edit() {
        return new Menu(
                "_Edit",
                null,
                undo,
                redo,
                new SeparatorMenuItem(),
                actions.onDocument(
                        "_Copy cells", "Shortcut+C", document -> grid(document).copy(false)),
                actions.onDocument(
                        "Copy with _headers",
                        "Shortcut+Shift+C",
                        document -> grid(document).copy(true)),
                actions.onDocument(
                        "Select _all cells", "", document -> grid(document).selectAll()),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "_Find a setting",
                        "Shortcut+F",
                        document -> panes.apply(document).settings().focusSearch()),
                actions.onDocument("_Name and description…", "F2", document -> NameForm.edit(dialogs, document)));
    }

    private Menu view(Theme theme) {
        CheckMenuItem dark = new CheckMenuItem("_Dark theme");
        dark.setAccelerator(KeyCombination.keyCombination("Shortcut+D"));
        dark.setSelected(desk.memory().isDark());
        dark.selectedProperty().subscribe((was, on) -> {
            theme.useDark(on);
            desk.memory().useDark(on);
        });
        return new Menu(
                "_View",
                null,
                actions.onDocument("_Next view", "Shortcut+Page Down", document -> cycleView(document, 1)),
                actions.onDocument("_Previous view", "Shortcut+Page Up", document -> cycleView(document, -1)),
                actions.onDocument(
                        "Go to the _table",
                        "Shortcut+T",
                        document -> panes.apply(document).results().focusTable()),
                actions.onDocument(
                        "Go to the _sliders",
                        "Shortcut+L",
                        document -> panes.apply(document).settings().focusFirstSlider()),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "Zoom _in",
                        "Shortcut+Equals",
                        document -> grid(document).zoom(1)),
                actions.onDocument(
                        "Zoom _out",
                        "Shortcut+Minus",
                        document -> grid(document).zoom(-1)),
                actions.onDocument(
                        "_Usual size", "Shortcut+0", document -> grid(document).resetZoom()),
                actions.onDocument(
                        "_Fit the whole table",
                        "Shortcut+9",
                        document -> grid(document).toggleOverview()),
                new SeparatorMenuItem(),
                dark);
    }

    private Menu compare() {
        Menu baseline = new Menu("_Baseline");
        Predicate<Document> comparing =
                document -> document.viewing().baseline().isPresent();
        Menu menu = new Menu(
                "_Compare",
                null,
                actions.onDocument(
                        "_Pin the current settings",
                        "Shortcut+P",
                        document -> document.viewing().compareWith(PresetChoices.pin(document))),
                baseline,
                new SeparatorMenuItem(),
                actions.onDocument(
                        "Show _values",
                        "Shortcut+1",
                        comparing,
                        document -> document.viewing().showChange(Optional.empty())),
                actions.onDocument(
                        "Show the _difference",
                        "Shortcut+2",
                        comparing,
                        document -> document.viewing().showChange(Optional.of(Change.DIFFERENCE))),
                actions.onDocument(
                        "Show the p_ercentage",
                        "Shortcut+3",
                        comparing,
                        document -> document.viewing().showChange(Optional.of(Change.PERCENTAGE))));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        actions.onDocument(
                                "_Side by side",
                                "Shortcut+B",
                                document -> document.viewing()
                                        .sideBySide()
                                        .setOpen(
                                                !document.viewing().sideBySide().isOpen())));
        menu.setOnShowing(event -> fillBaselines(baseline.getItems()));
        actions.follow(active -> baseline.setDisable(active.isEmpty()));
        return menu;
    }

    private void solve(Document document) {
        document.viewing().selectedCell().ifPresent(panes.apply(document).tuning()::solve);
    }

    private Menu tools() {

        return new Menu(
                "_Tools",
                null,
                actions.onDocument("_Solve for a value…", "Shortcut+G", this::solve),
                actions.onDocument(
                        "What _moves this number…",
                        "Shortcut+M",
                        document -> document.viewing()
                                .selectedCell()
                                .ifPresent(panes.apply(document).tuning()::sensitivity)),
                new SeparatorMenuItem(),
                actions.onDocument(
                        "_Add a check…",
                        "Shortcut+K",
                        document -> panes.apply(document).results().addCheck()),
                actions.onDocument("Show the _checks and tips", "Shortcut+Shift+K", document -> {
                    BooleanProperty shown = panes.apply(document).tuning().checksShownProperty();
                    shown.set(!shown.get());
                }));
    }

    private void fillBaselines(ObservableList<MenuItem> items) {
        items.clear();
        actions.run(document -> items.setAll(PresetChoices.baselines(desk, document)));
    }

    private MenuItem history(
            String verb, String keys, Function<Document, Optional<String>> next, Consumer<Document> action) {
        MenuItem item =
                actions.onDocument(verb, keys, document -> next.apply(document).isPresent(), action);
        item.setMnemonicParsing(false);
        actions.follow(active -> item.setText(
                verb + active.flatMap(next).map(edit -> ": " + edit).orElse("")));
        return item;
    }

    private static void cycleView(Document document, int step) {
        List<View> views = document.preset().settings().views();
        document.viewing().sideBySide().setOpen(false);
        document.viewing()
                .show(views.get(Math.floorMod(views.indexOf(document.viewing().view()) + step, views.size()))
                        .id());
    }

    private Grid grid(Document document) {
        return panes.apply(document).results().grid();
    }
}
