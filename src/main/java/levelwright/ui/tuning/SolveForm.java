package levelwright.ui.tuning;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import levelwright.analysis.checks.Verdict;
import levelwright.analysis.solve.Effort;
import levelwright.analysis.solve.Request;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.Solver;
import levelwright.analysis.solve.Wish;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Goal;
import levelwright.model.Settings;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.Progress;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;

/** Takes targets and the settings that may move, solves as they are typed, and applies the answer as one undo step. */
final class SolveForm {
    private final Settings start;
    private final CellReference selected;
    private final List<Check> checks;
    private final AimList aims;
    private final DialList dials;
    private final CheckBox obeyChecks = new CheckBox();
    private final CheckBox gently = new CheckBox("Prefer a small change to an exact hit");
    private final TextField tolerance = new TextField("2");
    private final PreviewPane preview;
    private final Progress progress = new Progress();
    private final PauseTransition pause = new PauseTransition(Duration.millis(300));
    private final ObjectProperty<Optional<Solution>> answer = new SimpleObjectProperty<>(Optional.empty());

    private SolveForm(Desk desk, Document document, CellReference selected, Map<String, Boolean> ticks) {
        this.selected = selected;
        start = document.settings();
        checks = Verdict.binding(document.viewing().verdicts());
        preview = Parts.growing(new PreviewPane(desk.memory().palette()));
        dials = Parts.growing(new DialList(document, ticks, this::changed));
        aims = new AimList(desk, document, selected, this::changed, dials::tickOnly);
        obeyChecks.setText(
                checks.isEmpty()
                        ? "The preset has no checks to pass"
                        : "Pass the preset's " + (checks.size() == 1 ? "check" : checks.size() + " checks"));
        obeyChecks.setSelected(!checks.isEmpty());
        obeyChecks.setDisable(checks.isEmpty());
        Stream.of(obeyChecks, gently).forEach(box -> box.setOnAction(event -> changed()));
        tolerance.setPrefColumnCount(3);
        tolerance.setAccessibleText("Tolerance in percent");
        tolerance.textProperty().subscribe((was, now) -> changed());
        pause.setOnFinished(event -> solve());
        progress.setMinHeight(22);
        changed();
    }

    /** {@code ticks} holds, by setting, what was ticked or unticked the last time, and is kept up to date. */
    static void show(
            Desk desk,
            Dialogs dialogs,
            Document document,
            CellReference selected,
            Optional<Goal> goal,
            Map<String, Boolean> ticks) {
        SolveForm form = new SolveForm(desk, document, selected, ticks);
        goal.ifPresentOrElse(form.aims::aimAt, form.aims::aimAtSelected);
        VBox asked = Parts.column(
                "aims",
                Parts.label("Aim at", "heading"),
                form.aims,
                Parts.label("Let these move", "heading"),
                form.dials,
                form.obeyChecks,
                form.gently,
                Parts.row("list-buttons", new Label("Near enough is within"), form.tolerance, new Label("%")));
        asked.setMinWidth(340);
        asked.setPrefWidth(340);
        HBox content = Parts.styled(
                new HBox(asked, Parts.growing(Parts.column("aims", form.preview, form.progress))),
                "preview-columns",
                "tuning-form");
        content.setPrefSize(1040, 500);
        boolean applied = dialogs.form(
                "Solve",
                content,
                "Apply",
                Bindings.createBooleanBinding(
                        () -> form.answer
                                .get()
                                .filter(it -> !it.moves().isEmpty())
                                .isPresent(),
                        form.answer));
        form.pause.stop();
        form.progress.cancelAll();
        form.answer
                .get()
                .filter(it -> applied)
                .ifPresent(solution -> document.edit("solve", solution.after().settings()));
    }

    private void changed() {
        answer.set(Optional.empty());
        progress.cancelAll();
        preview.tell("");
        pause.playFromStart();
    }

    private void solve() {
        orTell(() -> {
            Wish wish = aims.wish();
            if (wish.isEmpty() && !obeyChecks.isSelected()) {
                throw new BadInputException("type the value that you want, or add a whole curve");
            }
            Request request = new Request(
                    start,
                    dials.ticked(),
                    wish.targets(),
                    Stream.concat(wish.bounds().stream(), checks.stream().filter(check -> obeyChecks.isSelected()))
                            .toList(),
                    Request.tolerance(tolerance.getText()));
            Effort effort = gently.isSelected() ? Effort.GENTLE : Effort.THOROUGH;
            progress.run(
                    "Searching…",
                    watch -> Preview.of(
                            new Solver(request, effort, watch).solve(soFar -> {
                                Preview early = Preview.of(soFar, selected);
                                Platform.runLater(() -> {
                                    if (!watch.isCancelled()) {
                                        offer(early);
                                        preview.qualify("Still searching. So far: ");
                                    }
                                });
                            }),
                            selected),
                    outcome -> orTell(() -> {
                        offer(outcome.get());
                        preview.qualify(
                                wish.isEmpty()
                                                && outcome.get()
                                                        .solution()
                                                        .moves()
                                                        .isEmpty()
                                        ? "Type the value that you want. "
                                        : "");
                    }));
        });
    }

    private void offer(Preview found) {
        answer.set(Optional.of(found.solution()));
        preview.show(found);
    }

    private void orTell(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            preview.tell(Parts.sentence(e.reason()));
        }
    }
}
