package levelwright.ui.tuning;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.core.BadInputException;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.ui.document.Document;
import levelwright.ui.plot.CurveDragHandler;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.CoalescingTaskRunner;

/** Moves the unlocked sliders so that a cell follows a dragged point or takes a typed value. */
public final class DragSolveController implements CurveDragHandler {
    private static final String FAILED = "The sliders did not move";

    /** Each solve starts from the settings at the start of the drag, so dragging back undoes it. */
    private record Drag(Settings start, List<SearchVariable> variables, CellReference cell) {
        SolveRequest to(double value) {
            return SolveRequest.forDrag(start, variables, new Target(cell, value));
        }
    }

    private final Prompts prompts;
    private final Document document;
    private final CoalescingTaskRunner solving;
    private Optional<Drag> held = Optional.empty();
    private Optional<SolveRequest> last = Optional.empty();
    private Optional<Settings> written = Optional.empty();

    DragSolveController(Prompts prompts, Document document) {
        this.prompts = prompts;
        this.document = document;
        solving = new CoalescingTaskRunner(document.executor());
    }

    public void typed(CellReference cell, String text) {
        document.viewModel()
                .withTable(
                        prompts,
                        cell.view(),
                        table -> prompts.attempt(FAILED, () -> {
                            Format format = table.columnOf(cell).format();
                            if (format == Format.TEXT) {
                                throw new BadInputException("this cell holds words; type into one that holds a number");
                            }
                            double value = format.read(text).toDouble();
                            drag(cell).ifPresent(drag -> solve(drag.to(value)));
                        }));
    }

    @Override
    public boolean beginDrag(CellReference cell) {
        held = drag(cell);
        written = Optional.empty();
        last = Optional.empty();
        held.ifPresent(drag -> document.beginDrag());
        return held.isPresent();
    }

    @Override
    public void dragTo(double value) {
        last = held.map(drag -> drag.to(value));
        if (last.isEmpty() || last.get().needsSimulation()) {
            return;
        }
        SolveRequest request = last.get();
        solving.runCancellable(monitor -> new Solver(request, SearchBudget.LIVE, monitor).settings(), answer -> {
            try {
                // If the preset is not as this drag left it, an undo, another tab or a slider has changed it.
                if (document.draggingProperty().get() && document.settings().equals(written.orElse(request.start()))) {
                    written = Optional.of(answer.get());
                    document.edit("drag the curve", answer.get());
                }
            } finally {
                finishIfIdle();
            }
        });
    }

    @Override
    public void endDrag() {
        held = Optional.empty();
        finishIfIdle();
    }

    private void finishIfIdle() {
        if (held.isEmpty() && solving.isIdle()) {
            document.endDrag();
            last.ifPresent(request -> {
                if (request.needsSimulation()) {
                    solve(request);
                } else if (request.start().equals(document.settings())) {
                    prompts.showStatus(
                            "No unlocked slider was found that moves this point that way. Unlock one that does, with the ⋯ button beside its name.");
                }
            });
            last = Optional.empty();
        }
    }

    private Optional<Drag> drag(CellReference cell) {
        List<SearchVariable> variables = document.locks().unlocked(document.settings());
        if (variables.isEmpty()) {
            prompts.showStatus(
                    "Every slider is locked. Unlock those that may move, with the ⋯ button beside their names, or type a target into the cell.");
        }
        return Optional.of(new Drag(document.settings(), variables, cell)).filter(drag -> !variables.isEmpty());
    }

    private void solve(SolveRequest request) {
        prompts.withProgress(
                "Solving",
                FAILED,
                monitor -> new Solver(request, SearchBudget.QUICK, monitor).solve(early -> {}),
                solution -> apply(request, solution));
    }

    private void apply(SolveRequest request, Solution solution) {
        if (!document.settings().equals(request.start())) {
            throw new BadInputException("the settings changed during the search; ask again");
        }
        Solution.Outcome outcome = solution.outcomes().get(0);
        String wanted = outcome.format().show(outcome.target().value());
        String reached = outcome.after().show(outcome.format());
        String moves = solution.moves().stream().map(Solution.Move::toString).collect(joining(", "));
        if (!solution.isMet()) {
            String why = ".\n\n" + String.join("\n", solution.diagnostics());
            if (moves.isEmpty()) {
                throw new BadInputException(
                        "no move of the unlocked sliders was found that brings it nearer to " + wanted + why);
            }
            // The nearest result often has a slider at its end, so it is offered and not applied.
            String question = solution.isShownImpossible()
                    ? "The unlocked sliders cannot reach " + wanted
                    : "No way was found to reach " + wanted + " with the unlocked sliders";
            String detail = "The nearest is " + reached + ", with " + moves + why;
            if (prompts.ask(question, detail, List.of("Take the nearest")).isEmpty()) {
                return;
            }
        }
        document.edit("aim at " + wanted, solution.after().settings());
        prompts.showStatus(outcome.title() + " is " + reached + ". " + moves);
    }
}
