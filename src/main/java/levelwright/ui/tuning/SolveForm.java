package levelwright.ui.tuning;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveObjective;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.preset.Check;
import levelwright.ruleset.Settings;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.Prompts;

/** Takes targets and the settings that may move, solves as they are typed, and applies the answer as one undo step. */
final class SolveForm {
    private final Settings start;
    private final Optional<CellReference> selected;
    private final List<Check> checks;
    private final TargetList targetList;
    private final VariableList variableList;
    private final CheckBox obeyChecks = new CheckBox();
    private final CheckBox gently = new CheckBox("Prefer a small change to an exact hit");
    private final TextField tolerance = new LineField("2");
    private final SolutionPane preview;

    private SolveForm(
            BaselineMenuItems baselines,
            Prompts prompts,
            Palette palette,
            Document document,
            CellRange cells,
            CellReference selected,
            Function<Runnable, VariableList> variables) {
        this.selected = Optional.of(selected);

        start = document.settings();
        checks = CheckResult.binding(document.viewModel().checkResults());
        preview = new SolutionPane(palette, document, this::solve);
        variableList = Controls.growing(variables.apply(preview::solveSoon));
        targetList = new TargetList(baselines, prompts, document, cells, selected, preview::solveSoon, aim -> {
            variableList.tickOnly(aim);
            tolerance.setText(Numbers.plain(aim.tolerance()));
        });
        obeyChecks.setText(
                checks.isEmpty()
                        ? "This preset has no checks"
                        : "Obey this preset's " + (checks.size() == 1 ? "check" : checks.size() + " checks"));
        obeyChecks.setSelected(!checks.isEmpty());
        obeyChecks.setDisable(checks.isEmpty());
        Stream.of(obeyChecks, gently).forEach(box -> box.setOnAction(event -> preview.solveSoon()));
        tolerance.setPrefColumnCount(3);
        tolerance.setAccessibleText("Tolerance in percent");
        tolerance.textProperty().subscribe((was, now) -> preview.solveSoon());
    }

    /** {@code selected} is one of the {@code cells}. {@code variables} makes the list, given what it must call when a tick changes. */
    static void show(
            BaselineMenuItems baselines,
            Dialogs dialogs,
            Palette palette,
            Document document,
            CellRange cells,
            CellReference selected,
            Consumer<TargetList> firstTargets,
            Function<Runnable, VariableList> variables) {
        SolveForm form = new SolveForm(baselines, dialogs, palette, document, cells, selected, variables);
        firstTargets.accept(form.targetList);
        VBox asked = Controls.column(
                "aims",
                Controls.label("What you want", "heading"),
                form.targetList,
                form.variableList,
                form.obeyChecks,
                form.gently,
                Controls.row("list-buttons", new Label("Close enough is within"), form.tolerance, new Label("%")));
        form.preview.showBeside(asked, dialogs, "Solve", "tuning#solve");
    }

    private void solve() {
        SolveObjective objective = targetList.objective();
        if (objective.isEmpty() && !obeyChecks.isSelected()) {
            throw new BadInputException("type the value that you want, or add a curve to match");
        }
        if (variableList.ticked().isEmpty()) {
            throw new BadInputException("tick what the solver may change");
        }
        SolveRequest request = new SolveRequest(
                start,
                variableList.ticked(),
                objective.targets(),
                Lists.concat(objective.bounds(), obeyChecks.isSelected() ? checks : List.of()),
                SolveRequest.percent(tolerance.getText()) / 100);
        List<Check> ignored = obeyChecks.isSelected() ? List.of() : checks;
        SearchBudget budget = gently.isSelected() ? SearchBudget.GENTLE : SearchBudget.THOROUGH;
        preview.run(monitor -> {
            Solution solution = new Solver(request, budget, monitor)
                    .solve(soFar -> preview.offerSoFar(SolutionPreview.of(soFar, selected), monitor));
            if (objective.isEmpty() && solution.moves().isEmpty()) {
                throw new BadInputException("type the value that you want. " + solution.summary());
            }
            return SolutionPreview.of(ignored.isEmpty() ? solution : solution.testedAgainst(ignored), selected);
        });
    }
}
