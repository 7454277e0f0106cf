package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import levelwright.core.Lists;
import levelwright.core.Range;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.SkillGain;
import levelwright.rulesets.skillcheck.game.WorkCosts;

/** What checks cost, and what they teach. */
public final class WorkParameters {
    public static final Group COSTS = new Group("Costs", "");
    public static final Group LEARNING = new Group("Learning", "");

    private static final NumberParameter CYCLES = COSTS.game(
                    "cycles", "Cycles per check", "Swings of the tool. Each takes time and stamina, and may wear it.")
            .whole("cycles", 1, 1, 12, 100);
    private static final NumberParameter SKILLED_CYCLES = COSTS.assumed(
                    "skilled-cycles",
                    "Cycles when skilled",
                    "Etheria's scripts usually let a skilled crafter finish in fewer cycles. With 0, they take as many as anyone.")
            .count("cycles", 0, 12, 100);
    private static final NumberParameter SKILLED = COSTS.game(
                    "skilled-above", "Counts as skilled above", "Above this skill, Cycles when skilled applies.")
            .whole("skill", 70, 0, 150);
    private static final NumberParameter DELAY = COSTS.assumed(
                    "cycle-ms", "Time per cycle", "Etheria's normal work is a point of stamina every five seconds.")
            .whole("ms", 5000, Range.of(100, 10_000), Range.of(1, 600_000));
    private static final NumberParameter WEAR = COSTS.game("wear-chance", "Chance of wear", "Rolled in every cycle.")
            .percent(30);
    private static final NumberParameter DAMAGE = COSTS.game(
                    "wear-damage",
                    "Wear per cycle",
                    "The most hit points that the tool can lose in a cycle. We roll the chance of wear for each of them.")
            .count("points", 1, 5, 10);
    private static final NumberParameter TOOL =
            COSTS.game("tool-hp", "Tool's hit points", "It breaks at 0.").whole("HP", 100, 1, 300, 5000);
    private static final NumberParameter STAMINA = COSTS.game(
                    "stamina-per-cycle", "Stamina per cycle", "Fractions add up from cycle to cycle.")
            .exact("points", "1", 0, 10, "0.1");
    private static final NumberParameter POOL = COSTS.assumed(
                    "stamina-pool",
                    "Crafter's stamina",
                    "A check that needs more than this is aborted. Rest between checks is not counted.")
            .whole("points", 100, 1, 200, 1000);
    private static final NumberParameter HUNGER = COSTS.game(
                    "hunger-per-stamina", "Hunger per stamina", "Added for each point of stamina that is spent.")
            .exact("points", "0.06", 0, 1, "0.01");
    private static final NumberParameter THIRST = COSTS.game(
                    "thirst-per-stamina", "Thirst per stamina", "Added for each point of stamina that is spent.")
            .exact("points", "0.21", 0, 1, "0.01");

    public static final NumberParameter OFFSET = LEARNING.assumed(
                    "practice-offset",
                    "Practice difficulty above skill",
                    "With 10, a learner of skill 40 practises tasks of difficulty 50. A difficulty is always from 1 to 125.")
            .whole("points", 0, Range.of(-40, 40), Range.of(-125, 125));
    private static final NumberParameter AWARD = LEARNING.assumed(
                    "award",
                    "Award",
                    "The learning points that a success earns, for the skill and again for the stats. 0 turns learning off.")
            .count("points", 10, 50, 10_000);
    private static final SwitchParameter SEPARATE = LEARNING.game(
                    "separate-awards",
                    "Separate skill and stat awards",
                    "Skill award and Stat award are then used in place of Award.")
            .toggle(false);
    private static final NumberParameter SKILL_AWARD = LEARNING.assumed(
                    "skill-award", "Skill award", "Used only with separate awards.")
            .count("points", 10, 50, 10_000);
    private static final NumberParameter STAT_AWARD = LEARNING.assumed(
                    "stat-award", "Stat award", "Used only with separate awards. It is split by the stats' weights.")
            .count("points", 10, 50, 10_000);
    private static final List<NumberParameter> DIRECT = StatNames.each(
            (id, name) -> LEARNING.game(id + "-award", name + ": direct award", "Added to its share of the stat award.")
                    .count("points", 0, 50, 10_000));
    private static final NumberParameter FAILURE = LEARNING.assumed(
                    "failure-award-percent",
                    "Award for a failure",
                    "The share of the award that a failure or a critical failure earns.")
            .percent(50);
    private static final NumberParameter INT_BONUS = LEARNING.assumed(
                    "int-bonus",
                    "Effect of intelligence",
                    "At 100%, each point of intelligence speeds learning by 1% of the usual rate, as Etheria documents.")
            .count("%", 100, 200, 1000);
    private static final NumberParameter NEUTRAL = LEARNING.game(
                    "neutral-int", "Intelligence for the usual rate", "More learns faster, and less slower.")
            .whole("points", 75, 0, 150);
    private static final NumberParameter HIGHEST = LEARNING.assumed(
                    "highest-int", "Intelligence counts up to", "More adds nothing to the rate.")
            .whole("points", 100, 0, 150);
    private static final NumberParameter COST = LEARNING.assumed(
                    "gain-cost",
                    "Learning points per 0.1",
                    "Raising a skill or stat by 0.1 costs this plus its present value. With 10, going from 40 to 40.1 costs 50.")
            .whole("points", 10, 1, 50, 10_000);
    private static final NumberParameter STAT_CAP = LEARNING.assumed(
                    "stat-cap", "Stats rise up to", "Training adds nothing past this.")
            .whole("points", 125, 0, 150);

    public static final List<Parameter> ALL = Lists.concat(
            List.of(
                    CYCLES,
                    SKILLED_CYCLES,
                    SKILLED,
                    DELAY,
                    WEAR,
                    DAMAGE,
                    TOOL,
                    STAMINA,
                    POOL,
                    HUNGER,
                    THIRST,
                    OFFSET,
                    AWARD,
                    FAILURE,
                    INT_BONUS,
                    NEUTRAL,
                    HIGHEST,
                    COST,
                    STAT_CAP,
                    SEPARATE,
                    SKILL_AWARD,
                    STAT_AWARD),
            DIRECT);

    private WorkParameters() {}

    public static WorkCosts work(Values values, CheckRules rules) {
        return new WorkCosts(
                values.whole(CYCLES),
                10 * values.whole(SKILLED),
                values.whole(SKILLED_CYCLES),
                values.whole(DELAY) / 1000.0,
                rules.staff() ? 0 : values.whole(WEAR),
                values.whole(DAMAGE),
                values.whole(TOOL),
                values.exact(STAMINA).toDouble(),
                values.whole(POOL),
                values.exact(HUNGER).toDouble(),
                values.exact(THIRST).toDouble());
    }

    public static SkillGain learning(Values values) {
        boolean apart = values.isOn(SEPARATE);
        return new SkillGain(
                values.whole(apart ? SKILL_AWARD : AWARD),
                values.whole(apart ? STAT_AWARD : AWARD),
                DIRECT.stream().map(values::whole).toList(),
                values.whole(INT_BONUS),
                values.whole(NEUTRAL),
                values.whole(HIGHEST),
                values.whole(FAILURE),
                values.whole(COST),
                values.whole(STAT_CAP));
    }
}
