package levelwright.rulesets.skillcheck;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.ChoiceParameter;
import levelwright.model.Group;
import levelwright.model.NumberParameter;
import levelwright.model.Parameter;
import levelwright.model.SwitchParameter;
import levelwright.model.Values;
import levelwright.rulesets.skillcheck.game.Clumsiness;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Rules;

/** The crafter, the task, and how stats, hands, challenges and fumbles bear on a check. */
final class CheckParameters {
    static final Group FUMBLES = new Group("Fumbles", "Only a stat under 50 can fail. The odds of it are ours.");
    static final Group FAST = new Group("Fast check", "");

    private static final Group TASK = new Group("The check", "");
    private static final Group STATS_GROUP = new Group("Stats", "");
    private static final Group HANDS =
            new Group("Hands check", "Only planned on Etheria. We take the percentages off the skill.");

    static final NumberParameter DIFFICULTY = NumberParameter.exact(
            TASK.assumed(
                    "difficulty", "Difficulty", "The task's. Skill less difficulty is the gap that the gates look at."),
            "points",
            "50",
            1,
            125,
            "1");
    static final NumberParameter SKILL = NumberParameter.exact(
            TASK.assumed(
                    "skill",
                    "Skill",
                    "The crafter's, for the headlines, One check, Costs and Try it. Training ends at 100."),
            "points",
            "60",
            0,
            150,
            "0.1");
    static final ChoiceParameter TIER = new ChoiceParameter(
            TASK.display(
                    "at-least-tier", "Count as a success", "The Odds view shows the chance of this tier or better."),
            IntStream.of(5, 1, 2, 3, 4, 6, 7, 8)
                    .mapToObj(tier ->
                            new ChoiceParameter.Option(Integer.toString(tier), Quality.TIERS.get(tier) + " or better"))
                    .toList());

    private static final SwitchParameter STAFF = new SwitchParameter(
            TASK.game(
                    "staff-mode", "Staff mode", "The staff tier is certain. Tools do not wear, and nothing is learnt."),
            false);
    private static final List<NumberParameter> STATS = Stats.each((id, name) -> NumberParameter.whole(
            STATS_GROUP.assumed(
                    id,
                    name,
                    id.equals("int")
                            ? "The crafter's. It also sets the rate of learning."
                            : "The crafter's. It counts by its role."),
            "points",
            75,
            0,
            150));
    private static final List<ChoiceParameter> ROLES = Stats.each((id, name) -> ChoiceParameter.of(
            STATS_GROUP.assumed(
                    id + "-role",
                    name + ": role",
                    "A primary stat is required and strong, a secondary one mild, and a passive one barely counts but is trained."),
            Stream.of(id.equals("dex") ? "primary" : "none", "none", "passive", "secondary", "primary", "custom")
                    .distinct()
                    .toList()));
    private static final List<NumberParameter> WEIGHTS = Stats.each((id, name) -> NumberParameter.whole(
            STATS_GROUP.assumed(
                    id + "-weight",
                    name + ": custom weight",
                    "Used when its role is custom. Such a stat gates nothing."),
            "weight",
            50,
            1,
            100));
    private static final NumberParameter STAT_DIFFICULTY = NumberParameter.whole(
            STATS_GROUP.game("stat-difficulty", "Stat difficulty", "Stats above it help, and stats below it hurt."),
            "points",
            75,
            1,
            125);
    private static final NumberParameter INFLUENCE = NumberParameter.percent(
            STATS_GROUP.game(
                    "stat-influence",
                    "Stat influence",
                    "The stats' share of the result at a stat difficulty of 100. It shrinks with that difficulty."),
            30);
    private static final SwitchParameter STATS_ONLY = new SwitchParameter(
            STATS_GROUP.assumed("stats-only", "Test the stats alone", "Skill and difficulty then play no part."),
            false);
    private static final NumberParameter PRIMARY = weight("primary", 100);
    private static final NumberParameter SECONDARY = weight("secondary", 40);
    private static final NumberParameter PASSIVE = weight("passive", 5);

    static final ChoiceParameter CHALLENGE = ChoiceParameter.of(
            FAST.game("challenge", "Challenge", "For Try it, and for a recipe's fast steps."),
            List.of("standard", "easy", "hard"));
    private static final Map<String, NumberParameter> FACTORS =
            Map.of("easy", factor("easy", "1.25"), "standard", factor("standard", "1"), "hard", factor("hard", "0.8"));
    private static final NumberParameter FAST_BASE = NumberParameter.exact(
            FAST.assumed("fast-base", "Chance at an even gap", "Before the challenge's factor."),
            "%",
            "50",
            0,
            100,
            "1");
    private static final NumberParameter FAST_SLOPE = NumberParameter.exact(
            FAST.assumed("fast-slope", "Chance per point of gap", "The slope of the POL server's standard scripts."),
            "%",
            "2.5",
            0,
            10,
            "0.1");

    private static final List<SwitchParameter> TESTED = Stats.each((id, name) -> new SwitchParameter(
            FUMBLES.assumed(
                    id + "-fumbles", name + " can fumble", "On Etheria this is off unless a script asks for it."),
            true));
    private static final List<NumberParameter> CLUMSY = Stats.each((id, name) -> NumberParameter.whole(
            FUMBLES.game(
                    id + "-clumsy",
                    name + ": fumbles below (0 is automatic)",
                    "0 means half the stat difficulty, and at most 50."),
            "points",
            0,
            0,
            50));

    private static final ChoiceParameter FREE = ChoiceParameter.of(
            HANDS.assumed("free-hands", "Free hands", "How many hands the crafter has free."),
            List.of("both", "one", "none"));
    private static final SwitchParameter ARMOURED =
            new SwitchParameter(HANDS.assumed("armoured", "In armour", "The crafter wears armour."), false);
    private static final SwitchParameter MOUNTED =
            new SwitchParameter(HANDS.assumed("mounted", "Mounted", "The crafter is on horseback."), false);
    private static final NumberParameter ONE_HAND = penalty("one-hand", "With one hand", 10);
    private static final NumberParameter NO_HANDS = penalty("no-hands", "With no hand free", 30);
    private static final NumberParameter ARMOUR = penalty("armour", "In armour", 10);
    private static final NumberParameter HORSE = penalty("mounted", "Mounted", 20);

    static final List<Parameter> ALL = Parameter.join(
            List.of(DIFFICULTY, SKILL, TIER, STAFF),
            STATS,
            ROLES,
            List.of(STAT_DIFFICULTY, INFLUENCE, STATS_ONLY, PRIMARY, SECONDARY, PASSIVE),
            WEIGHTS,
            GateParameters.ALL,
            List.of(CHALLENGE, FAST_BASE, FAST_SLOPE),
            FastCheckView.CHALLENGES.stream().map(FACTORS::get).toList(),
            TESTED,
            CLUMSY,
            List.of(FREE, ARMOURED, MOUNTED, ONE_HAND, NO_HANDS, ARMOUR, HORSE));

    private CheckParameters() {}

    static Rules rules(Values values) {
        int penalty = List.of(0, values.whole(ONE_HAND), values.whole(NO_HANDS)).get(FREE.index(values))
                + (values.isOn(ARMOURED) ? values.whole(ARMOUR) : 0)
                + (values.isOn(MOUNTED) ? values.whole(HORSE) : 0);
        List<Rules.Role> roles = IntStream.range(0, ROLES.size())
                .mapToObj(stat -> switch (values.text(ROLES.get(stat))) {
                    case "primary" -> new Rules.Role(values.whole(PRIMARY), true);
                    case "secondary" -> new Rules.Role(values.whole(SECONDARY), false);
                    case "passive" -> new Rules.Role(values.whole(PASSIVE), false);
                    case "custom" -> new Rules.Role(values.whole(WEIGHTS.get(stat)), false);
                    default -> new Rules.Role(0, false);
                })
                .toList();
        return new Rules(
                GateParameters.gates(values),
                GateParameters.ramps(values),
                roles,
                values.whole(STAT_DIFFICULTY),
                values.whole(INFLUENCE),
                values.isOn(STATS_ONLY),
                Math.min(100, penalty),
                values.isOn(STAFF),
                new Rules.Fast(
                        values.exact(FAST_BASE).toDouble() / 100,
                        values.exact(FAST_SLOPE).toDouble() / 100));
    }

    static List<Integer> stats(Values values) {
        return STATS.stream().map(values::whole).toList();
    }

    /** The check of the crafter and the task as they are set. */
    static Quality quality(Values values) {
        Rules rules = rules(values);
        return Quality.of(rules, rules.attempt(Tenths.of(values, SKILL), Tenths.of(values, DIFFICULTY), stats(values)));
    }

    static int tier(Values values) {
        return Integer.parseInt(values.text(TIER));
    }

    static double challenge(Values values, String name) {
        return values.exact(requireNonNull(FACTORS.get(name))).toDouble();
    }

    static Clumsiness clumsiness(Values values) {
        int usual = Math.min(50, values.whole(STAT_DIFFICULTY) / 2);
        return new Clumsiness(IntStream.range(0, TESTED.size())
                .mapToObj(stat -> !values.isOn(TESTED.get(stat))
                        ? 0
                        : values.whole(CLUMSY.get(stat)) == 0 ? usual : values.whole(CLUMSY.get(stat)))
                .toList());
    }

    private static NumberParameter weight(String role, int usual) {
        return NumberParameter.whole(
                STATS_GROUP.assumed(
                        role + "-weight",
                        "Weight of a " + role + " stat",
                        "Weights that add up to less than 100 count for that much less."),
                "weight",
                usual,
                1,
                200);
    }

    private static NumberParameter factor(String name, String usual) {
        return NumberParameter.exact(
                FAST.assumed(name + "-factor", "Factor when " + name, "Multiplies the chance, which is at most 100%."),
                "×",
                usual,
                0,
                2,
                "0.05");
    }

    private static NumberParameter penalty(String id, String label, int usual) {
        return NumberParameter.percent(
                HANDS.assumed(
                        id + "-penalty", label + ": skill lost", "The penalties add up, to at most all of the skill."),
                usual);
    }
}
