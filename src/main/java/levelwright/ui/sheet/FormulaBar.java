package levelwright.ui.sheet;

import atlantafx.base.theme.Styles;
import java.util.Optional;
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
import levelwright.table.CellReference;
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
    private Optional<SheetEdits> edits = Optional.empty();
    private CellReference cell = new CellReference("", "", "");
    private String entry = "";

    /** {@code done} runs after Enter or Esc, to give the focus back. */
    public FormulaBar(Runnable done) {
        getStyleClass().add("formula-bar");
        field = Controls.growing(new ValueField(new Binding(), text -> Controls.setTextOrHide(error, text)));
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
    public void show(Optional<SheetEdits> sheet, Optional<CellRange> selected, Optional<CellReference> focus) {
        Controls.setShown(this, sheet.isPresent() && selected.isPresent() && focus.isPresent());
        if (sheet.isEmpty() || selected.isEmpty() || focus.isEmpty()) {
            return;
        }
        edits = sheet;
        String now = sheet.get().entry(focus.get());
        if (!now.equals(entry) || !focus.get().equals(cell)) {
            cell = focus.get();
            entry = now;
            place.setText(cell.column() + cell.row());
            field.restore();
        }
        Optional<SheetEditing.Action> first =
                sheet.get().actions(selected.get()).stream().findFirst();
        action.setText(first.map(SheetEditing.Action::title).orElse("Make a slider"));
        action.setDisable(first.isEmpty());
        action.setOnAction(event ->
                sheet.get().actions(selected.get()).stream().findFirst().ifPresent(sheet.get()::run));
    }

    /** In a sheet, F2 goes to the bar, and so does typing anything but a number. Delete clears a cell. */
    public void listenTo(TableGrid grid) {
        grid.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isVisible() && grid.isFocused() && event.getCode() == KeyCode.F2) {
                field.begin(entry);
                event.consume();
            } else if (isVisible()
                    && grid.isFocused()
                    && (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)) {
                field.setText("");
                field.commit();
                event.consume();
            }
        });
        grid.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (isVisible()
                    && grid.isFocused()
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && event.getCharacter().matches("[=\\p{L}']")) {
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
