package levelwright.ui.formula;

import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.FormulaParameter;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.formula.FormulaField;

/** One formula of a form: its label, its text with the formula bar's help, and under them its mistake. */
public final class FormulaLine extends VBox {
    private final Label label = Controls.fullWidth(new Label());
    private final FormulaField field;
    private final FormulaHints hints;
    private String before = "";

    /** {@code done} runs after Enter or Esc. */
    public FormulaLine(DocumentBinding binding, Runnable done) {
        FormulaEditorSupport editorSupport = binding.document()
                .preset()
                .ruleset()
                .capability(FormulaEditorSupport.class)
                .orElseThrow();
        field = new FormulaField(binding, (FormulaParameter) binding.parameter(), editorSupport);
        hints = new FormulaHints(field, editorSupport, this);
        label.setText(binding.parameter().label());
        label.setLabelFor(field.text());
        HBox mistake = Controls.row("formula-status", field.error(), Controls.fullWidth(field.quickFix()));
        field.error().visibleProperty().subscribe(mistaken -> Controls.setShown(mistake, mistaken));
        getChildren()
                .addAll(
                        Controls.row("formula-line", label, Controls.growing(field), field.helpButton()),
                        mistake,
                        hints);
        setMinHeight(USE_PREF_SIZE);
        field.setOnEnter(done);
        // Its hints must lie over the other lines of the form.
        field.text().focusedProperty().subscribe(focused -> {
            before = field.text().getText();
            setViewOrder(focused ? -1 : 0);
        });
        field.text().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                field.text().setText(before);
                done.run();
            }
        });
    }

    public void refresh(String title) {
        label.setText(title);
        field.refresh();
    }

    /** Takes the focus. What was typed replaces its text, unless that is empty. */
    public void begin(String typed) {
        field.text().requestFocus();
        if (!typed.isEmpty()) {
            field.text().setText(typed);
        }
        field.text().end();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        hints.hangFrom(getHeight());
    }
}
