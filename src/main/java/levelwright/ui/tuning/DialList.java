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
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import levelwright.analysis.Dial;
import levelwright.model.Names;
import levelwright.model.Origin;
import levelwright.model.Scalar;
import levelwright.model.Settings;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import org.jspecify.annotations.Nullable;

/** The settings that a solve may move, each with a tick box. The unlocked ones come first, ticked. */
final class DialList extends VBox {
    private final Map<Dial, BooleanProperty> ticks = new LinkedHashMap<>();

    DialList(Document document, Map<String, Boolean> remembered, Runnable changed) {
        Settings settings = document.settings();
        Predicate<Dial> unlocked =
                dial -> remembered.getOrDefault(dial.path(), document.locks().isUnlocked(dial.address(), settings));
        Dial.all(settings).stream()
                .filter(dial -> dial.address().parameter().about().origin() != Origin.DISPLAY)
                .sorted(Comparator.comparing(unlocked.negate()::test))
                .forEach(dial -> {
                    BooleanProperty tick = new SimpleBooleanProperty(unlocked.test(dial));
                    tick.subscribe((was, now) -> {
                        remembered.put(dial.path(), now);
                        changed.run();
                    });
                    ticks.put(dial, tick);
                });
        FilteredList<Dial> found =
                FXCollections.observableArrayList(ticks.keySet()).filtered(dial -> true);
        ListView<Dial> list = Parts.growing(Parts.styled(new ListView<>(found), "entries"));
        list.setId("may-move");
        list.setAccessibleText("Settings that may move; Space ticks one");
        list.setFixedCellSize(24);
        list.setPrefHeight(150);
        list.setPlaceholder(Parts.label("No setting matches.", "faint"));
        list.setCellFactory(view -> new DialCell());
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
        search.setId("find-dial");
        search.setPromptText("Find a setting…");
        search.textProperty()
                .subscribe((was, text) ->
                        found.setPredicate(dial -> Names.fold(dial.label()).contains(Names.fold(text))));
        getStyleClass().add("aims");
        getChildren().addAll(search, list);
    }

    List<Dial> ticked() {
        return ticks.entrySet().stream()
                .filter(each -> each.getValue().get())
                .map(Map.Entry::getKey)
                .toList();
    }

    void tickOnly(List<Scalar> parameters) {
        ticks.forEach(
                (dial, tick) -> tick.set(parameters.contains(dial.address().parameter())));
    }

    private final class DialCell extends ListCell<Dial> {
        @Override
        protected void updateItem(@Nullable Dial dial, boolean empty) {
            super.updateItem(dial, empty);
            setPrefWidth(0);
            setGraphic(null);
            if (dial != null && !empty) {
                CheckBox box = new CheckBox(dial.label());
                box.setMnemonicParsing(false);
                box.setFocusTraversable(false);
                box.selectedProperty().bindBidirectional(requireNonNull(ticks.get(dial)));
                setAccessibleText(dial.label());
                setGraphic(box);
            }
        }
    }
}
