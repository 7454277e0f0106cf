package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.Trial;
import levelwright.table.Step;
import levelwright.ui.controls.Controls;
import levelwright.ui.settings.field.StandaloneForm;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** A button that opens a trial: its inputs, and its result under the present settings. */
public final class TrialButton {
    private TrialButton() {}

    public static Button of(Trial trial, Supplier<Values> settings) {
        StandaloneForm form = new StandaloneForm(trial.inputs());
        GridPane result = Controls.styled(new GridPane(), "trial-result");
        Runnable roll = () -> {
            result.getChildren().clear();
            for (Step line :
                    trial.run().apply(settings.get(), form.valuesProperty().get())) {
                result.addRow(
                        result.getRowCount(),
                        Controls.fullWidth(new Label(line.title())),
                        Controls.fullWidth(Controls.label(line.outcome(), "heading")),
                        Controls.paragraph(line.working(), "faint"));
            }
        };
        form.valuesProperty().subscribe((was, now) -> roll.run());
        Button again = Controls.button(
                "Roll again",
                () -> {
                    Values inputs = form.valuesProperty().get();
                    form.valuesProperty()
                            .set(inputs.with(
                                    trial.seed(),
                                    new Value.Amount(trial.seed().next(inputs.exact(trial.seed()), true))));
                },
                Styles.ACCENT);
        VBox content = Controls.styled(
                Controls.column("pop-over-content", Controls.paragraph(trial.title(), "heading"), form, again, result),
                "trial");
        Button button = Controls.button("Try it", () -> {}, Styles.SMALL);
        button.setOnAction(event -> {
            roll.run();
            PopOver popOver = Theme.popOver(content);
            popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
            popOver.show(button);
        });
        return button;
    }
}
