package levelwright.rulesets.skillcheck;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.Trial;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Clumsiness;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.SkillGain;
import levelwright.rulesets.skillcheck.game.WorkCosts;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.FastCheckParameters;
import levelwright.rulesets.skillcheck.parameters.FumbleParameters;
import levelwright.rulesets.skillcheck.parameters.StatNames;
import levelwright.rulesets.skillcheck.parameters.Tenths;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.table.Step;

/** One check with real dice, reported as the record that Etheria's scripts get. */
final class DiceTrial {
    private static final Group GROUP = new Group("Try it", "");
    private static final String FAST = "Fast check (fastcheck)";
    private static final String FUMBLE = "Fumble (clumsy)";
    private static final ChoiceParameter TYPE = GROUP.display("type", "Type", "Which parts of the check are made.")
            .choice(
                    new Option("all", "All"),
                    new Option("quality", "Quality"),
                    new Option("fast", "Fast check"),
                    new Option("clumsy", "Fumble"),
                    new Option("award", "Award of points"));
    private static final NumberParameter SEED = GROUP.display(
                    "seed", "Seed", "The same seed always gives the same roll.")
            .whole("", 1, 1, 100, 1_000_000_000);

    static final Trial TRIAL =
            new Trial("Roll one check, with the odds that we assumed", List.of(TYPE, SEED), SEED, DiceTrial::roll);

    private DiceTrial() {}

    private static List<Step> roll(Values values, Values inputs) {
        SplittableRandom dice = new SplittableRandom(inputs.whole(SEED));
        Quality quality = CheckParameters.quality(values);
        CheckRules rules = quality.rules();
        List<Integer> stats = CheckParameters.stats(values);
        WorkCosts work = WorkParameters.work(values, rules);
        if (work.exhausts(work.cyclesAt(Tenths.of(values, CheckParameters.SKILL)))) {
            return List.of(new Step("Result", "the crafter ran out of stamina", "error"));
        }
        double draw = dice.nextDouble();
        int tier = quality.roll(draw);
        double chance = rules.fastChance(quality.attempt(), FastCheckParameters.challenge(values));
        double fastDraw = dice.nextDouble();
        boolean passed = fastDraw < chance;
        String verdict =
                Numbers.fill(passed ? "passed: {} is under {}" : "failed: {} is not under {}", fastDraw, chance);
        Step fast = new Step(FAST, verdict, passed ? 1 : 0);
        Clumsiness clumsiness = FumbleParameters.clumsiness(values);
        List<Integer> order = Clumsiness.ORDER;
        Optional<Integer> failed = order.stream()
                .filter(stat -> dice.nextDouble() < clumsiness.alone(stat, stats.get(stat)))
                .findFirst();
        int fumble = failed.map(order::indexOf).orElse(-1) + 1;
        String fumbled = failed.map(stat -> Names.fold(StatNames.NAMES.get(stat)) + " failed")
                .orElse("no fumble");
        SkillGain learning = WorkParameters.learning(values);
        double rate = learning.rate(stats.get(CheckRules.INT));
        double earned = rate * learning.share(tier);
        boolean all = inputs.text(TYPE).equals("all");
        boolean awards = !rules.staff() && rate > 0 && learning.skillAward() + learning.statAward() > 0;
        String rolled = Names.fold(Quality.TIERS.get(tier)) + Numbers.fill(", with a draw of {}", draw);
        String points = IntStream.range(0, 3)
                .mapToObj(stat -> Numbers.forExplanation(earned * learning.statPoints(rules, stat)))
                .collect(joining(", "));
        return switch (inputs.text(TYPE)) {
            case "fast" -> List.of(fast);
            case "clumsy" -> List.of(new Step("Result", fumbled, Math.min(1, fumble)));
            case "award" -> List.of(new Step("Result", "1 if points are given", awards ? 1 : 0));
            default ->
                List.of(
                        new Step("Quality", rolled, tier),
                        all ? fast : new Step(FAST, "not asked for", "error"),
                        all ? new Step(FUMBLE, fumbled, fumble) : new Step(FUMBLE, "not asked for", "error"),
                        new Step("Skill points (skillaward)", "", earned * learning.skillAward()),
                        new Step("Stat points (stataward)", "strength, dexterity, intelligence", points));
        };
    }
}
