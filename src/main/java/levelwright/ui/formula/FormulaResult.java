package levelwright.ui.formula;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.control.Label;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.task.CoalescingTaskRunner;

/** The result of the formula in the bar, at the selected cell or as near to it as the formula allows. */
final class FormulaResult extends Label {
    private record Question(Settings settings, int formula, CellReference cell) {}

    private final Document document;
    private final FormulaActions actions;
    private final CoalescingTaskRunner runner;
    private Optional<Question> asked = Optional.empty();

    FormulaResult(Document document, FormulaActions actions) {
        this.document = document;
        this.actions = actions;
        runner = new CoalescingTaskRunner(document.executor());
        setId("formula-result");
        Controls.withTooltip(this).accessibleTextProperty().bind(textProperty());
    }

    void show(int formula, CellReference cell) {
        Question question = new Question(document.settings(), formula, cell);
        if (asked.equals(Optional.of(question))) {
            return;
        }
        asked = Optional.of(question);
        // A cell that the formula fills has its result already, so a slider's drag computes nothing twice.
        Table table = document.viewModel().evaluator().table(cell.view());
        Optional<Position> own = table.find(cell)
                .filter(found -> found.number().isPresent()
                        && found.marks().isEmpty()
                        && actions.formulaOf(question.settings().values(), cell).equals(OptionalInt.of(formula)))
                .map(found -> table.locate(cell));
        if (own.isPresent()) {
            say(Optional.of(new FormulaActions.Preview(
                    table.show(own.get().row(), own.get().column()) + " in the selected cell", false)));
            return;
        }
        setOpacity(0.4);
        if (document.draggingProperty().get()) {
            // The redraw after the drag asks again.
            cancel();
            return;
        }
        runner.runCancellable(
                monitor -> actions.preview(new Evaluator(question.settings(), monitor), formula, cell), outcome -> {
                    if (asked.equals(Optional.of(question))) {
                        say(outcome.get());
                    }
                });
    }

    void cancel() {
        asked = Optional.empty();
        runner.cancel();
    }

    private void say(Optional<FormulaActions.Preview> preview) {
        setOpacity(1);
        setText(
                preview.map(found -> found.failed() ? Controls.sentence(found.text()) : "= " + found.text())
                        .orElse(
                                "No table can compute it yet: it uses a formula with a mistake, or an axis that no table has."));
        Controls.setErrorStyle(
                this, preview.filter(FormulaActions.Preview::failed).isPresent());
    }
}
