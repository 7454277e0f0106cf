package levelwright.rulesets.skillcheck.parameters;

import static levelwright.rulesets.skillcheck.game.Quality.shortName;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Values;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Gates;

/** Etheria's gates, and the ramps that we assume between them. */
public final class GateParameters {
    private static final Group CONFLICT = new Group("When no tier is possible", "");
    private static final Group BARS = new Group(
            "Gates that rule a tier out",
            "A tier is a check's result, such as Poor. The gap is skill minus difficulty. Either gate rules the tier out.");
    private static final Group NEEDS = new Group(
            "Gates that a tier must pass",
            "The tier is possible only if the gap, the skill and the primary stat are all high enough.");
    private static final Group RAMPS = new Group(
            "Odds of each tier",
            "We assumed these. The chance of a tier or better rises evenly between two margins. The margin is the gap, mixed with the stats.");

    private static final ChoiceParameter RULE = CONFLICT.assumed(
                    "conflict-rule",
                    "The result is then",
                    "Sometimes the bad tiers are ruled out, and the good ones are out of reach. Etheria does not say what happens then.")
            .choice(
                    new Option("needs-win", "The best tier in reach"),
                    new Option("bars-win", "The worst tier not ruled out"));
    private static final NumberParameter IMPOSSIBLE = gap(
            BARS.game("impossible-below-gap", "No attempt below a gap of", "At exactly this gap we allow the attempt."),
            -30);
    /** Each inner list holds one tier's settings, in the order in which its method below declares them. */
    private static final List<List<NumberParameter>> TIER_BARS =
            List.of(bars(1, -10, "50"), bars(2, 0, "70"), bars(3, 15, "100"), bars(4, 30, "120"));

    private static final List<List<NumberParameter>> TIER_NEEDS =
            List.of(needs(4, -20, "30", 30), needs(5, -10, "50", 50), needs(6, -5, "70", 75), needs(7, 0, "100", 100));
    private static final List<List<NumberParameter>> TIER_RAMPS = List.of(
            ramp(2, -30, -10), ramp(3, -30, 0), ramp(4, -20, 15), ramp(5, -10, 30), ramp(6, -5, 45), ramp(7, 0, 100));
    private static final List<NumberParameter> NUMBERS = Stream.of(
                    List.of(List.of(IMPOSSIBLE)), TIER_BARS, TIER_NEEDS, TIER_RAMPS)
            .flatMap(List::stream)
            .flatMap(List::stream)
            .toList();

    public static final List<Parameter> ALL = Lists.concat(List.of(RULE), NUMBERS);

    private GateParameters() {}

    private static List<NumberParameter> bars(int tier, int gap, String skill) {
        String skillLabel = shortName(tier) + (tier == 4 ? ": never above skill" : ": never from skill");
        ParameterInfo byGap = BARS.game(
                id(tier, "barred-above-gap"),
                shortName(tier) + ": never above gap",
                "A wider gap rules this tier out.");
        ParameterInfo bySkill = BARS.game(
                id(tier, "barred-by-skill"),
                skillLabel,
                "A crafter with this much skill never gets this tier, whatever the task.");
        return List.of(gap(byGap, gap), bySkill.exact("skill", skill, 0, 160, "1"));
    }

    private static List<NumberParameter> needs(int tier, int gap, String skill, int stat) {
        String skillLabel = shortName(tier) + (tier == 7 ? ": needs skill of" : ": needs skill above");
        String statHelp = "The lowest primary stat must be higher than this. With no primary stat, the gate passes.";
        ParameterInfo byGap = NEEDS.game(
                id(tier, "needs-gap"), shortName(tier) + ": needs gap above", "The gap must be wider than this.");
        ParameterInfo bySkill =
                NEEDS.game(id(tier, "needs-skill"), skillLabel, "The skill that makes this tier possible.");
        ParameterInfo byStat = NEEDS.game(id(tier, "needs-stat"), shortName(tier) + ": needs stat above", statHelp);
        return List.of(
                gap(byGap, gap), bySkill.exact("skill", skill, 0, 160, "1"), byStat.whole("points", stat, 0, 150));
    }

    private static List<NumberParameter> ramp(int tier, int start, int end) {
        String startHelp = "The margin at which this tier or better begins to come up.";
        String endHelp = "The margin at which this tier or better is certain, if its gates allow it.";
        return List.of(
                gap(RAMPS.assumed(id(tier, "ramp-start"), shortName(tier) + ": possible from", startHelp), start),
                gap(RAMPS.assumed(id(tier, "ramp-end"), shortName(tier) + ": certain from", endHelp), end));
    }

    static Gates gates(Values values) {
        List<Gates.Bar> bars = new ArrayList<>();
        for (List<NumberParameter> tier : TIER_BARS) {
            bars.add(new Gates.Bar(1 + bars.size(), Tenths.of(values, tier.get(0)), Tenths.of(values, tier.get(1))));
        }
        List<Gates.Need> needs = new ArrayList<>();
        for (List<NumberParameter> tier : TIER_NEEDS) {
            int gap = Tenths.of(values, tier.get(0));
            needs.add(new Gates.Need(4 + needs.size(), gap, Tenths.of(values, tier.get(1)), values.whole(tier.get(2))));
        }
        return new Gates(Tenths.of(values, IMPOSSIBLE), bars, needs, RULE.index(values) == 0);
    }

    static List<CheckRules.Ramp> ramps(Values values) {
        return TIER_RAMPS.stream()
                .map(tier -> new CheckRules.Ramp(
                        values.exact(tier.get(0)).toDouble(),
                        values.exact(tier.get(1)).toDouble()))
                .toList();
    }

    public static void check(Values values) {
        NUMBERS.forEach(parameter -> Tenths.check(values, parameter));
        String nest = "a better tier's gate is never below a worse one's";
        inOrder(values, IMPOSSIBLE, TIER_BARS.get(0).get(0), false, nest);
        rising(values, TIER_BARS, nest);
        rising(values, TIER_NEEDS, nest);
        rising(values, TIER_RAMPS, "a better tier's ramp is never below a worse one's");
        String godlike = "the godlike tier cannot open before the masterful one";
        inOrder(values, TIER_NEEDS.get(2).get(1), TIER_NEEDS.get(3).get(1), true, godlike);
        TIER_RAMPS.forEach(ramp -> inOrder(values, ramp.get(0), ramp.get(1), true, "a ramp must start before it ends"));
    }

    private static void rising(Values values, List<List<NumberParameter>> tiers, String rule) {
        for (int setting = 0; setting < tiers.get(0).size(); setting++) {
            for (int tier = 1; tier < tiers.size(); tier++) {
                inOrder(
                        values,
                        tiers.get(tier - 1).get(setting),
                        tiers.get(tier).get(setting),
                        false,
                        rule);
            }
        }
    }

    private static void inOrder(
            Values values, NumberParameter low, NumberParameter high, boolean strictly, String rule) {
        if (values.exact(low).compareTo(values.exact(high)) >= (strictly ? 0 : 1)) {
            throw new BadInputException(Names.quote(low.label()) + " (" + values.text(low) + ") must be "
                    + (strictly ? "below " : "at most ") + Names.quote(high.label()) + " (" + values.text(high) + "): "
                    + rule + ". Move the other one first");
        }
    }

    private static NumberParameter gap(ParameterInfo info, int usual) {
        return info.exact(
                "points", Integer.toString(usual), Range.of(-50, Math.max(50, usual + 20)), Range.of(-150, 300), "1");
    }

    private static String id(int tier, String what) {
        return "tier-" + tier + "-" + what;
    }
}
