package levelwright.ui.tuning;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.Verdict;
import levelwright.analysis.solve.Solution;
import levelwright.charts.Palette;
import levelwright.model.Advice;
import levelwright.model.Step;
import levelwright.ui.look.Parts;
import levelwright.ui.plot.ChartPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A solution before it is applied: how it went, what moves, and the curve before and after. */
final class PreviewPane extends VBox {

    private final Palette palette;
    private final Label summary = Parts.paragraph("", "heading");
    private final VBox details = Parts.column("aims");
    private final ChartPane chart = Parts.growing(new ChartPane(cell -> {}, Optional.empty()));

    PreviewPane(Palette palette) {
        this.palette = palette;
        getStyleClass().add("aims");
        summary.setId("solve-summary");
        ScrollPane scroller = Parts.scrolling(details);
        details.setPadding(new Insets(0, 8, 0, 0));
        scroller.setMinHeight(215);
        scroller.setPrefHeight(215);
        getChildren().addAll(summary, scroller, chart);
    }

    void tell(String words) {
        summary.setText(words);
        summary.setGraphic(null);
        details.getChildren().clear();
        chart.setVisible(false);
    }

    void qualify(String first) {
        summary.setText(first + summary.getText());
    }

    void show(Preview preview) {
        Solution solution = preview.solution();
        tell(solution.summary());
        summary.setGraphic(new FontIcon(solution.isMet() ? Feather.CHECK : Feather.ALERT_TRIANGLE));
        summary.getStyleClass().setAll("label", "heading", "outcome", solution.isMet() ? "passes" : "broken");
        Stream.of(
                        solution.obstacles().stream(),
                        solution.verdicts().stream()
                                .filter(verdict -> !verdict.isKept())
                                .map(Verdict::finding),
                        preview.tips().stream().map(Advice::text))
                .flatMap(each -> each)
                .forEach(text -> details.getChildren().add(Parts.paragraph(Parts.sentence(text), "faint")));
        List<Step> results = solution.outcomes().stream()
                .limit(Preview.MOST_TARGETS)
                .map(outcome -> new Step(
                        outcome.title() + ": " + outcome.distance(),
                        "",
                        outcome.before().show(outcome.format()) + " → "
                                + outcome.after().show(outcome.format())))
                .toList();
        List<Step> moves = solution.moves().stream()
                .map(move -> new Step(
                        move.dial().label(),
                        "",
                        move.dial().show(move.dial().present()) + " → "
                                + move.dial().show(move.to())))
                .toList();
        details.getChildren()
                .add(Parts.styled(
                        new HBox(
                                column(
                                        "Settings",
                                        moves.isEmpty() ? List.of(new Step("Nothing moves", "", "")) : moves),
                                column(
                                        solution.outcomes().size() > Preview.MOST_TARGETS
                                                ? "Results, the furthest off first"
                                                : "Results",
                                        Stream.concat(results.stream(), preview.figures().stream())
                                                .toList())),
                        "preview-columns"));
        chart.setVisible(true);
        chart.show(preview.chart(), Optional.empty(), palette, false);
    }

    private static VBox column(String title, List<Step> lines) {
        VBox column = Parts.growing(new VBox(Parts.label(title, "faint")));
        column.setPrefWidth(200);
        lines.forEach(line -> column.getChildren()
                .add(Parts.column(
                        "why-step",
                        Parts.row(
                                "why-title",
                                Parts.paragraph(line.title()),
                                Parts.gap(),
                                Parts.unsqueezed(Parts.label(line.outcome(), "why-outcome"))))));
        return column;
    }
}
