package levelwright.formula;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rolls and conditions that any formula has, outside a simulation too. */
class SampledRollsTest {
    private static ComputedTable computed(String formula) {
        return SourceBuilder.of(formula)
                .classes(18)
                .data(new ProgramSource.Data(
                        "foe",
                        List.of("hp", "xp", "tier"),
                        List.of("Rat", "Bat", "Ogre", "Rock"),
                        List.of(
                                List.of(4.0, 10.0, 1.0),
                                List.of(6.0, 30.0, 1.0),
                                List.of(50.0, 200.0, 2.0),
                                List.of(9.0, Double.NaN, 1.0))))
                .formula("u", "RAND()")
                .computed();
    }

    /** The bell curve's figures are from published tables of it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEAN(HAPPENS(0.25))                                       | 0.25
            MEAN(HAPPENS(0.1 * 3 + 0.7))                              | 1
            MEAN(HAPPENS(1d2 / 4))                                    | 0.375
            MEAN(PICK(class[*,hp], class[*,int]))                     | 9
            CHANCE(PICK(foe[*,name], foe[*,xp]) = "Bat")              | 0.125
            MEAN(RANDBETWEEN(-2, 7))                                  | 2.5
            CHANCE(RANDBETWEEN(0.5, 3.5) = 3)                         | 0.333333333333
            NORM.INV(0.975, 100, 10)                                  | 119.599639845
            NORM.INV(1e-20, 0, 1)                                     | -9.26234008980
            SUMIFS(foe[*,xp], foe[*,tier], 1, foe[*,hp], ">4")        | 30
            COUNTIFS(foe[*,tier], 1, foe[*,name], "?at")              | 2
            AVERAGEIFS(foe[*,xp], foe[*,tier], 1)                     | 20
            MINIFS(foe[*,xp], foe[*,hp], ">5")                        | 30
            MAXIFS(foe.hp, foe.tier, "<2")                            | 9
            MAXIFS(foe[*,hp], foe[*,tier], 3)                         | 0
            MEAN(SUMIFS(foe[*,xp], foe[*,tier], 1d2))                 | 120
            """)
    void theseAreExact(String formula, double expected) {
        ComputedTable computed = computed(formula);
        assertThat(SourceBuilder.number(computed.cell(0, 0))).isCloseTo(expected, within(1e-9));
        assertThat(computed.estimate(0, 0)).isEmpty();
    }

    /** The margin is 1.96 standard deviations over 100, for 10,000 runs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RAND()                                   | 0.5       | 0.00566
            100 * CHANCE(RAND() < 0.5)               | 50        | 0.98
            MEAN(u - u)                              | 0         | 0.00038
            MEAN(RAND() + RAND())                    | 1         | 0.008
            MEAN(u) - MEAN(RAND())                   | 0         | 0.0113
            CHANCE(HAPPENS(u))                       | 0.5       | 0.0098
            MEAN(IF(u < 0.5, 1d6, 0))                | 1.75      | 0.0417
            PERCENTILE(NORM.INV(u, 100, 15), 0.5)    | 100       | 0.37
            MEAN(1000d1000)                          | 500500    | 179
            MEAN(1000000d6)                          | 3500000   | 33.5
            MEAN(1d9999 * 1d9999)                    | 25000000  | 432000
            MEAN(RANDBETWEEN(1, 1000000000))         | 500000000 | 5660000
            """)
    void theseAreSampledWithTheirMargins(String formula, double expected, double margin) {
        ComputedTable computed = computed(formula);
        assertThat(computed.cell(0, 0).asNumber().orElseThrow()).isCloseTo(expected, within(2 * margin));
        assertThat(computed.estimate(0, 0).orElseThrow().margin()).isCloseTo(margin, withinPercentage(25));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HAPPENS(1.01)                                | a chance of 1.01
            HAPPENS(-0.1)                                | a chance of −0.1
            RANDBETWEEN(2.2, 2.8)                        | no whole number
            PICK(foe[*,xp], class[*,hp])                 | different sizes
            PICK(foe[4..4,hp], foe[4..4,xp])             | none above 0
            NORM.INV(1, 0, 1)                            | not between 0 and 1
            AVERAGEIFS(foe[*,xp], foe[*,tier], 3)        | too few numbers
            SUMIFS(foe[*,xp], foe[*,tier])               | pairs of a range and a condition
            """)
    void theseSayWhyNot(String formula, String words) {
        assertThat(((Outcome.Fault) computed(formula).cell(0, 0)).message()).contains(words);
    }

    @Test
    void aMarginIsCarriedThroughOtherCellsAndRanges() {
        ComputedTable computed = new SourceBuilder()
                .formula("half", "CHANCE(RAND() < 0.5)")
                .formula("total", "SUM(t[*,half])")
                .table("t", "n = 1..40", "half, total")
                .computed();
        assertThat(computed.estimate(39, 1).orElseThrow().margin()).isCloseTo(40 * 0.0098, withinPercentage(2));
    }

    @Test
    void namedRollsThatAreTooTangledToWorkOutAreSampled() {
        SourceBuilder source = new SourceBuilder();
        IntStream.range(0, 8).forEach(i -> source.formula("d" + i + "_", "1d20"));
        String all = IntStream.range(0, 8).mapToObj(i -> "d" + i + "_").collect(joining(", "));
        ComputedTable computed = source.formula("f", "MEAN(SUM(" + all + ") - MAX(" + all + ") + MAX(" + all + "))")
                .table("t", "n = 1", "f")
                .computed();
        assertThat(SourceBuilder.number(computed.cell(0, 0)))
                .isCloseTo(84, within(2 * computed.estimate(0, 0).orElseThrow().margin()));
    }

    @Test
    void aPresetsOwnNamesKeepTheirMeaning() {
        ComputedTable computed = SourceBuilder.of("pick + rand + happens")
                .input("pick", 1)
                .input("rand", 2)
                .formula("happens", "4")
                .computed();
        assertThat(computed.cell(0, 0)).isEqualTo(new Outcome.Value(7));
    }
}
