package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.rulesets.StepArithmetic.Verdict;
import levelwright.table.Cell;
import levelwright.table.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract test is only as good as its reader of workings. */
class StepArithmeticTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,000 XP ÷ 21                                                | 47.619 | 47.62
            1,000 XP ÷ 21 = 47.619, rounded down                         | 47     | 48
            6,000 XP ÷ 37.5 = 160, rounded down                          | 160    | 159
            1,000 ÷ 47 = 21.277, rounded up                              | 22     | 21
            900 × 2/3, rounded; every 2 CR double the award              | 600    | 601
            100 × (1.5 − 0.25)^2                                         | 156.25 | 157
            21 + 10 × 3                                                  | 51     | 93
            3 − 37                                                       | −34    | 34
            3 hits ÷ 75%                                                 | 4      | 0.04
            75% of 1,900                                                 | 1,425  | 1,426
            300 × 3 (levels 1 and 2 count as 3)                          | 900    | 300
            (2,000 − 0 held) ÷ 300 XP for a foe of level 1, rounded up   | 7      | 6
            0.8 × 17 agility = 13.6, rounded down, + 67 from items       | 80     | 81
            1 player + 3 henchmen present, at 13% each, at least 1       | 1      | 0.52
            0.5 + 0.025 × −50, kept within 0 and 1                       | 0      | −0.75
            20 + 9 for aiming; 29 div 2                                  | 14     | 14.5
            √(3² + 4²)                                                   | 5      | 7
            × 1.25, rounded up                                           | 13     | 2
            ROUND(base * level ^ growth) = ROUND(40 * 2 ^ 1.8)           | 139    | 140
            battles / rate = 5 / 25                                      | 0.2    | 0.21
            """)
    void acceptsTheRightOutcomeAndRejectsAWrongOne(String working, String right, String wrong) {
        assertThat(check(working, right)).isEqualTo(Verdict.RIGHT);
        assertThat(check(working, wrong)).isEqualTo(Verdict.WRONG);
    }

    @Test
    void rejectsAWrongResultOnTheWayToTheRightOutcome() {
        assertThat(check("1,000 XP ÷ 21 = 47.2, rounded down", "47")).isEqualTo(Verdict.WRONG);
    }

    @Test
    void rejectsACellWhoseValueIsNotWhatItsWorkingGives() {
        Step step = Cell.worked(7, "Hours", () -> "180 kills ÷ 30 an hour")
                .explanation()
                .steps()
                .get(0);
        assertThat(StepArithmetic.check(step, "")).isEqualTo(Verdict.WRONG);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            as you set it
            weapon 16 + 14 and the bonus give 22 to 36
            10 × the rate, less for failures
            2 * LOOKUP(steps, level) = 2 * LOOKUP(steps, 3)
            """)
    void doesNotCountWhatItCannotWorkOut(String working) {
        assertThat(check(working, "29")).isEqualTo(Verdict.NOT_ARITHMETIC);
    }

    private static Verdict check(String working, String outcome) {
        return StepArithmetic.check(new Step("", working, outcome), "10");
    }
}
