package levelwright.rulesets.learning;

import static java.util.stream.Collectors.joining;
import static levelwright.Fixtures.cell;
import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.files.TableCsv;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Merc;
import levelwright.rulesets.learning.game.PointCost;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.table.Format;
import levelwright.table.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LearningValuesTest {
    private static Evaluator evaluator(String changes) {
        return Fixtures.evaluator("learn-by-doing", changes == null ? new String[0] : changes.split(";"));
    }

    private static CharacterSetup setup(String changes) {
        return RuleParameters.setup(evaluator(changes).values());
    }

    /** The changes, on top of a routine with nothing in it. */
    private static Evaluator only(String changes) {
        return evaluator(ActivityParameters.ACTIVITIES.stream()
                        .map(activity -> "activities." + activity.id() + ".per-day=0;")
                        .collect(joining())
                + changes);
    }

    static Stream<List<List<String>>> cases() {
        return Fixtures.values("learn-by-doing-activities.csv").stream()
                .skip(1)
                .collect(Collectors.groupingBy(row -> row.subList(0, 2), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyWorkedActivityGivesItsAwardsInOrder(List<List<String>> rows) {
        String id = rows.get(0).get(0);
        Map<Boolean, List<String>> inputs = Stream.of(rows.get(0).get(1).split(";"))
                .filter(input -> !input.isEmpty())
                .collect(Collectors.partitioningBy(input -> input.startsWith("draw=")));
        CharacterSetup setup = setup("seed=1"
                + inputs.get(false).stream()
                        .map(input -> ";activities." + id + "."
                                + input.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT))
                        .collect(joining()));
        ConfiguredActivity configured = setup.configuredActivities().stream()
                .filter(each -> each.activity().id().equals(id))
                .findFirst()
                .orElseThrow();
        boolean pays =
                inputs.get(true).stream().allMatch(draw -> Integer.parseInt(draw.substring(5)) < configured.perMille());
        assertThat(configured.awards(setup.rules()))
                .extracting(award -> List.of(
                        award.stat().id(),
                        Integer.toString(pays ? award.chances() : 0),
                        award.type().id()))
                .containsExactlyElementsOf(
                        rows.stream().map(row -> row.subList(2, 5)).toList());
    }

    static Stream<List<String>> spans() {
        return Fixtures.values("learn-by-doing-advancement.csv").stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("spans")
    void everyWorkedSpanCostsItsChances(List<String> row) {
        String stat = row.get(0)
                .replace("-training", "")
                .replace("physical", "strength")
                .replace("skill", "medical");
        Evaluator evaluator = evaluator("stat=" + stat + ";wisdom=" + row.get(3) + ";" + stat + "-subpoints="
                + row.get(4) + ";chance-type=" + (row.get(0).endsWith("training") ? "training" : "success"));
        double mean = 0;
        double variance = 0;
        for (int value = Integer.parseInt(row.get(1)); value < Integer.parseInt(row.get(2)); value++) {
            // The view starts at 1, and a skill may be 0.
            PointCost zero = PointCost.of(
                    RuleParameters.setup(evaluator.values()).rules(),
                    Stat.of(stat),
                    0,
                    Integer.parseInt(row.get(3)),
                    Award.Type.SUCCESS);
            mean += value == 0 ? zero.mean() : number(evaluator, "advancement[" + value + ",chances]");
            variance += value == 0 ? zero.variance() : Math.pow(number(evaluator, "advancement[" + value + ",sd]"), 2);
        }
        assertThat(mean).isCloseTo(Double.parseDouble(row.get(5)), within(1e-6));
        assertThat(Math.sqrt(variance)).isCloseTo(Double.parseDouble(row.get(6)), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "MEDICAL,60,50,SUCCESS,,40",
        "MEDICAL,60,85,SUCCESS,,54",
        "MEDICAL,50,35,SUCCESS,,43",
        "STRENGTH,60,85,SUCCESS,,40",
        "STRENGTH,60,85,TRAINING,,54",
        "MEDICAL,10,100,SUCCESS,,99",
        "MEDICAL,99,1,SUCCESS,,1",
        "MEDICAL,100,100,SUCCESS,,0",
        "MEDICAL,0,50,SUCCESS,,99",
        "MEDICAL,0,50,SUCCESS,zero-skills-locked=on,0",
        "MEDICAL,85,50,TRAINING,training-cap=85,0",
        "LEVEL,3,70,SUCCESS,,84",
        "LEVEL,9,85,SUCCESS,,13",
        "MEDICAL,80,100,SUCCESS,max-growth-chance-at-80=5,5",
        "MEDICAL,60,85,SUCCESS,primitive=on;learner=half,22",
        "MEDICAL,85,50,TRAINING,training-cap=85;learner=quarter,1",
        "MEDICAL,60,50,SUCCESS,learner=frozen,0"
    })
    void oneChanceHasItsWorkedProbability(
            Stat stat, int value, int wisdom, Award.Type type, String changes, int percent) {
        assertThat(setup(changes).rules().percent(stat, value, value, wisdom, type))
                .isEqualTo(percent);
    }

    @ParameterizedTest
    @CsvSource({
        "SUCCESS,0,0,39 40 0,3,60,2,1,2", "SUCCESS,24,0,39 39 38,3,61,1,1,2", "SUCCESS,0,349,0 0 99,3,60,2,2,1",
        "FAILURE,23,0,0 0 0,1,60,24,1,1", "FAILURE,0,348,0 0 0,3,60,3,1,349", "TRAINING,24,0,0 0 0,3,61,2,1,0"
    })
    void aWholeAwardUsesItsDrawsAsTheGameDoes(
            Award.Type type,
            int pool,
            int levelPool,
            String draws,
            int used,
            int medical,
            int poolAfter,
            int level,
            int levelPoolAfter) {
        CharacterSetup setup = setup("wisdom=50;level=1;medical=60");
        Merc merc = new Merc(setup.rules(), setup.stats());
        merc.receive(Stat.MEDICAL, pool, Award.Type.TRAINING, () -> 0);
        merc.receive(Stat.LEVEL, levelPool, Award.Type.SUCCESS, () -> 0);
        Deque<String> offered = new ArrayDeque<>(List.of(draws.split(" ")));
        merc.receive(Stat.MEDICAL, 3, type, () -> Integer.parseInt(offered.pop()));
        assertThat(List.of(
                        3 - offered.size(),
                        merc.value(Stat.MEDICAL),
                        merc.pool(Stat.MEDICAL),
                        merc.value(Stat.LEVEL),
                        merc.pool(Stat.LEVEL)))
                .containsExactly(used, medical, poolAfter, level, levelPoolAfter);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wisdom=85;level=3|yield[exploit-replant-bomb,practice_hours]|1382|1",
                "wisdom=85;level=3|yield[exploit-replant-bomb,hours_to_target]|2.3|0.1",
                "wisdom=85;level=3|yield[exploit-replant-bomb,explosives]|623.1|1e-9",
                "wisdom=50;stat=level|advancement[9,total_chances]|67513.89|0.005",
                "wisdom=50;stat=level|advancement[9,total_sd]|610.24|0.005",
                "|activities[exertion,health]|0.4|1e-9",
                "|activities[exploit-replant-bomb,explosives]|31|0",
                "activities.exploit-replant-bomb.reward-percent=50|activities[exploit-replant-bomb,explosives]|15|0",
                "fix-bugs=on|activities[travel-health,health]|6|0",
                "fix-bugs=on|activities[autoresolve-kill,level]|30|0",
                "fix-bugs=on|activities[exploit-cancel-travel,strength]|0|0",
                "wisdom=50;growth-modifiers=on;medical-growth-modifier=-20|advancement[50,chances]|24|0"
            })
    void theViewsGiveTheWorkedValues(String changes, String cell, double expected, double tolerance) {
        assertThat(number(evaluator(changes), cell)).isCloseTo(expected, within(tolerance));
    }

    @Test
    void theSimulationAgreesWithTheExactSums() {
        // Level 5 takes 3,906.02 ± 22.08 chances at wisdom 85: here five to an action, and an action an hour.
        Evaluator evaluator =
                only("wisdom=85;activities.spot-attacker.per-day=24;activities.spot-attacker.cost-minutes=60");
        assertThat(number(evaluator, "pacing[5,total_hours]")).isCloseTo(3906.02 / 5 + 0.5, within(1.2));
        assertThat(number(evaluator, "pacing[5,total_hours_p90]") - number(evaluator, "pacing[5,total_hours_p10]"))
                .isCloseTo(2 * 1.2816 * 22.08 / 5, within(1.7));
        // A skill goes from 50 to 85 in 2,217 ± 64 chances, which lies between day 20 and day 24 at a hundred a day.
        Evaluator farmed = only("wisdom=85;activities.plant-bomb.per-day=4");
        assertThat(number(farmed, "growth[20,explosives_p90]")).isLessThan(85);
        assertThat(number(farmed, "growth[24,explosives_p10]")).isGreaterThanOrEqualTo(85);
    }

    @Test
    void theSameSeedGivesTheSameResultOnAnyNumberOfThreads() {
        Supplier<String> growth =
                () -> TableCsv.STANDARD.text(evaluator("runs=100;days=20").table("growth"));
        List<String> tables = IntStream.of(1, 5)
                .mapToObj(ForkJoinPool::new)
                .map(pool -> pool.submit(growth::get).join())
                .toList();
        assertThat(tables.get(0))
                .isEqualTo(tables.get(1))
                .isNotEqualTo(TableCsv.STANDARD.text(
                        evaluator("runs=100;days=20;seed=2").table("growth")));
    }

    @Test
    void oneMarchCountsOnceAndAQuestHappensOnce() {
        assertThat(number(
                        only("activities.travel-health.per-day=2;activities.travel-strength.per-day=2"),
                        "routine[all,hours]"))
                .isEqualTo(3);
        Evaluator quest = only(
                "wisdom=100;runs=50;activities.quest-creature-queen.per-day=1;activities.quest-creature-queen.on-day=3");
        assertThat(Stream.of(2, 3, 90).map(day -> number(quest, "growth[" + day + ",level]")))
                .containsExactly(1.0, 2.0, 2.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "seed=1|all|The routine is empty",
                "activities.doctor.per-day=25|all|takes 25 hours",
                "activities.dodge-bullet.per-day=9|agility|only failure chances",
                "activities.train-self.per-day=9;training-cap=60|marksmanship|cap of 60",
                "activities.doctor.per-day=9;medical=0;zero-skills-locked=on|medical|A skill at 0 never improves",
                "activities.travel-health.per-day=1|health|a bug"
            })
    void whatCannotRiseSaysWhy(String changes, String stat, String why) {
        Evaluator evaluator = only("runs=20;" + changes);
        assertThat(cell(evaluator, "routine[" + stat + ",outlook]").content().show(Format.TEXT))
                .contains(why);
        if (stat.equals("all")) {
            assertThat(evaluator.settings().ruleset().notices(evaluator, List.of()))
                    .singleElement()
                    .asString()
                    .contains(why);
        } else {
            assertThat(number(evaluator, "growth[90," + stat + "_p90]"))
                    .isEqualTo(RuleParameters.setup(evaluator.values()).value(Stat.of(stat)));
            assertThat(cell(evaluator, "growth[90," + stat + "]")
                            .explanation()
                            .steps()
                            .toString())
                    .contains(why);
        }
    }

    /** Four chances each at 60%, 30% and 36% make 5.04 sub-points, twice a day. */
    @ParameterizedTest
    @CsvSource({"100, 10.1", "50, 5.0"})
    void aHeadlineShowsWhatTheRoutineEarns(int reward, String earned) {
        Evaluator evaluator =
                only("medical=50;dexterity=70;wisdom=70;activities.doctor.per-day=2;activities.doctor.reward-percent="
                        + reward);
        assertThat(evaluator.headlines())
                .filteredOn(headline -> headline.label().equals("Routine: sub-points a day"))
                .singleElement()
                .satisfies(headline -> {
                    assertThat(headline.show()).isEqualTo(earned);
                    assertThat(headline.detail()).isEqualTo("in 2.0 h");
                });
    }

    /** A trainer of 90 gives a learner of 60 one chance, and a trainer of 60 none. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "activities[train-teacher,leadership]",
                "yield[train-teacher,multiple]",
                "yield[train-teacher,leadership]",
                "yield[train-teacher,hours_to_target]"
            })
    void whereTheCharacterChangesAnAwardBothTablesSaySo(String reference) {
        Evaluator evaluator = evaluator("marksmanship=60");
        assertThat(number(evaluator, "activities[train-teacher,leadership]")).isEqualTo(1);
        assertThat(number(evaluator, "yield[train-teacher,leadership]")).isZero();
        assertThat(why(evaluator, reference)).contains("The character's own stats", "trainer's value 60, not 90");
        assertThat(why(evaluator("marksmanship=90"), reference)).doesNotContain("The character's own stats");
    }

    /** A detonator gives 25 chances at 60% and 5 at 36%, sixty times an hour. */
    @Test
    void theMultipleIsExplainedFromEachStatsAward() {
        String character = "explosives=50;wisdom=70";
        assertThat(cell(evaluator(character), "yield[attach-detonator,multiple]")
                        .explanation()
                        .steps())
                .extracting(Step::outcome)
                .startsWith("900", "108", "1,008");
        assertThat(why(
                        evaluator(character + ";activities.attach-detonator.reward-percent=3"),
                        "yield[attach-detonator,multiple]"))
                .contains("25 × 3% reward = 0.75, rounded down: 0 chances");
    }

    private static String why(Evaluator evaluator, String reference) {
        return cell(evaluator, reference).explanation().steps().toString();
    }
}
