package levelwright.ui.tuning;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.sensitivity.SensitivityResult;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;

/** The settings that move a cell most, as bars to both sides of its present value. A click picks one to sweep. */
final class TornadoChart extends VBox {
    private static final int MOST = 40;
    private static final double HALF = 105;
    private static final double LONGEST_BAR = HALF - 2;
    private static final double BAR = 12;

    void show(List<SensitivityResult> sensitivities, Format format, Consumer<SearchVariable> pick) {
        List<SensitivityResult> moving = sensitivities.stream()
                .filter(sensitivity -> sensitivity.size() > 0)
                .limit(MOST)
                .toList();
        double widest = moving.stream()
                .flatMap(SensitivityResult::variations)
                .flatMapToDouble(variation -> variation.change().stream())
                .map(Math::abs)
                .max()
                .orElse(1);
        getChildren()
                .setAll(moving.stream()
                        .map(sensitivity -> line(sensitivity, format, widest, pick))
                        .toList());
        getChildren()
                .add(Controls.paragraph(
                        moving.isEmpty()
                                ? "No setting moves it over this distance."
                                : sensitivities.size() > moving.size()
                                                && sensitivities
                                                                .get(moving.size())
                                                                .size()
                                                        > 0
                                        ? "The other settings move it less."
                                        : "No other setting moves it over this distance.",
                        "faint"));
    }

    private static Button line(
            SensitivityResult sensitivity, Format format, double widest, Consumer<SearchVariable> pick) {
        Label name = Controls.paragraph(sensitivity.variable().label());
        name.setPrefWidth(180);
        name.setMaxWidth(180);
        Region axis = Controls.styled(new Region(), "tornado-axis");
        axis.setPrefSize(1, 2 * BAR + 6);
        axis.relocate(HALF, -2);
        Pane bars = new Pane(axis);
        bars.setMinSize(2 * HALF, 2 * BAR + 2);
        sensitivity.down().ifPresent(variation -> bar(bars, variation, 0, format, widest));
        sensitivity.up().ifPresent(variation -> bar(bars, variation, 1, format, widest));
        Button button = Controls.styled(
                new Button("", Controls.row("why-title", name, bars)), "headline", "change-line", "tornado-line");
        button.setAccessibleText(sensitivity.variable().label() + " is "
                + sensitivity.variable().show(sensitivity.variable().present()) + "."
                + sensitivity
                        .variations()
                        .map(variation ->
                                "\nAt " + sensitivity.variable().show(variation.to()) + ": " + words(variation, format))
                        .collect(joining()));
        Controls.withTooltip(button);
        button.setOnAction(event -> pick.accept(sensitivity.variable()));
        return button;
    }

    /** The bar for "down" is always the upper one, so the two differ by more than colour. */
    private static void bar(Pane bars, SensitivityResult.Variation variation, int place, Format format, double widest) {
        // A cell that loses its number gets its word, and no bar.
        double change = variation.change().orElse(0);
        double length = change == 0 ? 0 : Math.max(1, Math.rint(LONGEST_BAR * Math.abs(change) / widest));
        Region bar = Controls.styled(new Region(), place == 0 ? "tornado-down" : "tornado-up");
        bar.setPrefSize(length, BAR);
        bar.relocate(change < 0 ? HALF - length : HALF + 1, place * (BAR + 2));
        Label figure = Controls.label(words(variation, format), "tornado-figure");
        figure.setPrefWidth(HALF - 4);
        // It stands across the axis from its bar, where there is always room.
        figure.setAlignment(change < 0 ? Pos.CENTER_LEFT : Pos.CENTER_RIGHT);
        figure.relocate(change < 0 ? HALF + 4 : 0, place * (BAR + 2) - 1);
        bars.getChildren().addAll(bar, figure);
    }

    private static String words(SensitivityResult.Variation variation, Format format) {
        return variation.change().isPresent()
                ? format.ofDifferences().showChange(variation.change().getAsDouble())
                : variation.result().show(format).isEmpty()
                        ? "empty"
                        : variation.result().show(format);
    }
}
