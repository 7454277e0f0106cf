package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadsheetResultsTest {
    /** Where Calc's answer is not that of exact decimals. 1.15 × 50 is 57.5, and 4.1 × 15 is 61.5. */
    private static final Map<String, String> CALC_IS_INEXACT = Map.of(
            "ROUND(1.15*50)",
            "58",
            "ROUND(4.1*15)",
            "62",
            "ROUND(-4.1*15)",
            "-62",
            "ROUNDDOWN(0.49999999999999;2)",
            "0.49",
            "TRUNC(0.49999999999999;2)",
            "0.49",
            "MOD(1E20;7)",
            "error");

    @ParameterizedTest
    @CsvFileSource(resources = "/values/custom-formulas-calc.csv")
    void aFormulaGivesWhatCalcGives(String formula, String calc) {
        String answer = CALC_IS_INEXACT.getOrDefault(formula, calc);
        ComputedTable computed = SourceBuilder.of(formula).computed();
        assertThat(computed.blockers()).isEmpty();
        if (answer.equals("error")) {
            assertThat(computed.cell(0, 0)).as(formula).isInstanceOf(Outcome.Fault.class);
        } else {
            double expected = Double.parseDouble(answer);
            assertThat(computed.cell(0, 0)).as(formula).isInstanceOf(Outcome.Value.class);
            assertThat(SourceBuilder.number(computed.cell(0, 0)))
                    .as(formula)
                    .isCloseTo(expected, within(Math.abs(expected) * 1e-14));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            = max(1, 2)              | 2
            true + TRUE + False      | 2
            6 × 2 ÷ 4 − 1            | 2
            FLOOR(-2.5)              | -3
            CEILING(2.1)             | 3
            CLAMP(7, 1, 5)           | 5
            CLAMP(-7, 1, 5)          | 1
            CLAMP(3, 1, 5)           | 3
            LOOKUP(bonus, -4)        | 0
            LOOKUP(bonus, 9.9)       | 0
            LOOKUP(BONUS, 10)        | 50
            LOOKUP(bonus, 0.7 * 90)  | 300
            LOOKUP(bonus, 999)       | 300
            INTERPOLATE(bonus, -4)   | 0
            INTERPOLATE(bonus, 15)   | 125
            INTERPOLATE(bonus, 999)  | 300
            """)
    void whatCalcLacksFollowsItsDescription(String formula, double expected) {
        ComputedTable computed = SourceBuilder.of(formula)
                .lookup("bonus", "1: 0; 10: 50\n20: 200; 63: 300;")
                .computed();
        assertThat(computed.cell(0, 0)).isEqualTo(new Outcome.Value(expected));
    }

    @Test
    void roundingAProductOfDecimalsAgreesWithExactArithmetic() {
        for (int hundredths = -250; hundredths <= 250; hundredths += 3) {
            BigDecimal rate = BigDecimal.valueOf(hundredths, 2);
            ComputedTable computed = new SourceBuilder()
                    .input("rate", rate.doubleValue())
                    .formula("down", "INT(rate * n)")
                    .formula("near", "ROUND(rate * n, 1)")
                    .formula("up", "ROUNDUP(rate * n)")
                    .table("t", "n = 0..200", "down, near, up")
                    .computed();
            for (int n = 0; n <= 200; n++) {
                BigDecimal exact = rate.multiply(BigDecimal.valueOf(n));
                assertThat(List.of(computed.cell(n, 0), computed.cell(n, 1), computed.cell(n, 2)))
                        .isEqualTo(List.of(
                                new Outcome.Value(
                                        exact.setScale(0, RoundingMode.FLOOR).doubleValue()),
                                new Outcome.Value(
                                        exact.setScale(1, RoundingMode.HALF_UP).doubleValue()),
                                new Outcome.Value(
                                        exact.setScale(0, RoundingMode.UP).doubleValue())));
            }
        }
    }
}
