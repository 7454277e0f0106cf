package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Quality;

/** The crafter, the task, and how stats bear on a check. */
public final class CheckParameters {
    private static final Group TASK = new Group("The check", "");
    private static final Group STATS_GROUP = new Group("Stats", "");

    public static final NumberParameter DIFFICULTY = TASK.assumed(
                    "difficulty",
                    "Difficulty",
                    "How hard the task is. Skill minus difficulty is the gap, which decides the results that are possible.")
            .exact("points", "50", 1, 125, "1");
    public static final NumberParameter SKILL = TASK.assumed(
                    "skill",
                    "Skill",
                    "The crafter's skill, for the headlines, One check, Costs and Try it. Training ends at 100.")
            .exact("points", "60", 0, 150, "0.1");
    public static final ChoiceParameter TIER = new ChoiceParameter(
            TASK.display(
                    "at-least-tier",
                    "Success means",
                    "The first headline, the Odds view and the Success column of Quality give the chance of this tier or better."),
            IntStream.of(5, 1, 2, 3, 4, 6, 7, 8)
                    .mapToObj(tier -> new Option(Integer.toString(tier), Quality.TIERS.get(tier) + " or better"))
                    .toList());

    private static final SwitchParameter STAFF = TASK.game(
                    "staff-mode",
                    "Staff mode",
                    "For the server's staff. The result is always the Staff tier, tools do not wear, and nothing is learnt.")
            .toggle(false);
    private static final List<NumberParameter> STATS = StatNames.each((id, name) -> STATS_GROUP
            .assumed(
                    id,
                    name,
                    id.equals("int")
                            ? "The crafter's stat. Its role says how much it counts in a check. It also sets the rate of learning."
                            : "The crafter's stat. Its role says how much it counts in a check.")
            .whole("points", 75, 0, 150));
    private static final List<ChoiceParameter> ROLES = StatNames.each((id, name) -> ChoiceParameter.of(
            STATS_GROUP.assumed(
                    id + "-role",
                    name + ": role",
                    "A primary stat counts most, and the good tiers require it. A secondary one counts less. A passive one barely counts, but is trained."),
            Stream.of(id.equals("dex") ? "primary" : "none", "none", "passive", "secondary", "primary", "custom")
                    .distinct()
                    .toList()));
    private static final List<NumberParameter> WEIGHTS = StatNames.each((id, name) -> STATS_GROUP
            .assumed(
                    id + "-weight",
                    name + ": custom weight",
                    "Used when its role is Custom. No tier requires such a stat.")
            .whole("weight", 50, 1, 100));
    static final NumberParameter STAT_DIFFICULTY = STATS_GROUP
            .game("stat-difficulty", "Stat difficulty", "Stats above it help, and stats below it hurt.")
            .whole("points", 75, 1, 125);
    private static final NumberParameter INFLUENCE = STATS_GROUP
            .game(
                    "stat-influence",
                    "Stat influence",
                    "The stats' share of the result at a stat difficulty of 100. It shrinks with that difficulty.")
            .percent(30);
    private static final SwitchParameter STATS_ONLY = STATS_GROUP
            .assumed("stats-only", "Test the stats alone", "Skill and difficulty then play no part.")
            .toggle(false);
    private static final NumberParameter PRIMARY = weight("primary", 100);
    private static final NumberParameter SECONDARY = weight("secondary", 40);
    private static final NumberParameter PASSIVE = weight("passive", 5);

    public static final List<Parameter> ALL = Lists.concat(
            List.of(DIFFICULTY, SKILL, TIER, STAFF),
            STATS,
            ROLES,
            List.of(STAT_DIFFICULTY, INFLUENCE, STATS_ONLY, PRIMARY, SECONDARY, PASSIVE),
            WEIGHTS);

    private CheckParameters() {}

    public static CheckRules rules(Values values) {
        List<CheckRules.Role> roles = IntStream.range(0, ROLES.size())
                .mapToObj(stat -> switch (values.text(ROLES.get(stat))) {
                    case "primary" -> new CheckRules.Role(values.whole(PRIMARY), true);
                    case "secondary" -> new CheckRules.Role(values.whole(SECONDARY), false);
                    case "passive" -> new CheckRules.Role(values.whole(PASSIVE), false);
                    case "custom" -> new CheckRules.Role(values.whole(WEIGHTS.get(stat)), false);
                    default -> new CheckRules.Role(0, false);
                })
                .toList();
        return new CheckRules(
                GateParameters.gates(values),
                GateParameters.ramps(values),
                roles,
                values.whole(STAT_DIFFICULTY),
                values.whole(INFLUENCE),
                values.isOn(STATS_ONLY),
                HandsCheckParameters.skillLost(values),
                values.isOn(STAFF),
                FastCheckParameters.fast(values));
    }

    public static List<Integer> stats(Values values) {
        return STATS.stream().map(values::whole).toList();
    }

    /** The check of the crafter and the task as they are set. */
    public static Quality quality(Values values) {
        CheckRules rules = rules(values);
        return Quality.of(rules, rules.attempt(Tenths.of(values, SKILL), Tenths.of(values, DIFFICULTY), stats(values)));
    }

    public static int tier(Values values) {
        return Integer.parseInt(values.text(TIER));
    }

    private static NumberParameter weight(String role, int usual) {
        return STATS_GROUP
                .assumed(
                        role + "-weight",
                        "Weight of a " + role + " stat",
                        "How much such a stat counts in a check. If the three stats' weights add up to 60, stats have only 60% of their influence.")
                .whole("weight", usual, 1, 200);
    }
}
