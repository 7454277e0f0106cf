package levelwright.ui.tuning;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.preset.Check;
import levelwright.ruleset.Diagnostic;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A preset's checks, the failing ones first, and under them the ruleset's advice. A click goes to the cell. */
public final class ChecksPanel extends VBox {
    private final TuningActions tuning;
    private final Document document;
    private final Consumer<CellReference> goTo;
    private final List<Line> lines = new ArrayList<>();
    private final VBox checks = new VBox();
    private final VBox tips = new VBox();
    private final Label none = Controls.paragraph(
            "A check is a rule of yours, such as “level 20 takes 50 to 70 hours”. Select some cells, and press + to add one.",
            "faint");
    private List<Diagnostic> shownAdvice = List.of();
    private List<String> shownMuted = List.of();

    public ChecksPanel(TuningActions tuning, Consumer<CellReference> goTo, Runnable add) {
        this.tuning = tuning;
        this.goTo = goTo;
        document = tuning.document();
        getStyleClass().add("why");
        BooleanProperty shown = tuning.checksShownProperty();
        HBox title = Controls.row(
                "why-title",
                Controls.label("Checks", "heading", "why-question"),
                Controls.spacer(),
                Controls.iconButton(Feather.PLUS, "Add a check on the selected cells", add),
                Controls.iconButton(Feather.X, "Close the checks", () -> shown.set(false)));
        Node list = Controls.growing(Controls.scrolling(Controls.column("why-steps", none, checks, tips)));
        getChildren().addAll(Controls.column("why-head", title), list);
    }

    /** The advice is all of it, muted or not. */
    public void show(List<CheckResult> checkResults, List<Diagnostic> advice) {
        List<CheckResult> ordered = checkResults.stream()
                .sorted(Comparator.comparing(checkResult -> !checkResult.needsAttention()))
                .toList();
        while (lines.size() < ordered.size()) {
            lines.add(new Line());
        }
        if (checks.getChildren().size() != ordered.size()) {
            checks.getChildren().setAll(lines.subList(0, ordered.size()));
        }
        IntStream.range(0, ordered.size()).forEach(i -> lines.get(i).show(ordered.get(i)));
        Controls.setShown(none, checkResults.isEmpty());
        List<String> muted = document.preset().mutedAdvice();
        if (!advice.equals(shownAdvice) || !muted.equals(shownMuted)) {
            shownAdvice = advice;
            shownMuted = muted;
            tips.getChildren()
                    .setAll(advice.stream()
                            .filter(each -> !muted.contains(each.id()))
                            .map(this::tip)
                            .toList());
            if (!muted.isEmpty()) {
                tips.getChildren()
                        .add(Controls.button(
                                "Show " + Numbers.count(muted.size(), "hidden kind", "hidden kinds") + " of tip again",
                                () -> document.edit(
                                        "bring back tips", document.preset().withMutedAdvice(List.of())),
                                Styles.FLAT,
                                Styles.SMALL));
            }
        }
    }

    public void focusFirst() {
        // A scroll pane's content joins the scene only when the pane's CSS has been applied.
        applyCss();
        Optional.ofNullable(lookup(".check-words")).ifPresent(Node::requestFocus);
    }

    private Line tip(Diagnostic advice) {
        Line line = new Line();
        line.say(Feather.INFO, "tip", "", Controls.sentence(advice.text()), () -> goTo.accept(advice.cell()));
        Button mute = Controls.iconButton(Feather.BELL_OFF, "Hide this kind of tip in this preset", () -> mute(advice));
        line.actions.getChildren().setAll(mute);
        return line;
    }

    private void mute(Diagnostic advice) {
        List<String> muted = new ArrayList<>(document.preset().mutedAdvice());
        muted.add(advice.id());
        document.edit("mute a tip", document.preset().withMutedAdvice(muted));
    }

    private final class Line extends HBox {
        private final FontIcon icon = new FontIcon();
        private final Label title = Controls.paragraph("");
        private final Label finding = Controls.paragraph("", "faint", "why-working");
        private final VBox words = Controls.growing(Controls.column("check-words", title, finding));
        private final VBox actions = new VBox();
        private Optional<CheckResult> shown = Optional.empty();

        Line() {
            words.setFocusTraversable(true);
            words.setAccessibleRole(AccessibleRole.BUTTON);
            getChildren().addAll(icon, words, actions);
            actions.getChildren()
                    .addAll(
                            Controls.iconButton(
                                    Feather.EDIT_2,
                                    "Change this check",
                                    () -> shown.map(CheckResult::check).ifPresent(tuning::editCheck)),
                            Controls.iconButton(
                                    Feather.TRASH_2,
                                    "Remove this check",
                                    () -> shown.map(CheckResult::check).ifPresent(this::remove)));
        }

        void show(CheckResult checkResult) {
            if (shown.equals(Optional.of(checkResult))) {
                return;
            }
            shown = Optional.of(checkResult);
            boolean broken = checkResult.status() == CheckResult.Status.BROKEN;
            say(
                    switch (checkResult.status()) {
                        case PASSES -> Feather.CHECK;
                        case FAILS -> Feather.X;
                        case BROKEN -> Feather.ALERT_TRIANGLE;
                        case WAITING -> Feather.CLOCK;
                    },
                    Names.fold(checkResult.status().name()),
                    checkResult.check().title(),
                    (broken ? "It cannot be tested. " : "") + Controls.sentence(checkResult.finding()),
                    () -> checkResult.cell().ifPresentOrElse(goTo, () -> tuning.editCheck(checkResult.check())));
        }

        void say(Ikon symbol, String kind, String heading, String text, Runnable click) {
            if (!getStyleClass().contains(kind)) {
                getStyleClass().setAll("check-line", kind);
            }
            icon.setIconCode(symbol);
            Controls.setTextOrHide(title, heading);
            finding.setText(text);
            words.setAccessibleText(kind + ": " + heading + " " + text);
            words.setOnMouseClicked(event -> click.run());
            words.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                    click.run();
                }
            });
        }

        private void remove(Check check) {
            List<Check> rest = new ArrayList<>(document.preset().checks());
            rest.remove(check);
            document.edit("remove check", document.preset().withChecks(rest));
        }
    }
}
