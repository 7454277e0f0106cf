package levelwright.ui.tuning;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.Verdict;
import levelwright.model.Numbers;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How many checks pass and fail, in sight in every view. A click opens their list. */
public final class ChecksTile extends Button {
    private final Label passing = Parts.unsqueezed(Parts.label("", "check-count", "passes"));
    private final Label failing = Parts.unsqueezed(Parts.label("", "check-count", "fails"));
    private final Label note = Parts.label("", "faint", "headline-detail");

    public ChecksTile(Tuning tuning) {
        setId("checks");
        getStyleClass().addAll("headline", "checks-tile");
        passing.setGraphic(new FontIcon(Feather.CHECK));
        failing.setGraphic(new FontIcon(Feather.X));
        setGraphic(new VBox(
                Parts.row("headline-line", Parts.label("Checks", "faint"), note),
                Parts.row("headline-line", passing, failing)));
        Parts.hinted(this);
        setOnAction(event ->
                tuning.checksShownProperty().set(!tuning.checksShownProperty().get()));
        tuning.checksShownProperty()
                .subscribe(shown -> pseudoClassStateChanged(PseudoClass.getPseudoClass("open"), shown));
    }

    public void show(List<Verdict> verdicts, int tips) {
        List<Verdict> trouble = verdicts.stream().filter(Verdict::isTrouble).toList();
        long passed = verdicts.stream()
                .filter(verdict -> verdict.status() == Verdict.Status.PASSES)
                .count();
        passing.setText(verdicts.isEmpty() ? "none" : passed + (passed + trouble.size() < verdicts.size() ? "…" : ""));
        Parts.show(passing.getGraphic(), !verdicts.isEmpty());
        passing.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), verdicts.isEmpty());
        failing.setText(Integer.toString(trouble.size()));
        failing.setVisible(!trouble.isEmpty());
        note.setText(tips == 0 ? "" : Numbers.count(tips, "tip", "tips"));
        setAccessibleText(passed + " of " + verdicts.size() + " checks pass."
                + trouble.stream()
                        .limit(3)
                        .map(verdict -> "\n" + verdict.finding())
                        .collect(joining()));
    }
}
