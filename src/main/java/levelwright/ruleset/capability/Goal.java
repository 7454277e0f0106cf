package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.Function;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Evaluator;

/**
 * A ready-made solve: its targets, and the settings that may move. The id is in users' scripts, and never changes.
 *
 * @param view where the window offers it
 */
public record Goal(String id, String title, String view, Function<Evaluator, List<Target>> targets, List<Scalar> vary) {
    public Goal {
        vary = List.copyOf(vary);
    }
}
