package levelwright.ui.settings.field;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.Calculator;
import levelwright.ui.controls.Controls;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** A calculator's inputs and its live answer, with a button that puts the answer into a setting. */
final class CalculatorPopOver {
    private CalculatorPopOver() {}

    static PopOver of(Calculator calculator, Consumer<Value> set) {
        StandaloneForm form = new StandaloneForm(calculator.inputs());
        Label reason = Controls.paragraph("", "faint");
        form.valuesProperty().subscribe(inputs -> {
            Calculator.Answer answer = calculator.calculate().apply(inputs);
            reason.setText("The result is " + answer.value() + ". " + answer.reason());
        });
        VBox content =
                Controls.column("pop-over-content", Controls.paragraph(calculator.title(), "heading"), form, reason);
        PopOver popOver = Theme.popOver(content);
        content.getChildren()
                .add(Controls.button(
                        "Use the result",
                        () -> {
                            set.accept(Value.of(calculator
                                    .calculate()
                                    .apply(form.valuesProperty().get())
                                    .value()));
                            popOver.hide();
                        },
                        Styles.ACCENT));
        return popOver;
    }
}
