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
import levelwright.analysis.Dial;
import levelwright.analysis.sensitivity.Swing;
import levelwright.model.Format;
import levelwright.ui.look.Parts;

/** The settings that move a cell most, as bars to both sides of its present value. A click picks one to sweep. */
final class Tornado extends VBox {
    private static final int MOST = 40;
    private static final double HALF = 105;
    private static final double LONGEST_BAR = HALF - 2;
    private static final double BAR = 12;

    void show(List<Swing> swings, Format format, Consumer<Dial> pick) {
        List<Swing> moving =
                swings.stream().filter(swing -> swing.size() > 0).limit(MOST).toList();
        double widest = moving.stream()
                .flatMap(Swing::turns)
                .flatMapToDouble(turn -> turn.change().stream())
                .map(Math::abs)
                .max()
                .orElse(1);
        getChildren()
                .setAll(moving.stream()
                        .map(swing -> line(swing, format, widest, pick))
                        .toList());
        getChildren()
                .add(Parts.paragraph(
                        moving.isEmpty()
                                ? "No setting moves it over this distance."
                                : swings.size() > moving.size()
                                                && swings.get(moving.size()).size() > 0
                                        ? "The other settings move it less."
                                        : "No other setting moves it over this distance.",
                        "faint"));
    }

    private static Button line(Swing swing, Format format, double widest, Consumer<Dial> pick) {
        Label name = Parts.paragraph(swing.dial().label());
        name.setPrefWidth(180);
        name.setMaxWidth(180);
        Region axis = Parts.styled(new Region(), "tornado-axis");
        axis.setPrefSize(1, 2 * BAR + 6);
        axis.relocate(HALF, -2);
        Pane bars = new Pane(axis);
        bars.setMinSize(2 * HALF, 2 * BAR + 2);
        swing.down().ifPresent(turn -> bar(bars, turn, 0, format, widest));
        swing.up().ifPresent(turn -> bar(bars, turn, 1, format, widest));
        Button button = Parts.styled(
                new Button("", Parts.row("why-title", name, bars)), "headline", "change-line", "tornado-line");
        button.setAccessibleText(swing.dial().label() + " is "
                + swing.dial().show(swing.dial().present()) + "."
                + swing.turns()
                        .map(turn -> "\nAt " + swing.dial().show(turn.to()) + ": " + words(turn, format))
                        .collect(joining()));
        Parts.hinted(button);
        button.setOnAction(event -> pick.accept(swing.dial()));
        return button;
    }

    /** The bar for "down" is always the upper one, so its colour is not all that tells it. */
    private static void bar(Pane bars, Swing.Turn turn, int place, Format format, double widest) {
        double change = turn.change().orElse(widest);
        double length = change == 0 ? 0 : Math.max(1, Math.rint(LONGEST_BAR * Math.abs(change) / widest));
        Region bar = Parts.styled(new Region(), place == 0 ? "tornado-down" : "tornado-up");
        bar.setPrefSize(length, BAR);
        bar.relocate(change < 0 ? HALF - length : HALF + 1, place * (BAR + 2));
        Label figure = Parts.label(words(turn, format), "tornado-figure");
        figure.setPrefWidth(HALF - 4);
        // It stands across the axis from its bar, where there is always room.
        figure.setAlignment(change < 0 ? Pos.CENTER_LEFT : Pos.CENTER_RIGHT);
        figure.relocate(change < 0 ? HALF + 4 : 0, place * (BAR + 2) - 1);
        bars.getChildren().addAll(bar, figure);
    }

    private static String words(Swing.Turn turn, Format format) {
        return turn.change().isPresent()
                ? format.ofDifferences().showChange(turn.change().getAsDouble())
                : turn.result().show(format).isEmpty() ? "empty" : turn.result().show(format);
    }
}
