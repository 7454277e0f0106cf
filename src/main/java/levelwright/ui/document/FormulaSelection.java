package levelwright.ui.document;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.table.CellReference;

/** Which of a document's named formulas is in the formula bar, and the edits that add, show and remove one. */
public final class FormulaSelection {
    private final Document document;
    private int index;
    private boolean isNew;

    FormulaSelection(Document document) {
        this.document = document;
    }

    /** Empty for a ruleset that has no named formulas. */
    public Optional<FormulaActions> actions() {
        return document.preset().ruleset().capability(FormulaActions.class);
    }

    public boolean isOf(ListParameter list) {
        return actions().filter(actions -> actions.list().equals(list)).isPresent();
    }

    public List<Values> formulas() {
        return actions()
                .map(actions -> document.values().entries(actions.list()))
                .orElse(List.of());
    }

    /** -1 while there are no formulas. */
    public int index() {
        return Math.min(index, formulas().size() - 1);
    }

    public void select(int formula) {
        if (formula != index) {
            index = formula;
            document.viewModel().changed();
        }
    }

    /** Whether a formula has been added since this was last asked. Its name is then the next thing to type. */
    public boolean consumeAddition() {
        boolean was = isNew;
        isNew = false;
        return was;
    }

    /** Adds a formula that no table shows yet. */
    public void add() {
        begin("add formula", actions().orElseThrow().withNew(document.values()));
    }

    /** A sheet and a simulation's view take no column. */
    public boolean canAddColumn() {
        return !document.viewModel().view().isSheet()
                && SimulationEdits.of(document).inSight() < 0;
    }

    /** Adds a formula as a column of the view in sight. */
    public void addColumn() {
        FormulaActions actions = actions().orElseThrow();
        Optional<CellReference> cell = document.viewModel().selectedCell();
        begin(
                "add a column",
                actions.shownIn(actions.withNew(document.values()), formulas().size(), viewId()));
        selectColumn(cell);
    }

    public void showHere() {
        Optional<CellReference> cell = document.viewModel().selectedCell();
        document.edit("add a column", actions().orElseThrow().shownIn(document.values(), index(), viewId()));
        selectColumn(cell);
    }

    public void remove() {
        document.edit("remove formula", actions().orElseThrow().without(document.values(), index()));
    }

    private void begin(String edit, Values withOneMore) {
        Settings changed = document.settings().with(withOneMore);
        // The formula bar is shown only over a view.
        document.viewModel().editList(Optional.empty());
        document.viewModel().sideBySide().setOpen(false);
        index = formulas().size();
        isNew = true;
        document.edit(edit, changed);
    }

    private void selectColumn(Optional<CellReference> inRowOf) {
        inRowOf.ifPresent(cell -> document.viewModel()
                .select(new CellReference(
                        cell.view(), cell.row(), ListParameter.nameOf(formulas().get(index())))));
    }

    private String viewId() {
        return document.viewModel().view().id();
    }
}
