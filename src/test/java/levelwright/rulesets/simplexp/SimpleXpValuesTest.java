package levelwright.rulesets.simplexp;

import static java.util.stream.Collectors.joining;
import static levelwright.Fixtures.cell;
import static levelwright.Fixtures.evaluator;
import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.Numbers;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.Calculator;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.table.CellReference;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SimpleXpValuesTest {
    @ParameterizedTest
    @CsvSource({
        "simple-xp-awards-default.csv, simple-xp-default, awards",
        "simple-xp-awards-dmg.csv, simple-xp-dmg, awards",
        "simple-xp-pacing-default.csv, simple-xp, pacing",
        "dmg35.csv, simple-xp, dmg-awards"
    })
    void everyWorkedCellMatches(String file, String preset, String view) {
        Table table = evaluator(preset).table(view);
        List<List<String>> expected = Fixtures.values(file);
        assertThat(expected).hasSizeGreaterThan(20);
        for (List<String> row : expected.subList(1, expected.size())) {
            for (int column = 1; column < row.size(); column++) {
                CellReference place =
                        new CellReference(view, row.get(0), expected.get(0).get(column));
                OptionalDouble actual = table.cell(table.locate(place)).number();
                if (row.get(column).isEmpty()) {
                    assertThat(actual).as("%s", place).isEmpty();
                } else {
                    assertThat(actual)
                            .as("%s", place)
                            .hasValueCloseTo(Double.parseDouble(row.get(column)), within(5e-7));
                }
            }
        }
    }

    static Stream<List<String>> kills() {
        return Fixtures.values("simple-xp-kills.csv").stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("kills")
    void everyWorkedKillPaysEachMemberWhatTheScriptPays(List<String> kill) {
        List<Values> members = new ArrayList<>();
        List<String> assignments = new ArrayList<>(List.of("victim-cr=" + kill.get(1)));
        Stream.of(kill.get(0).split(";")).filter(setting -> !setting.isEmpty()).forEach(assignments::add);
        for (String member : kill.get(2).split(" \\| ", -1)) {
            members.add(PlayParameters.MEMBERS.blank(members.size() + 1));
            for (String field : member.split(";", -1)) {
                assignments.add("members." + members.size() + "." + field.replace("uneven=", "uneven-classes="));
            }
        }
        Table party = new Evaluator(Fixtures.settings("simple-xp")
                        .with(PlayParameters.MEMBERS, new Value.Entries(members))
                        .assign(assignments))
                .table("party");
        assertThat(IntStream.range(0, members.size())
                        .mapToObj(row -> Numbers.plain(
                                party.cell(row, party.column("xp")).number().orElseThrow()))
                        .collect(joining(" | ")))
                .isEqualTo(kill.get(3));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simple-xp|references[1,bioware_fights]|20|0",
                "simple-xp|references[4,bioware_fights]|38.1|0.05",
                "simple-xp|references[21,bioware_fights]|93.3|0.05",
                "simple-xp|references[28,bioware_fights]|70|0",
                "simple-xp|references[40,bioware_fights]|100|0",
                "simple-xp|references[12,dmg_fights]|13.33|0.005",
                "simple-xp|references[40,simple_xp_fights]|150|0.5",
                "simple-xp-persistent-world|pacing[20,total_hours]|153|0.5",
                "simple-xp|party-size[2,xp_each]|99|0",
                "simple-xp|party-size[2,xp_total]|198|0",
                "simple-xp-dmg|party-size[4,share_of_solo]|1|0",
                "simple-xp-dmg|equivalence[10,one_higher]|0.98|0.005",
                "simple-xp|power-levelling[1,carrier 15]|2.5106|0.0001",
                "simple-xp|campaign[1,xp]|484|0",
                "simple-xp|campaign[2,xp]|1459|0",
                "simple-xp|campaign[2,level]|2|0",
                "simple-xp|campaign[1,dmg_xp]|544|0"
            })
    void theOtherViewsFollowFromTheAwards(String preset, String cell, double expected, double tolerance) {
        assertThat(number(evaluator(preset), cell)).isCloseTo(expected, within(tolerance));
    }

    @Test
    void thePersistentWorldStopsCarrying() {
        Table carry = evaluator("simple-xp-persistent-world").table("power-levelling");
        assertThat(carry.cell(carry.largest().orElseThrow()).number()).hasValueCloseTo(1.18, within(0.005));
    }

    @Test
    void withNoIncomeALevelIsNeverReachedAndTheDesignerIsToldWhy() {
        Evaluator evaluator = evaluator("simple-xp", "module-xp-scale=0");
        assertThat(cell(evaluator, "pacing[2,total_hours]").number()).isEmpty();
        assertThat(notices(evaluator)).anyMatch(text -> text.contains("Level 2 is never reached"));
    }

    @Test
    void questXpAloneLevelsAPlayer() {
        assertThat(number(
                        evaluator("simple-xp", "module-xp-scale=0", "quest-xp-per-hour=100"), "pacing[2,total_hours]"))
                .isEqualTo(10);
    }

    @Test
    void theBuilderIsToldExactlyWhenThePublicScriptWouldPayOtherwise() {
        assertThat(notices(evaluator("simple-xp"))).isEmpty();
        assertThat(notices(evaluator("simple-xp", "max-party-level-gap=3")))
                .anyMatch(text -> text.contains("not protected"));
        assertThat(notices(evaluator("simple-xp", "highest-cr=60"))).anyMatch(text -> text.contains("overflows"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "max-cr-above-level=3|awards[1,CR 5]|token",
                "module-xp-scale=0|awards[1,CR 5]|scale",
                "max-party-level-gap=3|party[Newcomer,xp]|gap",
                "victim-summoned=true|party[Fighter,xp]|summon",
                "party-size=1|awards[40,CR 1]|never gets less than 1"
            })
    void aZeroOrAOneSaysWhy(String setting, String cell, String reason) {
        assertThat(cell(evaluator("simple-xp", setting), cell)
                        .explanation()
                        .steps()
                        .toString())
                .containsIgnoringCase(reason);
    }

    @Test
    void theCalculatorsReadACharacterSheet() {
        assertThat(answer(PartyCalculators.LEVEL_FROM_XP, "2999")).isEqualTo(2);
        assertThat(answer(PartyCalculators.LEVEL_FROM_XP, "3000")).isEqualTo(3);
        assertThat(answer(PartyCalculators.LEVEL_FROM_XP, "2000000")).isEqualTo(40);
        assertThat(answer(PartyCalculators.UNEVEN_CLASSES, "10", "5", "2", "0", "0", "none"))
                .isEqualTo(2);
        assertThat(answer(PartyCalculators.UNEVEN_CLASSES, "10", "5", "2", "0", "0", "highest"))
                .isEqualTo(1);
        assertThat(answer(PartyCalculators.UNEVEN_CLASSES, "10", "9", "2", "0", "0", "class-3"))
                .isEqualTo(0);
    }

    private static int answer(Calculator calculator, String... typed) {
        Values inputs = Values.defaults(calculator.inputs());
        for (int i = 0; i < typed.length; i++) {
            inputs = inputs.with(calculator.inputs().get(i), typed[i]);
        }
        return calculator.calculate().apply(inputs).value();
    }

    private static List<String> notices(Evaluator evaluator) {
        Ruleset ruleset = evaluator.settings().ruleset();
        return ruleset.notices(evaluator, evaluator.views()).stream()
                .map(Diagnostic::text)
                .toList();
    }

    @Test
    void theGapsNoticeSaysWhomItConcernsAndWhatToDo() {
        assertThat(notices(evaluator("simple-xp", "max-party-level-gap=3")))
                .singleElement()
                .asString()
                .startsWith("The original download of Simple XP")
                .contains("export a complete award script");
    }

    @ParameterizedTest
    @CsvSource({
        "0, documented, setting a Largest level gap",
        "10, documented, a smaller Largest level gap",
        "3, script, in a script that applies it"
    })
    void theWorstCarryComesWithItsRemedy(int gap, String behaviour, String remedy) {
        Evaluator evaluator = evaluator("simple-xp", "max-party-level-gap=" + gap, "behaviour=" + behaviour);
        assertThat(evaluator.settings().ruleset().advice(evaluator))
                .anySatisfy(advice -> assertThat(advice.text()).contains("in a party with", remedy));
    }

    /** At a penalty of 30, a foe 39 CR up still pays the cap. At 55, no tougher foe pays more than an even one. */
    @ParameterizedTest
    @CsvSource({"15, false", "40, true"})
    void aHigherPenaltyIsAdvisedOnlyWhereItHelps(int penalty, boolean advised) {
        Evaluator evaluator = evaluator("simple-xp", "cr-penalty=" + penalty);
        assertThat(evaluator.settings().ruleset().advice(evaluator))
                .filteredOn(advice -> advice.id().equals("worst-carry"))
                .map(advice -> advice.text().contains("CR penalty"))
                .containsExactly(advised);
    }

    @Test
    void whatCurbsCarryingSaysSoForTheSearchToFind() {
        assertThat(List.of(ScriptParameters.GAP, ScriptParameters.NOBODY_PAID, ScriptParameters.PENALTY))
                .allSatisfy(parameter -> assertThat(parameter.info().help()).contains("carrying", "carried"));
    }
}
