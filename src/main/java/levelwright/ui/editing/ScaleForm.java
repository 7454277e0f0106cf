package levelwright.ui.editing;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.Dialogs;

/** Asks by how many percent some numbers change, and shows what the first of them becomes. */
final class ScaleForm {
    private final TextField percent = new LineField("10");
    private final CheckBox whole = new CheckBox("Round to whole numbers");
    private final Label example = Controls.paragraph("", "faint");
    private final BooleanProperty valid = new SimpleBooleanProperty();

    private ScaleForm(List<Rational> numbers) {
        percent.setId("scale-percent");
        percent.setPrefColumnCount(6);
        whole.setSelected(numbers.stream().allMatch(Rational::isWhole));
        Rational first = numbers.stream()
                .filter(number -> number.signum() != 0)
                .findFirst()
                .orElse(Rational.ZERO);
        percent.textProperty().subscribe(text -> preview(first));
        whole.setOnAction(event -> preview(first));
        example.setPrefWidth(380);
    }

    static Optional<UnaryOperator<Rational>> ask(Dialogs dialogs, List<Rational> numbers) {
        ScaleForm form = new ScaleForm(numbers);
        Label hint = Controls.label("−25 takes a quarter off", "faint");
        Node line = Controls.row("form-line", new Label("Change by"), form.percent, new Label("%"), hint);
        String title = "Scale " + Numbers.count(numbers.size(), "number", "numbers");
        boolean accepted =
                dialogs.form(title, Controls.column("form", line, form.whole, form.example), "Scale", form.valid);
        return accepted ? Optional.of(form.scaling()) : Optional.empty();
    }

    private void preview(Rational first) {
        try {
            example.setText(Numbers.fill(
                    "{} becomes {}.", first.toDouble(), scaling().apply(first).toDouble()));
            valid.set(true);
        } catch (BadInputException e) {
            example.setText(Controls.sentence(e.reason()));
            valid.set(false);
        }
        Controls.setErrorStyle(example, !valid.get());
    }

    /** Halves are rounded away from 0, as a spreadsheet's ROUND does. */
    private UnaryOperator<Rational> scaling() {
        Rational factor =
                Rational.ONE.plus(Format.PERCENT.read(percent.getText()).dividedBy(Rational.of(100)));
        boolean rounds = whole.isSelected();
        return number -> {
            Rational scaled = number.times(factor);
            return rounds
                    ? Rational.of(new BigDecimal(scaled.numerator())
                            .divide(new BigDecimal(scaled.denominator()), 0, RoundingMode.HALF_UP))
                    : scaled;
        };
    }
}
