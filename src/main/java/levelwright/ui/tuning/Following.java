package levelwright.ui.tuning;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import levelwright.analysis.Dial;
import levelwright.analysis.solve.Effort;
import levelwright.analysis.solve.Request;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.Solver;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.Format;
import levelwright.model.Settings;
import levelwright.model.Target;
import levelwright.model.Watch;
import levelwright.ui.look.Latest;
import levelwright.ui.plot.Puller;
import levelwright.ui.state.Document;
import levelwright.ui.state.Prompts;

/** Moves the unlocked sliders so that a cell follows the designer's hand: a pulled point, or a typed value. */
public final class Following implements Puller {
    private static final String FAILED = "The sliders did not move";

    /** Each answer starts from where the pull began, so pulling back undoes it. */
    private record Pull(Settings start, List<Dial> dials, CellReference cell) {
        Request to(double value) {
            return Request.byHand(start, dials, new Target(cell, value));
        }
    }

    private final Prompts prompts;
    private final Document document;
    private final Latest solving = new Latest();
    private Optional<Pull> held = Optional.empty();
    private Optional<Request> last = Optional.empty();
    private Optional<Settings> written = Optional.empty();

    Following(Prompts prompts, Document document) {
        this.prompts = prompts;
        this.document = document;
    }

    public void typed(CellReference cell, String text) {
        prompts.attempt(FAILED, () -> {
            Format format = document.viewing()
                    .results()
                    .table(cell.view())
                    .columnWith(cell.column())
                    .format();
            if (format == Format.TEXT) {
                throw new BadInputException("this cell holds words; type into one that holds a number");
            }
            double value = format.read(text).toDouble();
            pull(cell).ifPresent(pull -> solve(pull.to(value)));
        });
    }

    @Override
    public boolean grab(CellReference cell) {
        held = pull(cell);
        written = Optional.empty();
        last = Optional.empty();
        held.ifPresent(pull -> document.beginDrag());
        return held.isPresent();
    }

    @Override
    public void pullTo(double value) {
        last = held.map(pull -> pull.to(value));
        last.filter(request -> !request.needsSimulation())
                .ifPresent(request ->
                        solving.run(() -> new Solver(request, Effort.LIVE, Watch.NONE).settings(), answer -> {
                            try {
                                // An undo, another tab or a slider has taken over if the preset is not as this pull
                                // left it.
                                if (document.draggingProperty().get()
                                        && document.settings().equals(written.orElse(request.start()))) {
                                    written = Optional.of(answer.get());
                                    document.edit("drag the curve", answer.get());
                                }
                            } finally {
                                finishIfIdle();
                            }
                        }));
    }

    @Override
    public void release() {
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
                    prompts.report("No unlocked slider moves this point that way. Open the lock on one that does.");
                }
            });
            last = Optional.empty();
        }
    }

    private Optional<Pull> pull(CellReference cell) {
        List<Dial> dials = document.locks().unlocked(document.settings());
        if (dials.isEmpty()) {
            prompts.report("Every slider is locked. Open the lock on those that may move.");
        }
        return Optional.of(new Pull(document.settings(), dials, cell)).filter(pull -> !dials.isEmpty());
    }

    private void solve(Request request) {
        prompts.withProgress(
                "Solving", FAILED, watch -> new Solver(request, Effort.QUICK, watch).solve(early -> {}), solution -> {
                    if (!document.settings().equals(request.start())) {
                        throw new BadInputException("the settings changed during the search; ask again");
                    }
                    Solution.Outcome outcome = solution.outcomes().get(0);
                    String wanted = outcome.format().show(outcome.target().value());
                    String moves = solution.moves().stream()
                            .map(Solution.Move::toString)
                            .collect(joining(", "));
                    String why = String.join("\n", solution.obstacles());
                    if (!solution.isMet() && moves.isEmpty()) {
                        throw new BadInputException(
                                "the unlocked sliders bring it no nearer to " + wanted + ".\n\n" + why);
                    }
                    // The nearest answer to an impossible wish is often a slider at its very end, so it is never
                    // applied unasked.
                    if (solution.isMet()
                            || prompts.ask(
                                            "The unlocked sliders cannot reach " + wanted,
                                            "The nearest is " + outcome.after().show(outcome.format()) + ", with "
                                                    + moves + ".\n\n" + why,
                                            List.of("Take the nearest"))
                                    .isPresent()) {
                        document.edit("aim at " + wanted, solution.after().settings());
                        prompts.report(
                                outcome.title() + " is " + outcome.after().show(outcome.format()) + ". " + moves);
                    }
                });
    }
}
