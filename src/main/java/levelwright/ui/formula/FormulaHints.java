package levelwright.ui.formula;

import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.settings.formula.FormulaField;

/** The completions of a formula that is being typed, and a line on the function at its caret. They hang over whatever is below it. */
final class FormulaHints extends VBox {
    private final FormulaField field;

    /** {@code owner} holds them unmanaged, and calls {@link #hangFrom} when it lays itself out. */
    FormulaHints(FormulaField field, FormulaEditorSupport editorSupport, Region owner) {
        this.field = field;
        Label help = Controls.paragraph("", "function-help");
        getStyleClass().add("formula-hints");
        getChildren().addAll(field.completions(), help);
        setManaged(false);
        owner.setViewOrder(-1);
        TextArea text = field.text();
        Runnable showHelp = () -> {
            boolean typing =
                    text.getScene() != null && text.equals(text.getScene().getFocusOwner());
            Controls.setTextOrHide(
                    help,
                    typing
                            ? editorSupport
                                    .helpAt(text.getText(), Math.min(text.getLength(), text.getCaretPosition()))
                                    .orElse("")
                            : "");
            owner.requestLayout();
        };
        text.caretPositionProperty().subscribe(showHelp);
        text.focusedProperty().subscribe(showHelp);
        field.completions().needsLayoutProperty().subscribe((was, now) -> owner.requestLayout());
        showHelp.run();
    }

    void hangFrom(double top) {
        double width = Math.max(field.getWidth(), 260);
        resizeRelocate(field.getParent().getLayoutX() + field.getLayoutX(), top, width, prefHeight(width));
    }
}
