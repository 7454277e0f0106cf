package levelwright.ui.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import levelwright.ruleset.source.LinkedSource;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.tab.DocumentPane;
import org.kordamp.ikonli.Ikon;

/** Makes menu items and buttons that act on the tab in front, and keeps them enabled only when they can. */
public final class MenuActions {
    private final Workspace workspace;
    private final Prompts prompts;
    private final Stage stage;
    private final Function<Document, DocumentPane> panes;
    private final List<Runnable> updaters = new ArrayList<>();

    public MenuActions(Workspace workspace, Prompts prompts, Stage stage, Function<Document, DocumentPane> panes) {
        this.panes = panes;
        this.workspace = workspace;
        this.prompts = prompts;
        this.stage = stage;
    }

    /** An item that needs no document. The keys may be empty. */
    MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = new MenuItem(text);
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.keyCombination(keys));
        }
        item.setOnAction(event -> action.run());
        return item;
    }

    MenuItem onDocument(String text, String keys, Consumer<Document> action) {
        return onDocument(text, keys, document -> true, action);
    }

    MenuItem onDocument(String text, String keys, Predicate<Document> enabled, Consumer<Document> action) {
        MenuItem item = item(text, keys, () -> run(action));
        onUpdate(active -> item.setDisable(active.filter(enabled).isEmpty()));
        return item;
    }

    /** An item that is in sight only for a preset that is made from such a source: a workbook, or a project. */
    MenuItem forSource(Class<? extends LinkedSource> kind, String text, Consumer<Document> action) {
        MenuItem item = onDocument(text, "", action);
        onUpdate(active -> item.setVisible(
                active.flatMap(document -> document.preset().ruleset().capability(kind))
                        .isPresent()));
        return item;
    }

    MenuItem onPane(String text, String keys, Consumer<DocumentPane> action) {
        return onDocument(text, keys, document -> action.accept(panes.apply(document)));
    }

    MenuItem onGrid(String text, String keys, Consumer<TableGrid> action) {
        return onPane(text, keys, pane -> action.accept(pane.grid()));
    }

    MenuItem onResults(String text, String keys, Consumer<ResultsPane> action) {
        return onPane(text, keys, pane -> action.accept(pane.results()));
    }

    /** A toolbar button that does what a menu item does. */
    Button button(Ikon icon, MenuItem item) {
        Button button = Controls.iconButton(icon, "", item::fire);
        button.disableProperty().bind(item.disableProperty());
        button.setFocusTraversable(false);
        item.textProperty().subscribe(text -> {
            String name = item.isMnemonicParsing() ? text.replace("_", "") : text;
            button.setAccessibleText(name
                    + (item.getAccelerator() == null
                            ? ""
                            : "  (" + item.getAccelerator().getDisplayText() + ")"));
        });
        return button;
    }

    public void run(Consumer<Document> action) {
        if (commitTyping()) {
            workspace.active().ifPresent(action);
        }
    }

    Optional<Document> activeDocument() {
        return workspace.active();
    }

    void runOnPane(Consumer<DocumentPane> action) {
        run(document -> action.accept(panes.apply(document)));
    }

    /** Commits a value that was typed but not entered. If it is refused, the action must not run, or it would use the old value. */
    public boolean commitTyping() {
        if (pendingField().filter(field -> !field.commit()).isEmpty()) {
            return true;
        }
        prompts.warn("The marked field holds a value that cannot be used. Mend it, or press Esc in it to drop it.");
        return false;
    }

    public Optional<ValueField> pendingField() {
        return ValueField.pendingIn(stage.getScene());
    }

    void onUpdate(Consumer<Optional<Document>> updater) {
        updaters.add(() -> updater.accept(workspace.active()));
    }

    public void update() {
        updaters.forEach(Runnable::run);
    }
}
