package levelwright.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import levelwright.Fixtures;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedInputTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"21|21", "0,7|0.7", "−3|-3", "½|0.5", "2/6|1/3", "1e3|1000", ".5|0.5", "0,125|0.125"})
    void numbersAreReadAsPeopleTypeThem(String typed, String exact) {
        assertThat(NumberReader.read(typed)).hasToString(exact);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cr-penalty=80|too high; use a whole number from 0 to 79",
                "cr-penalty=lots|not a number; use a whole number from 0 to 79",
                "cr-penalty=1.5|not whole",
                "cr-penalty=NaN|not a number",
                "victim-cr=1/0|divides by zero",
                "quest-xp-per-hour=1,000|could mean 1000 or 1",
                "quest-xp-per-hour=1.000|could mean 1000 or 1",
                "cr-penalti=3|did you mean `cr-penalty`?",
                "behaviour=game|documented or script",
                "members.9.level=3|the list has 5",
                "members.wizard.name=FIGHTER|already a member called",
                "members=3|is a list",
                "cr-penalty|write ID=VALUE"
            })
    void aRefusalNamesTheCauseAndTheWayOut(String assignment, String message) {
        assertThatThrownBy(() -> Fixtures.settings("simple-xp", assignment))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEntryKeepsItsOwnSavedValuesWhenOthersGoOrItIsRenamed() {
        ListParameter list = Fixtures.settings("simple-xp").ruleset().lists().get(1);
        List<Values> saved = list.initial();
        assertThat(list.counterpart(saved.subList(1, saved.size()), 6, saved)).hasValue(7);
        assertThat(list.counterpart(
                        Fixtures.settings("simple-xp", "encounters.3.name=Dogs")
                                .values()
                                .entries(list),
                        2,
                        saved))
                .hasValue(2);
        assertThat(list.counterpart(List.of(list.blank(1)), 0, saved)).isEmpty();
    }

    @Test
    void anEntryAnswersToItsNameInAnyCaseAndToItsPosition() {
        assertThat(Fixtures.settings("simple-xp", "members.WIZARD.level=9"))
                .isEqualTo(Fixtures.settings("simple-xp", "members.2.level=9"))
                .isNotEqualTo(Fixtures.settings("simple-xp"));
    }

    @ParameterizedTest
    @CsvSource({
        "0.7333333333333333, 0.733333333333",
        "1234567, 1234567",
        "0.00000012345678, 0.00000012345678",
        "1e20, 100000000000000000000",
        "-0.5, -0.5"
    })
    void filesGetPlainDigits(double value, String written) {
        assertThat(Numbers.plain(value)).isEqualTo(written);
    }

    @Property(seed = "1", tries = 2000)
    void damagedNumbersSettingsAndCellsAreReadOrRefused(@ForAll long seed) {
        Random random = new Random(seed);
        Evaluator evaluator = Fixtures.evaluator("simple-xp");
        readOrRefuse(
                "-12.5e2/3,25",
                random,
                text -> assertThat(NumberReader.read(text).denominator()).isPositive());
        readOrRefuse(
                "members.wizard.distance=45.5",
                random,
                text -> assertThat(evaluator.settings().assign(List.of(text))).isNotNull());
        readOrRefuse(
                "party[Wizard,table_award]",
                random,
                text -> assertThat(Fixtures.cell(evaluator, text)).isNotNull());
    }

    private static void readOrRefuse(String whole, Random random, Consumer<String> read) {
        try {
            read.accept(new String(Fixtures.damaged(whole.getBytes(UTF_8), random), UTF_8));
        } catch (BadInputException e) {
            assertThat(e.reason()).isNotBlank().doesNotContain("Exception");
        }
    }
}
