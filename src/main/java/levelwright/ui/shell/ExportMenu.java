package levelwright.ui.shell;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import levelwright.model.View;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.Viewing;

/** The ways to take results out of the window. */
final class ExportMenu {
    private ExportMenu() {}

    static List<MenuItem> items(Desk desk, Actions actions, Dialogs dialogs, boolean withKeys) {
        return List.of(actions.onDocument(
                "Table as _CSV…", withKeys ? "Shortcut+E" : "", document -> csv(desk, dialogs, document)));
    }

    private static void csv(Desk desk, Dialogs dialogs, Document document) {
        Viewing viewing = document.viewing();
        List<View> views = document.preset().ruleset().views();
        ChoiceBox<String> view = new ChoiceBox<>(FXCollections.observableArrayList(
                views.stream().map(each -> each.heading().title()).toList()));
        view.getSelectionModel().select(views.indexOf(viewing.view()));
        VBox form = Parts.column("form", Parts.row("form-line", new Label("View"), view));
        CheckBox changes = new CheckBox("As the grid shows it: the change from the baseline");
        if (viewing.change().isPresent()) {
            changes.setSelected(true);
            form.getChildren().add(changes);
        }
        CsvOptions options = new CsvOptions(desk.memory().csv());
        form.getChildren().add(options);
        if (dialogs.form("Export a table as CSV", form, "Export…")) {
            View chosen = views.get(view.getSelectionModel().getSelectedIndex());
            desk.exporting()
                    .csv(
                            document.preset().name() + " " + chosen.id() + (changes.isSelected() ? " change" : ""),
                            changes.isSelected()
                                    ? viewing.table(chosen)
                                    : viewing.results().table(chosen),
                            options.chosen());
        }
    }
}
