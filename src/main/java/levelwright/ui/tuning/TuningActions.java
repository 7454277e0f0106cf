package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.core.Names;
import levelwright.preset.Check;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.HeadlineChoice;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.theme.Theme;

/** The actions on one document's cells: checks, solving, sensitivity and typing a value. */
public final class TuningActions {
    private static final String FOLLOW = "Enter moves the unlocked sliders to get near this";

    private final BaselineMenuItems baselines;
    private final Theme theme;
    private final Dialogs dialogs;
    private final Document document;
    private final DragSolveController dragSolver;
    private final Map<String, Boolean> ticks = new HashMap<>();
    private final BooleanProperty checksShown = new SimpleBooleanProperty();

    public TuningActions(BaselineMenuItems baselines, Theme theme, Dialogs dialogs, Document document) {
        this.theme = theme;
        this.baselines = baselines;
        this.dialogs = dialogs;
        this.document = document;
        dragSolver = new DragSolveController(dialogs, document);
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
                Controls.item("Solve for a value…", () -> solve(focus, headlineOf(cells), Optional.empty())),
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

    /** A typed value moves the sliders, unless the cell is set by hand, when no slider reaches it. */
    public CellEditHandler editHandler(CellReference cell) {
        Consumer<String> follow = text -> dragSolver.typed(cell, text);
        Optional<CellOverrideActions> overrides = overrideActions(cell);
        if (overrides.isEmpty()) {
            return new CellEditHandler(FOLLOW, follow);
        }
        if (overrides.get().isSet()) {
            return new CellEditHandler("Enter changes this cell, which is set by hand", overrides.get()::set);
        }
        String keys = KeyCombination.keyCombination("Shortcut+Enter").getDisplayText();
        return new CellEditHandler(
                FOLLOW + "\n" + keys + " sets only this cell, by hand", follow, overrides.get()::set);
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
        solve(cell, Optional.empty(), Optional.empty());
    }

    /** A goal that asks questions has a form of its own. Any other fills in the general one. */
    public void solve(Goal goal) {
        if (goal.questions().isEmpty()) {
            document.viewModel()
                    .withResult(
                            dialogs,
                            result -> document.viewModel()
                                    .selectedCell()
                                    .ifPresent(cell -> solve(cell, Optional.empty(), Optional.of(goal))));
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

    private void solve(CellReference cell, Optional<Headline> headline, Optional<Goal> goal) {
        Consumer<TargetList> firstTargets = targets -> {
            if (goal.isPresent()) {
                targets.addTargets(goal.get());
            } else {
                headline.ifPresentOrElse(targets::addHeadline, targets::addSelectedCell);
            }
        };
        document.viewModel()
                .withTable(
                        dialogs,
                        cell.view(),
                        table -> dialogs.attempt(
                                "There is nothing to solve yet",
                                () -> SolveForm.show(
                                        baselines,
                                        dialogs,
                                        theme.palette(),
                                        document,
                                        table.requireValid(),
                                        cell,
                                        firstTargets,
                                        ticks)));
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
