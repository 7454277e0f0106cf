package levelwright.rulesets.skillcheck;

import static levelwright.Fixtures.cell;
import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Trial;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.SkillGain;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.FumbleParameters;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.table.Content;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SkillCheckValuesTest {
    /** The sample's quality steps have difficulties 45, 57 and 55, and there is no attempt below a gap of −30. */
    @Test
    void oneCrafterGetsAsFarAsTheGapAllows() {
        Evaluator evaluator = Fixtures.evaluator("skill-check");
        assertThat(Stream.of(10, 20, 30)
                        .map(skill -> Fixtures.number(evaluator, "recipe-by-skill[" + skill + ",steps]")))
                .containsExactly(1.0, 2.0, 4.0);
        assertThat(Fixtures.number(evaluator, "recipe-by-skill[20,survives]")).isZero();
        assertThat(Fixtures.number(evaluator, "recipe-by-skill[150,perfect]"))
                .isCloseTo(1, org.assertj.core.data.Offset.offset(1e-9));
    }

    private static final Pattern STAGE = Pattern.compile("(\\d+)x difficulty (\\d+) skill (\\d+) primary (\\d+)");

    private static Evaluator evaluator(String changes) {
        return Fixtures.evaluator("skill-check", changes.split(";"));
    }

    static Stream<List<String>> worked() {
        return Fixtures.values("skill-check.csv").stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("worked")
    void everyWorkedValueMatches(List<String> row) {
        List<String> set = new ArrayList<>();
        List<Values> steps = new ArrayList<>();
        for (String input : row.get(1).split(";", -1)) {
            String[] pair = input.split("=", 2);
            set.addAll(assignments(pair[0], pair[1], steps));
        }
        Evaluator evaluator = new Evaluator(Fixtures.settings("skill-check")
                .with(RecipeParameters.STEPS, new Value.Entries(steps))
                .assign(set));
        assertThat(compute(row.get(0), row.get(2), evaluator, row.get(1)))
                .isCloseTo(Double.parseDouble(row.get(3)), within(1e-9));
    }

    private static List<String> assignments(String key, String value, List<Values> steps) {
        List<String> set = new ArrayList<>();
        Matcher stage = STAGE.matcher(value);
        if (stage.matches()) {
            steps.add(RecipeParameters.STEPS.blank(steps.size() + 1));
            IntStream.range(0, 4)
                    .forEach(i -> set.add("steps." + steps.size() + "."
                            + List.of("repeats", "difficulty", "skill", "dex").get(i) + "=" + stage.group(i + 1)));
        } else if (key.equals("stats")) {
            String[] roles = value.split("\\+", -1);
            for (int i = 0; i < roles.length; i++) {
                String stat = List.of("dex", "str", "int").get(i);
                set.addAll(List.of(
                        stat + "-role=" + roles[i].replaceAll(":.*", ""),
                        stat + "=" + roles[i].replace("none", "75").replaceAll(".*:", "")));
            }
        } else if (key.endsWith("clumsy")) {
            set.addAll(List.of(
                    key.substring(0, 3) + "-clumsy=" + value, key.substring(0, 3) + "-fumbles=" + !value.equals("0")));
        } else if (!key.matches("plan|stamina_spent")) {
            set.add(Map.of(
                                    "statdiff",
                                    "stat-difficulty",
                                    "statinf",
                                    "stat-influence",
                                    "intbonus",
                                    "int-bonus",
                                    "chance",
                                    "wear-chance",
                                    "damage",
                                    "wear-damage",
                                    "hp",
                                    "tool-hp")
                            .getOrDefault(key, key)
                    + "=" + value);
        }
        return set;
    }

    private static double compute(String kind, String output, Evaluator evaluator, String inputs) {
        Values values = evaluator.values();
        SkillGain learning = WorkParameters.learning(values);
        double rate = learning.rate(CheckParameters.stats(values).get(CheckRules.INT));
        return switch (output) {
            case "gate_conflict" -> CheckParameters.quality(values).isConflict() ? 1 : 0;
            case "EASY", "STANDARD", "HARD" ->
                number(evaluator, "fast-check[" + values.text(CheckParameters.SKILL) + "," + output + "]");
            case "factor" -> rate;
            case "mean_skill_points" ->
                learning.skillAward() * rate * learning.meanShare(CheckParameters.quality(values));
            case "mean_wear" -> number(evaluator, "costs[wear,per_check]");
            case "hp_over_mean" -> 100 / number(evaluator, "costs[wear,per_check]");
            case "expected_checks" -> number(evaluator, "costs[wear,checks_per_tool]");
            case "hunger", "thirst" ->
                inputs.endsWith("720")
                        ? number(evaluator, "costs[" + output + ",per_hour]")
                        : number(evaluator("cycles=8"), "costs[" + output + ",per_check]");
            case "p_destroyed" -> RecipeParameters.craft(values).last().destroyed();
            case "p_blocked" ->
                cell(evaluator, "recipe[2,mean_score]").content().equals(new Content.Empty("blocked")) ? 1 : 0;
            case "mean_score_if_finished" -> number(evaluator, "recipe[2,mean_score]");
            case "p_score_100" -> number(evaluator, "recipe[2,top_score]");
            default ->
                kind.equals("clumsy")
                        ? FumbleParameters.clumsiness(values)
                                .odds(CheckParameters.stats(values))[Integer.parseInt(output.substring(1))]
                        : number(evaluator, "one-check[" + output.substring(1) + ",chance]");
        };
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "difficulty=10|quality[30,conflict]|1",
                "difficulty=10|quality[30,tier_3]|1",
                "difficulty=10;conflict-rule=bars-win|quality[30,tier_4]|1",
                "dex=50|quality[100,conflict]|1",
                "difficulty=120|quality[100,conflict]|1",
                "skill=60|quality[60,conflict]|0",
                "staff-mode=on|quality[0,tier_8]|1",
                "mounted=on|fast-check[50,standard]|0.25",
                "stats-only=on;dex=85|fast-check[0,standard]|0.75",
                "skill=60|clumsiness[17,dex]|0.16",
                "skill=60|pacing[10,checks]|19",
                "int=25|pacing[10,checks]|38",
                "cycles=8;skilled-cycles=4;skill=70.1|costs[stamina,per_check]|4"
            })
    void theViewsFollowTheRules(String changes, String cell, double expected) {
        assertThat(number(evaluator(changes), cell)).isCloseTo(expected, within(1e-9));
    }

    @Test
    void theOddsMapTellsTheThreeHolesApart() {
        assertThat(cell(evaluator("dex=75"), "odds[30,difficulty 10]").marks())
                .singleElement()
                .asString()
                .contains("low skill");
        assertThat(cell(evaluator("dex=30"), "odds[80,difficulty 60]").marks())
                .singleElement()
                .asString()
                .contains("low stat");
        assertThat(cell(evaluator("dex=75"), "odds[100,difficulty 120]").marks())
                .singleElement()
                .asString()
                .contains("hardest task");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tier-5-needs-skill=20|gate is never below",
                "tier-4-ramp-start=-40|ramp is never below",
                "tier-2-ramp-end=-30|must start before it ends",
                "skill=60.05|whole tenths"
            })
    void anEditOutOfOrderIsRefusedWithItsRule(String change, String rule) {
        assertThatThrownBy(() -> evaluator(change))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(rule);
    }

    @Test
    void aStepThatCannotBeAttemptedIsNamed() {
        Evaluator evaluator = evaluator("steps.3.difficulty=125");
        assertThat(evaluator.settings().ruleset().notices(evaluator, List.of()))
                .singleElement()
                .asString()
                .contains("Step 3, “Temper it”");
    }

    @Property(seed = "8", tries = 3000)
    void oddsSumToOneKeepToTheGatesAndNeverFallWithSkill(@ForAll long seed) {
        Random random = new Random(seed);
        CheckRules rules = CheckParameters.rules(evaluator("stat-influence=" + random.nextInt(101) + ";conflict-rule="
                        + (random.nextBoolean() ? "needs-win" : "bars-win"))
                .values());
        int skill = random.nextInt(1500);
        int difficulty = random.nextInt(10, 1251);
        int stat = random.nextInt(151);
        Quality quality = Quality.of(rules, rules.attempt(skill, difficulty, List.of(75, stat, 75)));
        Quality better =
                Quality.of(rules, rules.attempt(skill + random.nextInt(1, 60), difficulty, List.of(75, stat, 75)));
        int gap = skill - difficulty;
        List<Boolean> legal = List.of(
                gap < -300,
                gap >= -300 && gap <= -100 && skill < 500,
                gap >= -300 && gap <= 0 && skill < 700,
                gap >= -300 && gap <= 150 && skill < 1000,
                gap > -200 && skill > 300 && stat > 30 && gap <= 300 && skill <= 1200,
                gap > -100 && skill > 500 && stat > 50,
                gap > -50 && skill > 700 && stat > 75,
                gap > 0 && skill >= 1000 && stat > 100,
                false);
        assertThat(IntStream.rangeClosed(0, 8).mapToDouble(quality::chance).sum())
                .isCloseTo(1, within(1e-12));
        assertThat(quality.isConflict()).isEqualTo(!legal.contains(true));
        for (int tier = 0; tier <= 8; tier++) {
            assertThat(quality.chance(tier)).isBetween(0.0, legal.get(tier) || quality.isConflict() ? 1.0 : 0.0);
            assertThat(better.atLeast(tier)).isGreaterThanOrEqualTo(quality.atLeast(tier));
        }
    }

    @Test
    void manySeededRollsAgreeWithTheExactOdds() {
        Evaluator evaluator = evaluator("skill=72;difficulty=70;dex=80");
        Trial trial = evaluator.settings().ruleset().capabilities(Trial.class).get(0);
        Map<String, Long> tiers = IntStream.rangeClosed(1, 10_000)
                .mapToObj(seed -> trial.run()
                        .apply(
                                evaluator.values(),
                                Values.defaults(trial.inputs()).with(trial.seed(), Value.of(seed)))
                        .get(0)
                        .outcome())
                .collect(Collectors.groupingBy(tier -> tier, Collectors.counting()));
        IntStream.rangeClosed(0, 8)
                .forEach(tier -> assertThat(tiers.getOrDefault(Integer.toString(tier), 0L) / 1e4)
                        .isCloseTo(number(evaluator, "one-check[" + tier + ",chance]"), within(0.02)));
    }

    /** At intelligence 0 the rate is 25%, and with its effect doubled it is max(0, 1 − 2 × 0.75) = 0. */
    @ParameterizedTest
    @CsvSource({"int=0, 1", "int=0;int-bonus=200, 0", "award=0, 0", "staff-mode=on, 0"})
    void aLoneAwardSaysWhetherPointsAreGiven(String changes, String given) {
        Evaluator evaluator = evaluator(changes);
        Trial trial = evaluator.settings().ruleset().capabilities(Trial.class).get(0);
        Values inputs = Values.defaults(trial.inputs()).with(trial.inputs().get(0), "award");
        assertThat(trial.run().apply(evaluator.values(), inputs).get(0).outcome())
                .isEqualTo(given);
    }

    /** Masterful needs a primary stat above 75 and skill above 70; good a gap above −10, and 50 in both. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "steps.4.dex=75|recipe[4,top_score]|Masterful: It needs a primary stat above 75, and has 75.",
                "steps.4.dex=90|recipe-by-skill[70,perfect]|Masterful in “Grind the edge”: It needs skill above 70, and has 70.",
                "steps.4.difficulty=91|recipe-by-skill[50,survives]|Step 4, “Grind the edge”, cannot be attempted.",
                "skill=60|one-check[5,chance]|a gap above −10, skill above 50 and a primary stat above 50."
            })
    void anExplanationNamesTheGateThatDecides(String changes, String reference, String words) {
        assertThat(cell(evaluator(changes), reference).explanation().steps().toString())
                .contains(words);
    }
}
