package levelwright.ui.tuning;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.Numbers;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How many checks pass and fail, in sight in every view. A click opens their list. */
public final class ChecksTile extends Button {
    private final Label passing = Controls.fullWidth(Controls.label("", "check-count", "passes"));
    private final Label failing = Controls.fullWidth(Controls.label("", "check-count", "fails"));
    private final Label note = Controls.label("", "faint", "headline-detail");

    public ChecksTile(TuningActions tuning) {
        setId("checks");
        getStyleClass().addAll("headline", "checks-tile");
        passing.setGraphic(new FontIcon(Feather.CHECK));
        failing.setGraphic(new FontIcon(Feather.X));
        setGraphic(new VBox(
                Controls.row("headline-line", Controls.label("Checks", "faint"), note),
                Controls.row("headline-line", passing, failing)));
        Controls.withTooltip(this);
        setOnAction(event ->
                tuning.checksShownProperty().set(!tuning.checksShownProperty().get()));
        tuning.checksShownProperty()
                .subscribe(shown -> pseudoClassStateChanged(PseudoClass.getPseudoClass("open"), shown));
    }

    public void show(List<CheckResult> checkResults, int tips) {
        List<CheckResult> trouble =
                checkResults.stream().filter(CheckResult::needsAttention).toList();
        long passed = checkResults.stream()
                .filter(checkResult -> checkResult.status() == CheckResult.Status.PASSES)
                .count();
        String advice = tips == 0 ? "" : Numbers.count(tips, "tip", "tips");
        String withoutChecks = tips == 0 ? "none" : advice;
        passing.setText(
                checkResults.isEmpty()
                        ? withoutChecks
                        : passed + (passed + trouble.size() < checkResults.size() ? "…" : ""));
        Controls.setShown(passing.getGraphic(), !checkResults.isEmpty());
        passing.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), checkResults.isEmpty());
        failing.setText(Integer.toString(trouble.size()));
        failing.setVisible(!trouble.isEmpty());
        long close = checkResults.stream().filter(CheckResult::tooClose).count();
        note.setText(close > 0 ? close + " close" : checkResults.isEmpty() ? "" : advice);
        setAccessibleText(passed + " of " + checkResults.size() + " checks pass."
                + trouble.stream()
                        .limit(3)
                        .map(checkResult -> "\n" + checkResult.finding())
                        .collect(joining()));
    }
}
