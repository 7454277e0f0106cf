package levelwright.ui.tuning;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import levelwright.analysis.SearchVariable;
import levelwright.core.Names;
import levelwright.parameter.Origin;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Aim;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import org.jspecify.annotations.Nullable;

/** The settings that a solve may move, each with a tick box. The unlocked ones come first, ticked. */
final class VariableList extends VBox {
    private final Map<SearchVariable, BooleanProperty> ticks = new LinkedHashMap<>();

    private final ObservableList<SearchVariable> variables = FXCollections.observableArrayList();

    VariableList(Document document, Map<String, Boolean> remembered, Runnable changed) {
        Settings settings = document.settings();
        Predicate<SearchVariable> unlocked = variable ->
                remembered.getOrDefault(variable.path(), document.locks().isUnlocked(variable.address(), settings));
        document.locks().variables(settings).stream()
                .filter(variable -> variable.address().parameter().info().origin() != Origin.DISPLAY)
                .sorted(Comparator.comparing(unlocked.negate()::test))
                .forEach(variable -> {
                    BooleanProperty tick = new SimpleBooleanProperty(unlocked.test(variable));
                    tick.subscribe((was, now) -> {
                        remembered.put(variable.path(), now);
                        changed.run();
                    });
                    ticks.put(variable, tick);
                });
        variables.setAll(ticks.keySet());
        FilteredList<SearchVariable> found = variables.filtered(variable -> true);
        ListView<SearchVariable> list = Controls.growing(Controls.styled(new ListView<>(found), "entries"));
        list.setId("may-move");
        list.setAccessibleText("Settings that the solver may change; Space ticks one");
        list.setFixedCellSize(24);
        list.setPrefHeight(150);
        list.setPlaceholder(Controls.label("No setting matches.", "faint"));
        list.setCellFactory(view -> new VariableCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                Optional.ofNullable(list.getFocusModel().getFocusedItem())
                        .map(ticks::get)
                        .ifPresent(tick -> tick.set(!tick.get()));
            }
        });
        // A list keeps Enter for editing, but here it belongs to the dialog.
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                fireEvent(event.copyFor(this, this));
            }
        });
        TextField search = new TextField();
        search.setId("find-variable");
        search.setPromptText("Find a setting…");
        search.textProperty()
                .subscribe((was, text) -> found.setPredicate(
                        variable -> Names.fold(variable.label()).contains(Names.fold(text))));
        getStyleClass().add("aims");
        getChildren().addAll(search, list);
    }

    List<SearchVariable> ticked() {
        return ticks.entrySet().stream()
                .filter(each -> each.getValue().get())
                .map(Map.Entry::getKey)
                .toList();
    }

    void tickOnly(Aim aim) {
        Predicate<SearchVariable> moves = variable -> aim.limits().stream()
                .anyMatch(limit -> limit.address().parameter().id().equals(variable.path()));
        ticks.forEach((variable, tick) -> tick.set(moves.test(variable)));
        FXCollections.sort(variables, Comparator.comparing(moves.negate()::test));
    }

    private final class VariableCell extends ListCell<SearchVariable> {
        @Override
        protected void updateItem(@Nullable SearchVariable variable, boolean empty) {
            super.updateItem(variable, empty);
            setPrefWidth(0);
            setGraphic(null);
            if (variable != null && !empty) {
                CheckBox box = new CheckBox(variable.label());
                box.setMnemonicParsing(false);
                box.setFocusTraversable(false);
                box.selectedProperty().bindBidirectional(requireNonNull(ticks.get(variable)));
                setAccessibleText(variable.label());
                setGraphic(box);
            }
        }
    }
}
