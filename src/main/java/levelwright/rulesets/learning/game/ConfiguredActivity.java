package levelwright.rulesets.learning.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * An activity as a designer has set it.
 *
 * @param perDay its place in the routine; for a quest, 1 if it is done at all
 * @param onDay the day on which a quest is done
 * @param atWill it needs no enemy and no find, so it can be repeated without end
 */
public record ConfiguredActivity(
        Activity activity,
        Map<String, Integer> inputs,
        double costMinutes,
        int rewardPercent,
        int perDay,
        int onDay,
        boolean atWill) {
    public record Replaced(Input input, int set, int own) {}

    public double minutes() {
        return costMinutes + (activity.isWalk() ? requireNonNull(inputs.get(Assignments.MINUTES.id())) : 0);
    }

    /** Of a thousand actions, how many pay. Only exertion has a roll of its own. */
    public int perMille() {
        return activity.id().equals(TacticalCombat.EXERTION.id())
                ? Math.min(1000, requireNonNull(inputs.get(TacticalCombat.BREATH_COST.id())))
                : 1000;
    }

    /** With the inputs as they are set. */
    public List<Award> awards(LearningRules rules) {
        return awards(new ActivityContext(inputs, rules, Optional.empty()));
    }

    /** With a character's stats in place of the inputs that describe them. */
    public List<Award> awards(LearningRules rules, ToIntFunction<Stat> stats) {
        return awards(new ActivityContext(inputs, rules, Optional.of(stats)));
    }

    /** The inputs for which the character has a value other than the one that is set. */
    public List<Replaced> replaced(LearningRules rules, ToIntFunction<Stat> stats) {
        ActivityContext asSet = new ActivityContext(inputs, rules, Optional.empty());
        ActivityContext own = new ActivityContext(inputs, rules, Optional.of(stats));
        return activity.inputs().stream()
                .map(input -> new Replaced(input, asSet.get(input), own.get(input)))
                .filter(each -> each.set() != each.own())
                .toList();
    }

    boolean followsCharacter() {
        return activity.inputs().stream().anyMatch(input -> input.own().isPresent());
    }

    private List<Award> awards(ActivityContext context) {
        return activity.awards().apply(context).stream()
                .map(award -> award.scaled(rewardPercent))
                .toList();
    }
}
