package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import levelwright.analysis.solve.Solution;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.Settings;
import levelwright.table.Step;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.ProgressList;
import levelwright.ui.document.Document;
import levelwright.ui.plot.ChartPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The result half of a solve dialog. It runs the search, shows what would move and the curve before and after, and applies that. */
final class SolutionPane extends VBox {

    private final Palette palette;
    private final Label summary = Controls.paragraph("", "heading");
    private final VBox details = Controls.column("aims");
    private final ChartPane chart = Controls.growing(new ChartPane(cell -> {}, Optional.empty()));

    private final Document document;
    private final ProgressList progress;
    private final PauseTransition pause = new PauseTransition(Duration.millis(300));

    /** Null until a solution moves something. */
    private final ObjectProperty<@Nullable Settings> answer = new SimpleObjectProperty<>();

    /** {@code solve} reads the dialog's fields, and calls {@link #run}. */
    SolutionPane(Palette palette, Document document, Runnable solve) {
        this.palette = palette;
        this.document = document;
        progress = new ProgressList(document.executor());
        progress.getChildren().subscribe(() -> {
            Controls.setShown(progress, !progress.getChildren().isEmpty());
            if (progress.getChildren().isEmpty() && summary.getText().isEmpty()) {
                summary.setText("The search was stopped. Change anything on the left to search again.");
            }
        });
        pause.setOnFinished(event -> orShowError(solve));
        getStyleClass().add("aims");
        summary.setId("solve-summary");
        ScrollPane scroller = Controls.scrolling(details);
        details.setPadding(new Insets(0, 8, 0, 0));
        scroller.setMinHeight(240);
        scroller.setPrefHeight(240);
        getChildren().addAll(progress, summary, scroller, chart);
    }

    /** Opens the dialog, with its fields on the left. Apply is one undo step. */
    void showBeside(Region fields, Dialogs dialogs, String title, String helpPage) {
        fields.setMinWidth(350);
        fields.setPrefWidth(350);
        HBox content = Controls.styled(new HBox(fields, Controls.growing(this)), "preview-columns", "tuning-form");
        content.setPrefSize(1040, 500);
        solveSoon();
        boolean applied = dialogs.form(title, Dialogs.withHelp(content, helpPage), "Apply", answer.isNotNull());
        pause.stop();
        progress.cancelAll();
        Settings solved = answer.get();
        if (applied && solved != null) {
            document.edit(Names.fold(title), solved);
        }
    }

    /** Drops the present result, and searches again once the typing pauses. */
    void solveSoon() {
        answer.set(null);
        progress.cancelAll();
        showStatus("");
        pause.playFromStart();
    }

    /** The search runs off the window's thread. */
    void run(Function<ProgressMonitor, SolutionPreview> search) {
        progress.run("Searching…", search, outcome -> orShowError(() -> show(outcome.get())));
    }

    /** For a long search to call from its own thread. */
    void offerSoFar(SolutionPreview early, ProgressMonitor monitor) {
        Platform.runLater(() -> {
            if (!monitor.isCancelled()) {
                show(early);
                summary.setText("Best so far: " + summary.getText());
            }
        });
    }

    private void orShowError(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            answer.set(null);
            showStatus(Controls.sentence(e.reason()));
        }
    }

    private void showStatus(String words) {
        summary.setText(words);
        summary.setGraphic(null);
        details.getChildren().clear();
        chart.setVisible(false);
    }

    private void show(SolutionPreview preview) {
        Solution solution = preview.solution();
        answer.set(solution.moves().isEmpty() ? null : solution.after().settings());
        showStatus(solution.summary());
        summary.setGraphic(new FontIcon(solution.isMet() ? Feather.CHECK : Feather.ALERT_TRIANGLE));
        summary.getStyleClass().setAll("label", "heading", "outcome", solution.isMet() ? "passes" : "broken");
        List<String> remarks = new ArrayList<>(solution.diagnostics());
        solution.failures()
                .forEach(failed ->
                        remarks.add(Names.quote(failed.check().title()) + " would fail. " + failed.finding()));
        remarks.forEach(text -> details.getChildren().add(Controls.paragraph(Controls.sentence(text))));
        preview.tips()
                .forEach(tip -> details.getChildren()
                        .add(Controls.paragraph("New tip: " + Controls.sentence(tip.text()), "faint")));
        List<Step> results = solution.outcomes().stream()
                .limit(SolutionPreview.MAX_TARGETS)
                .map(outcome -> new Step(
                        outcome.title() + (outcome.met() ? "" : ": " + outcome.distance()),
                        "",
                        outcome.before().show(outcome.format()) + " → "
                                + outcome.after().show(outcome.format())))
                .toList();
        List<Step> moves = solution.moves().stream()
                .map(move -> new Step(
                        move.variable().label(),
                        "",
                        move.variable().show(move.variable().present()) + " → "
                                + move.variable().show(move.to())))
                .toList();
        boolean many = solution.outcomes().size() > SolutionPreview.MAX_TARGETS;
        HBox columns = new HBox(
                column("What would change", moves.isEmpty() ? List.of(new Step("Nothing", "", "")) : moves),
                column(
                        many ? "Results, the worst first" : "Results",
                        Stream.concat(results.stream(), preview.figures().stream())
                                .toList()));
        details.getChildren().add(Controls.styled(columns, "preview-columns"));
        chart.setVisible(true);
        chart.show(preview.chart(), Optional.empty(), palette, false);
    }

    private static VBox column(String title, List<Step> lines) {
        VBox column = Controls.growing(new VBox(Controls.label(title, "faint")));
        column.setPrefWidth(200);
        lines.forEach(line -> column.getChildren()
                .add(Controls.column(
                        "why-step",
                        Controls.row(
                                "why-title",
                                Controls.paragraph(line.title()),
                                Controls.spacer(),
                                Controls.fullWidth(Controls.label(line.outcome(), "why-outcome"))))));
        return column;
    }
}
