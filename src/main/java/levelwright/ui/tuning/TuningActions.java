package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.HeadlineChoice;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.theme.Theme;

/** The actions on one document's cells: checks, solving, sensitivity and typing a value. */
public final class TuningActions {
    private static final String NOTHING_TO_SOLVE = "There is nothing to solve yet";

    private final BaselineMenuItems baselines;
    private final Theme theme;
    private final Dialogs dialogs;
    private final Document document;
    private final DragSolveController dragSolver;
    private final Map<String, Boolean> ticks = new HashMap<>();
    private final BooleanProperty checksShown = new SimpleBooleanProperty();
    private Supplier<Optional<CellRange>> selection = Optional::empty;

    public TuningActions(BaselineMenuItems baselines, Theme theme, Dialogs dialogs, Document document) {
        this.theme = theme;
        this.baselines = baselines;
        this.dialogs = dialogs;
        this.document = document;
        dragSolver = new DragSolveController(dialogs, document);
    }

    /** A target for one of the selected cells is then for them all. */
    public void followSelection(Supplier<Optional<CellRange>> selected) {
        selection = selected;
    }

    public DragSolveController dragSolver() {
        return dragSolver;
    }

    public BooleanProperty checksShownProperty() {
        return checksShown;
    }

    public List<MenuItem> menu(String cells, CellReference focus) {
        List<MenuItem> items = new ArrayList<>();
        GoalProvider.goalsOf(document.settings()).stream()
                .filter(goal -> goal.views().contains(focus.view()))
                .forEach(goal -> items.add(Controls.item(goal.title() + "…", () -> solve(goal))));
        items.addAll(List.of(
                Controls.item("Add a check…", () -> addCheck(cells)),
                Controls.item("Solve for a value…", () -> solve(focus, headlineOf(cells), Optional.empty(), "")),
                Controls.item("What moves this number…", () -> sensitivity(focus))));
        overrideActions(focus).ifPresent(overrides -> items.addAll(overrides.items()));
        document.preset()
                .ruleset()
                .capability(HeadlineChoice.class)
                .filter(choice ->
                        !document.viewModel().evaluator().view(focus.view()).isSheet())
                // A ruleset's own headline can be neither added nor removed.
                .filter(choice -> !isHeadline(cells)
                        || choice.isChosen(document.viewModel().evaluator(), focus))
                .ifPresent(choice -> items.add(headlineItem(choice, focus)));
        return items;
    }

    private boolean isHeadline(String cells) {
        return document.viewModel().result().stream()
                .flatMap(result -> result.headlines().stream())
                .anyMatch(headline -> headline.cells().equals(cells));
    }

    private MenuItem headlineItem(HeadlineChoice choice, CellReference cell) {
        boolean chosen = choice.isChosen(document.viewModel().evaluator(), cell);
        String title = chosen ? "Remove this headline" : "Show as a headline";
        return Controls.item(
                title,
                () -> dialogs.attempt(
                        "The headlines were not changed",
                        () -> document.edit(
                                Names.fold(title),
                                choice.with(document.viewModel().evaluator(), cell, !chosen))));
    }

    /**
     * A typed value moves the unlocked sliders, unless the cell is set by hand, when no slider reaches it. In a workbook, or
     * for several cells, or with every slider locked, the designer is first asked what may move.
     */
    public CellEditHandler editHandler(CellReference cell) {
        boolean asks =
                document.preset().ruleset().capability(SheetEditing.class).isPresent()
                        || selectionAround(cell).isPresent()
                        || document.locks().unlocked(document.settings()).isEmpty();
        Consumer<String> follow = asks
                ? text -> solve(cell, Optional.empty(), Optional.empty(), text)
                : text -> dragSolver.typed(cell, text);
        String hint = asks
                ? "Enter makes this a target, and asks what may move"
                : "Enter moves the unlocked sliders to get near this";
        Optional<CellOverrideActions> overrides = overrideActions(cell);
        if (overrides.isEmpty()) {
            return new CellEditHandler(hint, follow);
        }
        if (overrides.get().isSet()) {
            return new CellEditHandler("Enter changes this cell, which is set by hand", overrides.get()::set);
        }
        String keys = KeyCombination.keyCombination("Shortcut+Enter").getDisplayText();
        return new CellEditHandler(hint + "\n" + keys + " sets only this cell, by hand", follow, overrides.get()::set);
    }

    private Optional<CellOverrideActions> overrideActions(CellReference cell) {
        return document.preset()
                .ruleset()
                .capability(CellOverrides.class)
                .filter(overrides -> overrides.canSet(document.values(), cell))
                .map(overrides -> new CellOverrideActions(dialogs, document, overrides, cell));
    }

    public void addCheck(String cells) {
        CheckForm.fresh(dialogs, document, cells)
                .ifPresent(check -> dialogs.attempt("The check was not added", () -> {
                    List<Check> checks = new ArrayList<>(document.preset().checks());
                    checks.add(check);
                    document.edit("add check", document.preset().withChecks(checks));
                    checksShown.set(true);
                }));
    }

    void editCheck(Check old) {
        CheckForm.changed(dialogs, document, old).ifPresent(check -> {
            List<Check> checks = new ArrayList<>(document.preset().checks());
            Collections.replaceAll(checks, old, check);
            document.edit("edit check", document.preset().withChecks(checks));
        });
    }

    public void solve(CellReference cell) {
        solve(cell, Optional.empty(), Optional.empty(), "");
    }

    /** A goal that asks questions has a form of its own. Any other fills in the general one. */
    public void solve(Goal goal) {
        if (goal.questions().isEmpty()) {
            document.viewModel()
                    .withResult(
                            dialogs,
                            result -> document.viewModel()
                                    .selectedCell()
                                    .ifPresent(cell -> solve(cell, Optional.empty(), Optional.of(goal), "")));
        } else {
            document.viewModel().withResult(dialogs, result -> GoalForm.show(dialogs, theme.palette(), document, goal));
        }
    }

    public void withSelectedCell(Consumer<CellReference> action) {
        document.viewModel()
                .withResult(
                        dialogs,
                        result -> document.viewModel()
                                .sideBySide()
                                .cellInSight(result)
                                .ifPresentOrElse(
                                        action, () -> dialogs.showStatus("Select one of this preset's numbers first")));
    }

    private Optional<Headline> headlineOf(String cells) {
        return document.viewModel().result().stream()
                .flatMap(result -> result.headlines().stream())
                .filter(headline -> headline.cells().equals(cells) && headline.format() != Format.TEXT)
                .findFirst();
    }

    /** The selection, if it is several cells and this is one of them. */
    private Optional<CellRange> selectionAround(CellReference cell) {
        return selection
                .get()
                .filter(cells -> cells.view().equals(cell.view())
                        && !cells.first().equals(cells.last())
                        && !document.viewModel().sideBySide().isOpen()
                        && cells.table().find(cell).isPresent()
                        && cells.positions().anyMatch(cells.table().locate(cell)::equals));
    }

    private void solve(CellReference cell, Optional<Headline> headline, Optional<Goal> goal, String typed) {
        Consumer<TargetList> firstTargets = targets -> {
            if (goal.isPresent()) {
                targets.addTargets(goal.get());
            } else {
                headline.ifPresentOrElse(targets::addHeadline, () -> targets.addSelectedCells(typed));
            }
        };
        Optional<CellRange> several = selectionAround(cell).filter(cells -> headline.isEmpty() && goal.isEmpty());
        document.viewModel()
                .withTable(
                        dialogs,
                        cell.view(),
                        table -> dialogs.attempt(NOTHING_TO_SOLVE, () -> {
                            Position place = table.requireValid().locate(cell);
                            CellRange cells = several.orElse(new CellRange(cell.view(), table, place, place));
                            withInputs(
                                    cells,
                                    inputs -> SolveForm.show(
                                            baselines,
                                            dialogs,
                                            theme.palette(),
                                            document,
                                            cells,
                                            cell,
                                            firstTargets,
                                            changed -> new VariableList(document, inputs, ticks, changed)));
                        }));
    }

    private void withInputs(CellRange cells, Consumer<Optional<List<SheetEditing.Inputs>>> action) {
        Settings settings = document.settings();
        Optional<SheetEditing> sheets = settings.ruleset().capability(SheetEditing.class);
        if (sheets.isEmpty()) {
            action.accept(Optional.empty());
            return;
        }
        dialogs.withProgress(
                "Finding the inputs",
                NOTHING_TO_SOLVE,
                monitor -> sheets.get().inputsBehind(new Evaluator(settings, monitor), cells),
                inputs -> dialogs.attempt(NOTHING_TO_SOLVE, () -> {
                    if (!settings.equals(document.settings())) {
                        throw new BadInputException("the workbook changed in the meantime; ask again");
                    }
                    action.accept(inputs);
                }));
    }

    public void sensitivity(CellReference cell) {
        SensitivityForm.show(dialogs, document, cell, theme.palette());
    }

    public void apply(QuickEdit quickEdit, String choice) {
        dialogs.attempt("Nothing was changed", () -> {
            document.edit(Names.fold(quickEdit.title()), quickEdit.apply().apply(document.values(), choice));
            dialogs.showStatus("Done: " + Names.fold(quickEdit.title()) + ", " + choice);
        });
    }

    Document document() {
        return document;
    }
}
