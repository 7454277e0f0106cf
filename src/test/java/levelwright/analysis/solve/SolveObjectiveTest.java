package levelwright.analysis.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.core.NumberReader;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellReference;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveObjectiveTest {
    private static final CellReference HOURS = new CellReference("pacing", 20, "total_hours");

    private static SolveObjective typed(String text) {
        return SolveObjective.typed(HOURS, new Evaluator(Fixtures.settings("simple-xp")).table("pacing"), text);
    }

    @ParameterizedTest
    @CsvSource({"<15, , 15", "' <= 15', , 15", "≤15, , 15", "> 1.5, 1.5, ", ">=-2, -2, ", "≥ 100, 100, "})
    void aSignMakesABound(String text, String min, String max) {
        SolveObjective objective = typed(text);
        assertThat(objective.targets()).isEmpty();
        assertThat(objective.bounds()).singleElement().satisfies(bound -> {
            assertThat(bound.cells()).isEqualTo("pacing[20,total_hours]");
            assertThat(bound.min()).isEqualTo(Optional.ofNullable(min).map(NumberReader::read));
            assertThat(bound.max()).isEqualTo(Optional.ofNullable(max).map(NumberReader::read));
        });
    }

    @Test
    void aBareNumberIsATargetAndABlankIsNothing() {
        assertThat(typed("150")).isEqualTo(SolveObjective.of(List.of(new Target(HOURS, 150))));
        assertThat(typed(" ").isEmpty()).isTrue();
    }

    @net.jqwik.api.Property(seed = "1", tries = 200)
    void damagedTextAsksOneThingOrIsRefused(
            @ForAll
                    @Chars({'<', '>', '=', '≤', '1', '.', ',', '-', ' ', '%', 'e', '\n'})
                    @StringLength(min = 1, max = 6)
                    String text) {
        try {
            SolveObjective objective = typed(text);
            assertThat(objective.targets().size() + objective.bounds().size()).isEqualTo(text.isBlank() ? 0 : 1);
        } catch (BadInputException e) {
            assertThat(e.reason()).isNotBlank();
        }
    }
}
