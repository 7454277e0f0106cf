package levelwright.ui.results;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;

/** The steps that made the selected cell, with its real numbers. */
final class ExplanationPanel extends VBox {
    private final Label question = Controls.paragraph("", "heading", "why-question");
    private final Label place = Controls.paragraph("", "faint");
    private final VBox list = Controls.column("why-steps");
    private final ScrollPane scroller = Controls.growing(Controls.scrolling(list));
    private final List<Line> lines = new ArrayList<>();

    /** The titles of the steps that the designer has gone into. */
    private final List<String> path = new ArrayList<>();

    private final Button back = Controls.iconButton(
            Feather.ARROW_LEFT, "Back out of this step", () -> step(() -> path.remove(path.size() - 1)));
    private Runnable again = () -> {};

    ExplanationPanel() {
        getStyleClass().add("why");
        Button copy = Controls.styled(
                Controls.iconButton(Feather.COPY, "Copy these steps", () -> Clipboards.copy(text())), "quiet");
        question.setMaxWidth(Double.MAX_VALUE);
        // It takes the room that is left, so its steps need not be measured twice in every frame.
        scroller.setPrefSize(0, 0);
        scroller.setMinSize(0, 0);
        getChildren()
                .addAll(
                        Controls.column(
                                "why-head", Controls.row("why-title", back, Controls.growing(question), copy), place),
                        scroller);
    }

    void show(Table table, Optional<Position> selected) {
        List<Step> steps =
                selected.map(at -> table.cell(at).explanation().steps()).orElse(List.of());
        again = () -> show(table, selected);
        question.setText(selected.map(at -> question(table, at)).orElse("Nothing to explain"));
        for (int depth = 0; depth < path.size(); depth++) {
            Optional<Step> entered = Names.<Step>find(path.get(depth), steps, Step::title)
                    .filter(step -> step.inside().isPresent());
            if (entered.isEmpty()) {
                path.subList(depth, path.size()).clear();
            } else {
                question.setText(question(entered.get()));
                steps = entered.get().inside().orElseThrow().steps();
            }
        }
        Controls.setShown(back, !path.isEmpty());
        place.setText(selected.map(at -> table.title(at)
                        + table.cell(at).marks().stream()
                                .map(mark -> " · " + mark.label())
                                .collect(joining()))
                .orElse("This table has no rows yet."));
        while (lines.size() < steps.size()) {
            lines.add(new Line());
        }
        if (list.getChildren().size() != steps.size()) {
            list.getChildren()
                    .setAll(lines.subList(0, steps.size()).stream()
                            .map(line -> line.node)
                            .toList());
        }
        for (int i = 0; i < steps.size(); i++) {
            lines.get(i).show(steps.get(i));
        }
    }

    /** Another cell starts from its own steps. */
    void leaveSteps() {
        path.clear();
    }

    private void step(Runnable move) {
        move.run();
        again.run();
        scroller.setVvalue(0);
    }

    private static String question(Table table, Position at) {
        String shown = table.show(at.row(), at.column());
        if (table.cell(at).content() instanceof Content.Text) {
            return "Why this?";
        }
        return table.cell(at).number().isPresent()
                ? "Why " + shown + "?"
                : shown.isEmpty() ? "Why empty?" : "Why “" + shown + "”?";
    }

    /** An outcome of several words, such as "5 cells", makes no question, and nor does a title such as "Round 2". */
    private static String question(Step step) {
        if (step.outcome().isEmpty()) {
            return step.title();
        }
        return step.outcome().contains(" ") || step.title().matches(".* \\d+")
                ? step.title() + ": " + step.outcome()
                : "Why is " + step.title() + " " + step.outcome() + "?";
    }

    private String text() {
        return place.getText() + "\n"
                + lines.subList(0, list.getChildren().size()).stream()
                        .map(line -> line.step + "\n")
                        .collect(joining());
    }

    private final class Line {
        private static final int LONGEST_BESIDE = 14;

        private final Label title = Controls.growing(Controls.paragraph(""));
        private final Label outcome = Controls.fullWidth(Controls.label("", "why-outcome"));
        private final Label working = Controls.paragraph("", "faint", "why-working");
        private Step step = new Step("", "", "");
        private final Button enter = Controls.styled(
                Controls.iconButton(Feather.CHEVRON_RIGHT, "Step into this", () -> step(() -> path.add(step.title()))),
                "step-into");
        private final VBox node =
                Controls.column("why-step", Controls.styled(new HBox(title, outcome, enter), "why-title"), working);

        void show(Step shown) {
            step = shown;
            boolean beside = step.outcome().length() <= LONGEST_BESIDE;
            title.setMaxWidth(Double.MAX_VALUE);
            title.setText(step.title());
            Controls.setShown(enter, step.inside().isPresent());
            node.setOnMouseClicked(step.inside().isPresent() ? event -> enter.fire() : null);
            outcome.setText(beside ? step.outcome() : "");
            Controls.setTextOrHide(working, beside ? step.working() : (step.working() + "\n" + step.outcome()).strip());
        }
    }
}
