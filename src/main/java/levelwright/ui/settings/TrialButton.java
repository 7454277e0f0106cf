package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import levelwright.model.Step;
import levelwright.model.Trial;
import levelwright.model.Value;
import levelwright.model.Values;
import levelwright.ui.look.Parts;
import org.controlsfx.control.PopOver;

/** A button that opens a trial: its inputs, and its result under the present settings. */
public final class TrialButton {
    private TrialButton() {}

    public static Button of(Trial trial, Supplier<Values> settings) {
        LooseForm form = new LooseForm(trial.inputs());
        GridPane result = Parts.styled(new GridPane(), "trial-result");
        Runnable roll = () -> {
            result.getChildren().clear();
            for (Step line :
                    trial.run().apply(settings.get(), form.valuesProperty().get())) {
                result.addRow(
                        result.getRowCount(),
                        Parts.unsqueezed(new Label(line.title())),
                        Parts.unsqueezed(Parts.label(line.outcome(), "heading")),
                        Parts.paragraph(line.working(), "faint"));
            }
        };
        form.valuesProperty().subscribe((was, now) -> roll.run());
        Button again = Parts.button(
                "Roll with the next seed",
                () -> {
                    Values inputs = form.valuesProperty().get();
                    form.valuesProperty()
                            .set(inputs.with(
                                    trial.seed(),
                                    new Value.Amount(trial.seed().next(inputs.exact(trial.seed()), true))));
                },
                Styles.ACCENT);
        VBox content = Parts.styled(
                Parts.column("pop-over-content", Parts.paragraph(trial.title(), "heading"), form, again, result),
                "trial");
        Button button = Parts.button("Try it", () -> {}, Styles.SMALL);
        button.setOnAction(event -> {
            roll.run();
            PopOver popOver = HelpPopOver.around(content);
            popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
            popOver.show(button);
        });
        return button;
    }
}
