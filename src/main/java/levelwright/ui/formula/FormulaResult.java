package levelwright.ui.formula;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ViewResult;
import levelwright.ui.task.CoalescingTaskRunner;

/** The result of the formula in the bar, at the selected cell or as near to it as the formula allows. */
final class FormulaResult extends Label {
    private record Question(Settings settings, int formula, CellReference cell) {}

    private record Answer(Optional<FormulaActions.Preview> preview, boolean fitsView) {}

    private final Document document;
    private final FormulaActions actions;
    private final CoalescingTaskRunner runner;
    private final BooleanProperty fitsView = new SimpleBooleanProperty();
    private Optional<Question> asked = Optional.empty();

    FormulaResult(Document document, FormulaActions actions) {
        this.document = document;
        this.actions = actions;
        runner = new CoalescingTaskRunner(document.executor());
        setId("formula-result");
        Controls.withTooltip(this).accessibleTextProperty().bind(textProperty());
    }

    /** Whether the formula could become a column of the selected cell's view. */
    ReadOnlyBooleanProperty fitsViewProperty() {
        return fitsView;
    }

    void show(int formula, CellReference cell) {
        Question question = new Question(document.settings(), formula, cell);
        if (asked.equals(Optional.of(question))) {
            return;
        }
        if (asked.filter(
                        last -> last.formula() != formula || !last.cell().view().equals(cell.view()))
                .isPresent()) {
            fitsView.set(false);
        }
        asked = Optional.of(question);
        Values values = question.settings().values();
        Optional<Table> drawn = document.viewModel()
                .result()
                .filter(result -> result.request().preset().settings().equals(question.settings())
                        && result.view().id().equals(cell.view()))
                .map(ViewResult::table);
        if (actions.formulaOf(values, cell).equals(OptionalInt.of(formula))
                && drawn.flatMap(table -> table.find(cell))
                        .filter(found ->
                                found.number().isPresent() && found.marks().isEmpty())
                        .isPresent()) {
            Table table = drawn.orElseThrow();
            Position place = table.locate(cell);
            say(new Answer(
                    Optional.of(new FormulaActions.Preview(
                            table.show(place.row(), place.column()) + " in the selected cell", false)),
                    false));
            return;
        }
        setOpacity(0.4);
        if (document.draggingProperty().get()) {
            // The redraw after the drag asks again.
            cancel();
            return;
        }
        runner.runCancellable(
                monitor -> new Answer(
                        actions.preview(new Evaluator(question.settings(), monitor), formula, cell),
                        actions.canShow(values, formula, cell.view())),
                outcome -> {
                    if (asked.equals(Optional.of(question))) {
                        say(outcome.get());
                    }
                });
    }

    void cancel() {
        asked = Optional.empty();
        runner.cancel();
    }

    private void say(Answer answer) {
        setOpacity(1);
        setText(
                answer.preview()
                        .map(found -> found.failed() ? Controls.sentence(found.text()) : "= " + found.text())
                        .orElse(
                                "No result here: it uses a simulation's values, a formula that has a mistake, or names that no one table has together."));
        Controls.setErrorStyle(
                this, answer.preview().filter(FormulaActions.Preview::failed).isPresent());
        fitsView.set(answer.fitsView());
    }
}
