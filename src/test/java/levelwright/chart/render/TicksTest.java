package levelwright.chart.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicksTest {
    private final Ticks format = new Ticks();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | 0
            0.25       | 0.25
            0.0001     | 0.0001
            -1500      | −1,500
            999000     | 999,000
            1000000    | 1 M
            -2500000   | −2.5 M
            1234000    | 1.234 M
            999000000  | 999 M
            1000000000 | 1 bn
            1250000000 | 1.25 bn
            1e14       | 100,000 bn
            1e16       | 1.000e+16
            """)
    void millionsAndBillionsAreShortened(double number, String label) {
        assertThat(format.format(number)).isEqualTo(label);
    }

    @Test
    void aLabelIsNotShortenedIfThatWouldLoseDigits() {
        assertThat(format.format(1_000_500L)).isEqualTo("1,000,500");
        assertThat(format.format(1_000_500_000L)).isEqualTo("1,000,500,000");
    }

    @Test
    void theErrorFromAddingUpTickStepsDoesNotShow() {
        assertThat(format.format(0.1 + 0.2 - 0.3)).isEqualTo("0");
        assertThat(format.format(-0.0)).isEqualTo("0");
        assertThat(format.format(Math.nextDown(3e6))).isEqualTo("3 M");
    }
}
