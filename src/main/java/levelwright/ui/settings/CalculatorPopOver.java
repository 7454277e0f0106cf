package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.model.Calculator;
import levelwright.model.Value;
import levelwright.ui.look.Parts;
import org.controlsfx.control.PopOver;

/** A calculator's inputs and its live answer, with a button that puts the answer into a setting. */
final class CalculatorPopOver {
    private CalculatorPopOver() {}

    static PopOver of(Calculator calculator, Consumer<Value> set) {
        LooseForm form = new LooseForm(calculator.inputs());
        Label reason = Parts.paragraph("", "faint");
        form.valuesProperty().subscribe(inputs -> {
            Calculator.Answer answer = calculator.work().apply(inputs);
            reason.setText("The result is " + answer.value() + ". " + answer.reason());
        });
        VBox content = Parts.column("pop-over-content", Parts.paragraph(calculator.title(), "heading"), form, reason);
        PopOver popOver = HelpPopOver.around(content);
        content.getChildren()
                .add(Parts.button(
                        "Use the result",
                        () -> {
                            set.accept(Value.of(calculator
                                    .work()
                                    .apply(form.valuesProperty().get())
                                    .value()));
                            popOver.hide();
                        },
                        Styles.ACCENT));
        return popOver;
    }
}
