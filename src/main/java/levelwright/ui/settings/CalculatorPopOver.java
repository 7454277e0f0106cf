package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.model.Calculator;
import levelwright.model.Scalar;
import levelwright.model.Value;
import levelwright.model.Values;
import levelwright.ui.look.Parts;
import org.controlsfx.control.PopOver;

/** A calculator's inputs and its live answer, with a button that puts the answer into a setting. */
final class CalculatorPopOver {
    private final Calculator calculator;
    private final List<SettingRow> rows = new ArrayList<>();
    private final Label reason = Parts.paragraph("", "faint");
    private final Button use = Parts.styled(new Button("Use the result"), Styles.ACCENT);
    private Values inputs;

    private CalculatorPopOver(Calculator calculator) {
        this.calculator = calculator;
        this.inputs = Values.defaults(calculator.inputs());
    }

    static PopOver of(Calculator calculator, Consumer<Value> set) {
        return new CalculatorPopOver(calculator).popOver(set);
    }

    private PopOver popOver(Consumer<Value> set) {
        VBox content = Parts.column("pop-over-content", Parts.paragraph(calculator.title(), "heading"));
        calculator.inputs().forEach(input -> rows.add(new SettingRow(new Input(input), false, List.of())));
        content.getChildren().addAll(new VBox(rows.toArray(Node[]::new)), reason, use);
        PopOver popOver = HelpPopOver.around(content);
        use.setId("use-answer");
        use.setOnAction(event -> {
            set.accept(Value.of(calculator.work().apply(inputs).value()));
            popOver.hide();
        });
        refresh();
        return popOver;
    }

    private void refresh() {
        Calculator.Answer answer = calculator.work().apply(inputs);
        rows.forEach(SettingRow::refresh);
        reason.setText("The result is " + answer.value() + ". " + answer.reason());
    }

    private final class Input implements Slot {
        private final Scalar parameter;

        Input(Scalar parameter) {
            this.parameter = parameter;
        }

        @Override
        public Scalar parameter() {
            return parameter;
        }

        @Override
        public Value value() {
            return inputs.get(parameter);
        }

        @Override
        public void set(Value value) {
            inputs = inputs.with(parameter, value);
            refresh();
        }
    }
}
