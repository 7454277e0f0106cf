package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A 32-bit float has 24 binary digits, so above 16,777,216 it holds only even numbers. */
class FloatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        FLOAT32(16777216 + 1 + 1)            | 16777216
        FLOAT32(16777216) + 1 + 1            | 16777218
        FLOAT32(MAX(16777216 + 1, 0) + 1)    | 16777216
        FLOAT32(16777217 - 16777216)         | 0
        FLOAT32(16777217 = 16777216)         | 1
        FLOAT32(0.1) * 134217728             | 13421773
        MEAN(FLOAT32(16777216 + 1d2))        | 16777217
        FLOAT32(IF("a" = "A", 2, 3))         | 2
        """)
    void everyStepInsideTheBracketsIsRoundedAndNoneOutside(String formula, double expected) {
        assertThat(SourceBuilder.number(SourceBuilder.of(formula).computed().cell(0, 0)))
                .isEqualTo(expected);
    }

    @Test
    void aNumberPastThirtyTwoBitsIsAnError() {
        assertThat(SourceBuilder.of("FLOAT32(1e30 * 1e30 / 1e30)").computed().cell(0, 0))
                .isInstanceOf(Outcome.Fault.class);
    }
}
