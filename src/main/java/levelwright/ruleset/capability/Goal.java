package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;

/**
 * A ready-made solve. The id is in users' scripts, and never changes.
 *
 * @param views where the window offers it; none for one that only the command line has
 * @param questions what the designer is asked first; mostly nothing
 * @param aim what the answers come to under an evaluator's settings
 */
public record Goal(
        String id, String title, List<String> views, List<Scalar> questions, BiFunction<Evaluator, Values, Aim> aim) {

    public Goal {
        views = List.copyOf(views);
        questions = List.copyOf(questions);
    }

    /** One that asks nothing, and moves these settings until the targets are met within so many percent. */
    public static Goal of(
            String id,
            String title,
            List<String> views,
            Function<Evaluator, List<Target>> targets,
            List<NumberParameter> vary,
            int tolerance) {
        List<Aim.Limit> limits = vary.stream()
                .map(setting -> new Aim.Limit(new Address.TopLevel(setting), setting.range()))
                .toList();
        return new Goal(
                id,
                title,
                views,
                List.of(),
                (evaluator, answers) -> Aim.of(targets.apply(evaluator), limits, tolerance));
    }

    /** It is worked out from the base's own tables, whichever evaluator is given. */
    public Aim aim(Evaluator evaluator, Values answers) {
        return aim.apply(evaluator.base(), answers);
    }

    /** With the default answer to every question. */
    public Aim aim(Evaluator evaluator) {
        return aim(evaluator, Values.defaults(questions));
    }
}
