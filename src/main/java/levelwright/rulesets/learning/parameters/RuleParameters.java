package levelwright.rulesets.learning.parameters;

import java.util.List;
import java.util.function.Function;
import levelwright.core.Lists;
import levelwright.core.Range;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.LearningRules;
import levelwright.rulesets.learning.game.Stat;

/** The character, and the game's settings. */
public final class RuleParameters {
    private static final Group CHARACTER = new Group("The character", "");
    private static final Group RULES = new Group("Rules of learning", "");
    private static final Group POINTS = new Group(
            "Sub-points per point",
            "An action gives chances, and each chance may earn a sub-point. These set how many sub-points raise a stat by 1.");
    private static final Group TRAINING = new Group("Training", "");
    private static final Group MODIFIERS = new Group(
            "Growth modifiers", "The newest editions give each character these. A value above 0 slows learning.");

    private static final List<NumberParameter> STATS =
            Stat.ALL.stream().map(RuleParameters::startingValue).toList();
    private static final ChoiceParameter LEARNER = CHARACTER
            .assumed(
                    "learner",
                    "Kind of learner",
                    "The slow kinds always keep a chance of 1%, even past the training cap. A frozen character ignores every award.")
            .choice(
                    new Option("normal", "Normal"),
                    new Option("three-quarters", "Slow: three quarters"),
                    new Option("half", "Slow: half"),
                    new Option("quarter", "Slow: a quarter"),
                    new Option("frozen", "Frozen"));
    private static final SwitchParameter PRIMITIVE = CHARACTER
            .assumed(
                    "primitive",
                    "Primitive personality",
                    "Takes 10 off any chance above 10% in wisdom, medical, mechanical, explosives and leadership.")
            .toggle(false);
    private static final NumberParameter TEACHING = CHARACTER
            .assumed("teaching", "Teaching trait", "Counts when this character teaches or drills militia.")
            .whole("ranks", 0, 0, 2);
    private static final SwitchParameter LOCAL = CHARACTER
            .assumed("local", "Recruited in the country", "A local drills militia better.")
            .toggle(false);

    private static final SwitchParameter BUGS_FIXED = RULES.game(
                    "fix-bugs",
                    "Fix the known bugs",
                    "Every activity with a known bug pays as it was meant to. The reward for melee in automatic battles is our guess.")
            .toggle(false);
    private static final SwitchParameter LOCKED = RULES.game(
                    "zero-skills-locked", "A skill at 0 never improves", "As in the original game.")
            .toggle(false);
    private static final SwitchParameter ALL_NORMAL = RULES.game(
                    "disable-evolution",
                    "Everyone is a normal learner",
                    "The game ignores each character's kind of learner. This is DISABLE_EVOLUTION in Ja2_Options.INI.")
            .toggle(false);
    private static final NumberParameter CEILING_80 = RULES.game(
                    "max-growth-chance-at-80",
                    "Best odds at a stat of 80+",
                    "Once a stat is 80, a chance earns a sub-point at most this often. The game suggests 5% for slow growth.")
            .whole("%", 100, 1, 100);
    private static final NumberParameter CEILING_90 = RULES.game(
                    "max-growth-chance-at-90",
                    "Best odds at a stat of 90+",
                    "Once a stat is 90, a chance earns a sub-point at most this often. The game suggests 1% for slow growth.")
            .whole("%", 100, 1, 100);

    private static final List<NumberParameter> SUBPOINTS =
            Stat.ALL.stream().map(RuleParameters::subpoints).toList();

    private static final NumberParameter CAP = TRAINING.game(
                    "training-cap", "Training cap", "Training cannot raise a stat past this. The original game has 85.")
            .whole("points", 100, 0, 100);
    private static final NumberParameter MINIMUM = TRAINING.game(
                    "training-minimum",
                    "Lowest value to train",
                    "A lower stat cannot be trained, but still rises by use. The original game has 1.")
            .whole("points", 0, 0, 100);
    private static final NumberParameter PRACTICE = divisor(
            "training-rate-divisor",
            "Practice divisor",
            "An hour alone gives wisdom × (the training cap − the value) ÷ this many chances. Higher makes practice slower.",
            1000);
    private static final NumberParameter LESSON = divisor(
            "instructed-training-divisor",
            "Lesson divisor",
            "The chances that a trainer adds are divided by this. Higher makes lessons slower.",
            3000);
    private static final NumberParameter TEACHER = TRAINING.game(
                    "teacher-bonus", "Bonus per teaching rank", "Added to lessons and militia drill.")
            .percent(30);
    private static final NumberParameter TO_TEACH = TRAINING.game(
                    "min-skill-to-teach", "Lowest value to teach", "A trainer with less gives no lesson.")
            .whole("points", 25, 0, 100);
    private static final NumberParameter GUN_RANGE = TRAINING.game(
                    "gun-range-bonus", "Gun range bonus", "Added to marksmanship training at a range.")
            .percent(25);
    private static final NumberParameter MILITIA = TRAINING.game(
                    "militia-training-rate",
                    "Militia training rate",
                    "Multiplies the effort of drilling militia, and so the trainer's chances in leadership and wisdom.")
            .whole("×", 4, 1, 10);
    private static final NumberParameter LOCAL_BONUS = TRAINING.game(
                    "local-militia-bonus", "Militia bonus for locals", "For a character recruited in the country.")
            .percent(10);

    private static final SwitchParameter MODIFIED = MODIFIERS
            .game("growth-modifiers", "Use growth modifiers", "Off in the game unless a player turns it on.")
            .toggle(false);
    private static final List<NumberParameter> GROWTH = Stat.ALL.stream()
            .map(stat -> MODIFIERS
                    .game(
                            stat.id() + "-growth-modifier",
                            stat.label() + " modifier",
                            "Added to the sub-points per point, which never fall below half.")
                    .whole("per point", 0, Range.of(-50, 50), Range.of(-10_000, 10_000)))
            .toList();

    public static final List<Parameter> ALL = Lists.concat(
            STATS,
            List.of(LEARNER, PRIMITIVE, TEACHING, LOCAL, BUGS_FIXED, LOCKED, ALL_NORMAL, CEILING_80, CEILING_90),
            SUBPOINTS,
            List.of(CAP, MINIMUM, PRACTICE, LESSON, TEACHER, TO_TEACH, GUN_RANGE, MILITIA, LOCAL_BONUS, MODIFIED),
            GROWTH);

    private RuleParameters() {}

    public static List<Scalar> character() {
        return Lists.concat(STATS, List.of(LEARNER, PRIMITIVE, TEACHING, LOCAL), GROWTH);
    }

    public static CharacterSetup setup(Values values) {
        LearningRules rules = new LearningRules(
                SUBPOINTS.stream().map(values::whole).toList(),
                GROWTH.stream()
                        .map(modifier -> values.isOn(MODIFIED) ? values.whole(modifier) : 0)
                        .toList(),
                values.isOn(LOCKED),
                values.whole(CEILING_80),
                values.whole(CEILING_90),
                new LearningRules.Training(
                        values.whole(CAP),
                        values.whole(MINIMUM),
                        values.whole(PRACTICE),
                        values.whole(LESSON),
                        values.whole(TEACHER),
                        values.whole(TO_TEACH),
                        values.whole(GUN_RANGE),
                        values.whole(MILITIA),
                        values.whole(LOCAL_BONUS)),
                new LearningRules.Learner(
                        values.isOn(ALL_NORMAL) ? 4 : 4 - LEARNER.index(values),
                        values.isOn(PRIMITIVE),
                        values.whole(TEACHING),
                        values.isOn(LOCAL)),
                values.isOn(BUGS_FIXED));
        return new CharacterSetup(
                rules, STATS.stream().map(values::whole).toList(), ActivityParameters.configuredActivities(values));
    }

    private static NumberParameter divisor(String id, String label, String help, int usual) {
        return TRAINING.game(id, label, help).whole("", usual, 1, 3L * usual, 10_000);
    }

    private static NumberParameter startingValue(Stat stat) {
        String help = stat == Stat.WISDOM
                ? "Speeds most learning: 50 is neutral, and 100 gives about half as much again."
                : "The character's value on the first day.";
        int usual = stat == Stat.LEVEL ? 1 : stat == Stat.MARKSMANSHIP ? 60 : stat.isSkill() ? 50 : 70;
        return CHARACTER
                .assumed(stat.id(), stat.label(), help)
                .whole(stat == Stat.LEVEL ? "level" : "points", usual, stat.lowest(), stat.highest());
    }

    private static NumberParameter subpoints(Stat stat) {
        Function<String, ParameterInfo> info =
                help -> POINTS.game(stat.id() + "-subpoints", stat.label() + " sub-points", help);
        if (stat == Stat.LEVEL) {
            return info.apply(
                            "The next level takes this many sub-points times the present level. Those earned in any stat count, unless they come from training.")
                    .whole("× level", 350, 1, 1400, 6500);
        }
        int usual = stat.isSkill() ? 25 : 50;
        return info.apply("The sub-points that raise this stat by 1. Higher makes it rise more slowly.")
                .whole("per point", usual, 1, 4L * usual, 1000);
    }
}
