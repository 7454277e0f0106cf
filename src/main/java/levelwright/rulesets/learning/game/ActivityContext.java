package levelwright.rulesets.learning.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * What a formula can ask: the activity's inputs, with those that describe the character taken from one if it is given.
 *
 * @param stats the character's stored values; empty to use the inputs as they are
 */
public record ActivityContext(Map<String, Integer> inputs, LearningRules rules, Optional<ToIntFunction<Stat>> stats) {
    int get(Input input) {
        return stats.isPresent() && input.own().isPresent()
                ? input.own().get().applyAsInt(this)
                : requireNonNull(inputs.get(input.id()), input.id());
    }

    boolean is(Input flag) {
        return get(flag) == 1;
    }

    String option(Input choice) {
        return choice.options().get(get(choice));
    }

    /** Whether the activity's other variant applies. */
    boolean usesVariant(Input variant) {
        return is(variant) || (rules.bugsFixed() && variant.options().contains("intended"));
    }

    int characterStat(Stat stat) {
        return stats.orElseThrow().applyAsInt(stat);
    }
}
