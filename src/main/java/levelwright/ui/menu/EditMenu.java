package levelwright.ui.menu;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.formula.SimulationBar;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.results.ResultsPane;

/** The Edit menu. The toolbar repeats its undo and redo. */
public final class EditMenu extends Menu {
    final MenuItem undo;
    final MenuItem redo;

    public EditMenu(MenuActions actions, Dialogs dialogs) {
        super("_Edit");
        undo = history(actions, "Undo", "Shortcut+Z", Document::nextUndo, Document::undo);
        redo = history(actions, "Redo", "Shortcut+Shift+Z", Document::nextRedo, Document::redo);
        Menu simulations = new Menu("Add a si_mulation");
        actions.onUpdate(active -> {
            simulations.setDisable(active.isEmpty());
            if (active.isPresent() && simulations.getItems().isEmpty()) {
                simulations.getItems().setAll(SimulationBar.templates(active.get(), actions::run));
            }
        });
        getItems()
                .addAll(
                        undo,
                        redo,
                        new SeparatorMenuItem(),
                        actions.onGrid("_Copy cells", "Shortcut+C", grid -> grid.copy(false)),
                        actions.onGrid("Copy with _headers", "Shortcut+Shift+C", grid -> grid.copy(true)),
                        actions.onGrid("Select _all cells", "", TableGrid::selectAll),
                        new SeparatorMenuItem(),
                        actions.onDocument(
                                "Add a col_umn with a formula",
                                "",
                                document -> document.formulas().canAddColumn(),
                                document -> document.formulas().addColumn()),
                        simulations,
                        new SeparatorMenuItem(),
                        actions.onResults("_Find in the table", "Shortcut+F", ResultsPane::findInTable),
                        actions.onResults(
                                "F_ilter by the selected column…", "Shortcut+Shift+L", ResultsPane::filterTable),
                        actions.onPane(
                                "Find a _setting",
                                "Shortcut+Shift+F",
                                pane -> pane.settings().focusSearch()),
                        actions.onDocument(
                                "_Name and description…", "F2", document -> PresetNameForm.edit(dialogs, document)));
    }

    private static MenuItem history(
            MenuActions actions,
            String verb,
            String keys,
            Function<Document, Optional<String>> next,
            Consumer<Document> action) {
        MenuItem item =
                actions.onDocument(verb, keys, document -> next.apply(document).isPresent(), action);
        item.setMnemonicParsing(false);
        actions.onUpdate(active -> item.setText(
                verb + active.flatMap(next).map(edit -> ": " + edit).orElse("")));
        return item;
    }
}
