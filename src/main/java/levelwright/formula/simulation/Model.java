package levelwright.formula.simulation;

import java.util.List;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.results.Results;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;

/**
 * A simulation as one cell plays it, with all that stays the same worked out.
 *
 * @param start gives the values their starts. It is played like a turn, and not counted as one
 * @param inputs the nodes of the simulation around it that it reads
 */
record Model(
        String name,
        List<String> values,
        Turn start,
        List<Turn> stages,
        List<String> stageNames,
        List<Node> inputs,
        boolean mustBeSampled) {
    static final int MAX_TURNS = 100_000;

    /** The place of the turns among the results. */
    int turns() {
        return values.size();
    }

    /** A fault of a value, or of {@code until}, with its place added. Stage -1 is the start, and turn 0 is one that is not known. */
    double placed(double fault, int value, int stage, int turn, ValuePool pool) {
        // An inner simulation that does not end keeps this one from ending too.
        if (Results.isUnended(fault)) {
            return fault;
        }
        Failure failure = pool.failureOf(Packed.orOverflow(fault));
        String field = Names.quote(value < values.size() ? values.get(value) : "until") + " of " + Names.quote(name);
        String time = stage < 0
                ? "at the start"
                : turn == 0
                        ? "in " + stageNames.get(stage)
                        : Numbers.fill("at turn {}", turn)
                                + (stageNames.isEmpty() ? "" : " of " + stageNames.get(stage));
        return pool.fault(
                new Failure(failure.cause(), failure.message() + ", in " + field + " " + time, failure.word()));
    }
}
