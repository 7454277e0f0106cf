package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
import levelwright.ruleset.capability.SheetEditing;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a solve may move, each with a tick box. The unlocked ones come first, ticked. For a workbook's cells, the
 * typed numbers that they rest on come first, and a column of them has one box.
 */
final class VariableList extends VBox {
    private record Choice(String label, List<SearchVariable> variables, BooleanProperty tick) {
        Choice(String label, List<SearchVariable> variables, boolean ticked) {
            this(label, variables, new SimpleBooleanProperty(ticked));
        }
    }

    private final ObservableList<Choice> choices = FXCollections.observableArrayList();

    /** {@code remembered} holds, by setting, what was ticked or unticked the last time, and is kept up to date. */
    VariableList(
            Document document,
            Optional<List<SheetEditing.Inputs>> inputs,
            Map<String, Boolean> remembered,
            Runnable changed) {
        choices.setAll(inputs.isPresent() ? typedNumbers(document, inputs.get()) : settings(document, remembered));
        choices.forEach(choice -> choice.tick().subscribe((was, now) -> changed.run()));
        FilteredList<Choice> found = choices.filtered(choice -> true);
        ListView<Choice> list = Controls.growing(Controls.styled(new ListView<>(found), "entries"));
        list.setId("may-move");
        list.setAccessibleText("Settings that the solver may change; Space ticks one");
        list.setFixedCellSize(24);
        list.setPrefHeight(150);
        list.setPlaceholder(Controls.label("No setting matches.", "faint"));
        list.setCellFactory(view -> new VariableCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                Optional.ofNullable(list.getFocusModel().getFocusedItem())
                        .map(Choice::tick)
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
        TextField search = new LineField();
        search.setId("find-variable");
        search.setPromptText("Find a setting…");
        search.textProperty()
                .subscribe((was, text) ->
                        found.setPredicate(choice -> Names.fold(choice.label()).contains(Names.fold(text))));
        getStyleClass().add("aims");
        String heading = inputs.isPresent() ? "What may move, nearest first" : "Settings that the solver may change";
        getChildren().addAll(Controls.label(heading, "heading"), search, list);
    }

    private static List<Choice> settings(Document document, Map<String, Boolean> remembered) {
        Settings settings = document.settings();
        List<Choice> all = new ArrayList<>();
        for (SearchVariable variable : offered(document)) {
            boolean unlocked = document.locks().isUnlocked(variable.address(), settings);
            Choice choice =
                    new Choice(variable.label(), List.of(variable), remembered.getOrDefault(variable.path(), unlocked));
            choice.tick().subscribe((was, now) -> remembered.put(variable.path(), now));
            all.add(choice);
        }
        all.sort(Comparator.comparing(choice -> !choice.tick().get()));
        return all;
    }

    /**
     * The results' own nearest input starts ticked, since it moves nothing before them. If they have none, the unlocked sliders
     * that they rest on do. No tick is remembered, because the next target may be for other rows.
     */
    private static List<Choice> typedNumbers(Document document, List<SheetEditing.Inputs> inputs) {
        Settings settings = document.settings();
        List<SearchVariable> sliders = offered(document);
        Set<String> unlocked = document.locks().unlocked(settings).stream()
                .map(SearchVariable::path)
                .collect(Collectors.toSet());
        boolean hasOwn = inputs.stream().anyMatch(SheetEditing.Inputs::perResult);
        Set<String> listed = new HashSet<>();
        List<Choice> all = new ArrayList<>();
        for (SheetEditing.Inputs each : inputs) {
            List<SearchVariable> variables = each.settings().stream()
                    .flatMap(address -> SearchVariable.of(address, settings.values()).stream())
                    .toList();
            variables.forEach(variable -> listed.add(variable.path()));
            all.add(new Choice(
                    each.title(),
                    variables,
                    hasOwn ? all.isEmpty() : unlocked.contains(variables.get(0).path())));
        }
        // A second target, or a check, may need another slider.
        sliders.stream()
                .filter(slider -> !listed.contains(slider.path()))
                .forEach(slider -> all.add(new Choice(slider.label(), List.of(slider), false)));
        // Whatever starts ticked must be in sight.
        all.sort(Comparator.comparing(choice -> !choice.tick().get()));
        return all;
    }

    private static List<SearchVariable> offered(Document document) {
        return document.locks().variables(document.settings()).stream()
                .filter(variable -> variable.address().parameter().info().origin() != Origin.DISPLAY)
                .toList();
    }

    List<SearchVariable> ticked() {
        return choices.stream()
                .filter(choice -> choice.tick().get())
                .flatMap(choice -> choice.variables().stream())
                .toList();
    }

    void tickOnly(Aim aim) {
        Predicate<Choice> moves = choice -> aim.limits().stream()
                .anyMatch(limit -> limit.address()
                        .parameter()
                        .id()
                        .equals(choice.variables().get(0).path()));
        choices.forEach(choice -> choice.tick().set(moves.test(choice)));
        FXCollections.sort(choices, Comparator.comparing(moves.negate()::test));
    }

    private static final class VariableCell extends ListCell<Choice> {
        @Override
        protected void updateItem(@Nullable Choice choice, boolean empty) {
            super.updateItem(choice, empty);
            setPrefWidth(0);
            setGraphic(null);
            if (choice != null && !empty) {
                CheckBox box = new CheckBox(choice.label());
                box.setMnemonicParsing(false);
                box.setFocusTraversable(false);
                box.selectedProperty().bindBidirectional(choice.tick());
                setAccessibleText(choice.label());
                setGraphic(box);
            }
        }
    }
}
