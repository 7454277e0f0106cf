package levelwright.table;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallNumbersTest {
    @ParameterizedTest
    @CsvSource({
        "HUNDREDTHS, 0.006, 0.006",
        "HUNDREDTHS, 0.066, 0.066",
        "HUNDREDTHS, 0.05, 0.05",
        "HUNDREDTHS, 0.005964, 0.00596",
        "HUNDREDTHS, 0.09999, 0.10",
        "HUNDREDTHS, 0.126, 0.13",
        "AS_NEEDED, -0.015, −0.015",
        "AS_NEEDED, 0.00000015, 1.5E−7",
        "WHOLE, 0.6, 0.6",
        "HOURS, 0.05, 0.05 h",
        "RATIO, 0.006, 0.006×",
        "CHANCE, 0.0006, 0.06%",
        "EXACT, 0.0000015, 0.0000015",
        "EXACT, 0.012345, 0.012345",
        "EXACT, 1e-10, 1E−10"
    })
    void aSmallNumberKeepsItsDigits(Format format, double value, String shown) {
        assertThat(format.show(value)).isEqualTo(shown);
    }

    @Test
    void aSmallChanceShowsInADesignersTable() {
        Table table = Fixtures.evaluator("src/test/resources/cases/formulas/small-chance.json")
                .table("pity");
        assertThat(table.show(0, table.column("p"))).isEqualTo("0.006");
        assertThat(table.show(0, table.column("legendary"))).isEqualTo("0.0003");
    }
}
