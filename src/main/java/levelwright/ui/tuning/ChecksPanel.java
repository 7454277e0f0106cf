package levelwright.ui.tuning;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.Verdict;
import levelwright.model.Advice;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A preset's checks, those in trouble first, and under them the ruleset's advice. A click goes to the cell. */
public final class ChecksPanel extends VBox {
    private final Tuning tuning;
    private final Document document;
    private final Consumer<CellReference> goTo;
    private final List<Line> lines = new ArrayList<>();
    private final VBox checks = new VBox();
    private final VBox tips = new VBox();
    private final Label none =
            Parts.paragraph("No checks yet. Right-click a cell, a column or a headline figure to add one.", "faint");
    private List<Advice> shownAdvice = List.of();
    private List<String> shownMuted = List.of();

    public ChecksPanel(Tuning tuning, Consumer<CellReference> goTo, Runnable add) {
        this.tuning = tuning;
        this.goTo = goTo;
        document = tuning.document();
        getStyleClass().add("why");
        getChildren()
                .addAll(
                        Parts.column(
                                "why-head",
                                Parts.row(
                                        "why-title",
                                        Parts.label("Checks", "heading", "why-question"),
                                        Parts.gap(),
                                        Parts.iconButton(Feather.PLUS, "Add a check on the selected cells", add),
                                        Parts.iconButton(
                                                Feather.X,
                                                "Back to “Why”",
                                                () -> tuning.checksShownProperty()
                                                        .set(false)))),
                        Parts.growing(Parts.scrolling(Parts.column("why-steps", none, checks, tips))));
    }

    /** The advice is all of it, muted or not. */
    public void show(List<Verdict> verdicts, List<Advice> advice) {
        List<Verdict> ordered = verdicts.stream()
                .sorted(Comparator.comparing(verdict -> !verdict.isTrouble()))
                .toList();
        while (lines.size() < ordered.size()) {
            lines.add(new Line());
        }
        if (checks.getChildren().size() != ordered.size()) {
            checks.getChildren().setAll(lines.subList(0, ordered.size()));
        }
        IntStream.range(0, ordered.size()).forEach(i -> lines.get(i).show(ordered.get(i)));
        Parts.show(none, verdicts.isEmpty());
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
                        .add(Parts.button(
                                "Bring back " + Numbers.count(muted.size(), "muted tip", "muted tips"),
                                () -> document.edit(
                                        "bring back tips", document.preset().withMutedAdvice(List.of())),
                                Styles.FLAT,
                                Styles.SMALL));
            }
        }
    }

    public void focusFirst() {
        // What is in a scroll pane joins the scene when that is styled.
        applyCss();
        Optional.ofNullable(lookup(".check-words")).ifPresent(Node::requestFocus);
    }

    private Line tip(Advice advice) {
        Line line = new Line();
        line.say(Feather.INFO, "tip", "", Parts.sentence(advice.text()), () -> goTo.accept(advice.cell()));
        line.actions
                .getChildren()
                .setAll(Parts.iconButton(
                        Feather.BELL_OFF,
                        "Mute this kind of tip in this preset",
                        () -> document.edit(
                                "mute a tip",
                                document.preset()
                                        .withMutedAdvice(Stream.concat(
                                                        document.preset().mutedAdvice().stream(),
                                                        Stream.of(advice.id()))
                                                .toList()))));
        return line;
    }

    private final class Line extends HBox {
        private final FontIcon icon = new FontIcon();
        private final Label title = Parts.paragraph("");
        private final Label finding = Parts.paragraph("", "faint", "why-working");
        private final VBox words = Parts.growing(Parts.column("check-words", title, finding));
        private final VBox actions = new VBox();
        private Optional<Verdict> shown = Optional.empty();

        Line() {
            words.setFocusTraversable(true);
            words.setAccessibleRole(AccessibleRole.BUTTON);
            getChildren().addAll(icon, words, actions);
            actions.getChildren()
                    .addAll(
                            Parts.iconButton(
                                    Feather.EDIT_2,
                                    "Change this check",
                                    () -> shown.map(Verdict::check).ifPresent(tuning::editCheck)),
                            Parts.iconButton(
                                    Feather.TRASH_2,
                                    "Remove this check",
                                    () -> shown.map(Verdict::check).ifPresent(this::remove)));
        }

        void show(Verdict verdict) {
            if (shown.equals(Optional.of(verdict))) {
                return;
            }
            shown = Optional.of(verdict);
            boolean broken = verdict.status() == Verdict.Status.BROKEN;
            say(
                    switch (verdict.status()) {
                        case PASSES -> Feather.CHECK;
                        case FAILS -> Feather.X;
                        case BROKEN -> Feather.ALERT_TRIANGLE;
                        case WAITING -> Feather.CLOCK;
                    },
                    Names.fold(verdict.status().name()),
                    verdict.check().title(),
                    (broken ? "Broken. " : "") + Parts.sentence(verdict.finding()),
                    () -> verdict.cell().ifPresentOrElse(goTo, () -> tuning.editCheck(verdict.check())));
        }

        void say(Ikon symbol, String kind, String heading, String text, Runnable click) {
            if (!getStyleClass().contains(kind)) {
                getStyleClass().setAll("check-line", kind);
            }
            icon.setIconCode(symbol);
            Parts.say(title, heading);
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
