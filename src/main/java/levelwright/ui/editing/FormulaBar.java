package levelwright.ui.editing;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Group;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellRange;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.settings.field.ValueBinding;
import levelwright.ui.settings.field.ValueField;

/** Shows the selected cell's formula or constant, takes a new one, and offers the likeliest thing to do with the selection. */
public final class FormulaBar extends VBox {
    private final Label place = Controls.label("", "heading", "cell-name");
    private final Label error = Controls.paragraph("", "error-text");
    private final Button action = Controls.button("", () -> {}, Styles.SMALL);
    private final ValueField field;
    /** The refused texts that were left behind in other cells, by their sheet and cell. */
    private final Map<List<String>, String> refused = new LinkedHashMap<>();

    private Optional<EditableSheet> edits = Optional.empty();
    private Position cell = new Position(0, 0);
    private String view = "";
    private String entry = "";

    /** {@code done} runs after Enter or Esc, to give the focus back. */
    public FormulaBar(Runnable done) {
        getStyleClass().add("formula-bar");
        field = Controls.growing(new ValueField(new Binding(), this::showError));
        field.setId("formula-bar");
        field.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if ((event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) && !field.isPending()) {
                done.run();
            }
        });
        action.setId("sheet-action");
        Controls.setTextOrHide(error, "");
        getChildren().addAll(Controls.row("list-buttons", Controls.fullWidth(place), field, action), error);
    }

    /** With no sheet in sight, it takes no room. */
    public void show(Optional<EditableSheet> shown, Optional<CellRange> selected, Optional<Position> focus) {
        edits = shown.filter(sheet -> focus.isPresent() && focus.get().column() < sheet.typedColumns());
        Controls.setShown(this, edits.isPresent());
        if (edits.isEmpty()) {
            return;
        }
        EditableSheet sheet = edits.orElseThrow();
        cell = focus.orElseThrow();
        String now = sheet.entry(cell);
        List<String> left = List.of(view, place.getText());
        List<String> here = List.of(sheet.view(), sheet.name(cell));
        if (!here.equals(left) && field.isPending()) {
            refused.put(left, field.getText());
        }
        if (!now.equals(entry) || !here.equals(left)) {
            entry = now;
            view = sheet.view();
            place.setText(sheet.name(cell));
            String typed = refused.remove(here);
            field.restore();
            if (typed != null) {
                field.setText(typed);
                showError(
                        "This is what you typed, and the cell does not have it yet. Correct it and press Enter, or press Esc to drop it.");
            }
        }
        Supplier<Optional<SheetEditing.Action>> likeliest = () -> selected.stream()
                .flatMap(cells -> sheet.actions(cells).stream())
                .findFirst();
        Optional<SheetEditing.Action> first = likeliest.get();
        action.setText(first.map(SheetEditing.Action::title).orElse("Make a slider"));
        action.setDisable(first.isEmpty());
        action.setOnAction(event -> likeliest.get().ifPresent(sheet::run));
    }

    /** With no error of its own, the line says where a refused text is waiting. */
    private void showError(String own) {
        String waiting =
                refused.keySet().stream().map(at -> at.get(0) + "!" + at.get(1)).collect(joining(", "));
        String reminder = "What you typed into " + waiting + " could not be used. Select that cell to correct it.";
        Controls.setTextOrHide(error, own.isEmpty() && !waiting.isEmpty() ? reminder : own);
    }

    /** A formula needs more room than a cell has, so F2 and "=" go to the bar, as does any text typed over a formula. */
    public void listenTo(TableGrid grid) {
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (isVisible() && grid.isFocused() && event.getCode() == KeyCode.F2) {
                field.begin(field.getText());
                event.consume();
            }
        });
        grid.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            String starts = entry.startsWith("=") ? "[=\\p{L}']" : "=";
            if (isVisible()
                    && grid.isFocused()
                    && Controls.startsText(event)
                    && event.getCharacter().matches(starts)) {
                field.begin(event.getCharacter());
                event.consume();
            }
        });
    }

    private final class Binding implements ValueBinding {
        private final Scalar parameter = new FormulaParameter(
                new Group("", "").own("entry", "The selected cell's formula or value", ""), "", "=B2*2");

        @Override
        public Scalar parameter() {
            return parameter;
        }

        @Override
        public Value value() {
            return new Value.Text(entry);
        }

        @Override
        public void set(Value value) {
            edits.ifPresent(sheet -> {
                sheet.type(cell, parameter.text(value));
                entry = parameter.text(value);
            });
        }
    }
}
