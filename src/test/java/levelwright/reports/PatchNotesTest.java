package levelwright.reports;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchNotesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "simple-xp|member-weight=25|Member weight is now 25%, was 100%.",
                "simple-xp|max-award-x-base=2|Award cap is now 2 × an even fight's award, was 5 × an even fight's award.",
                "simple-xp|party-size=4|Party size is now 4 players, was 1 player.",
                "simple-xp|uneven-classes=1|Uneven classes is now 1 class, was 0 classes.",
                "simple-xp|max-party-level-gap=3|Largest level gap is now 3, was no limit.",
                "simple-xp|count-henchmen=off|Count henchmen is now off, was on.",
                "classes|classes.warrior.damage-per-str=0.5|Damage per strength is now 0.5×, was 0.4×.",
                "skill-check|top-score=120|Top score is now 120, was 100.",
                "learn-by-doing|activities.doctor.cost-minutes=30|is now 30 minutes, was 60 minutes.",
                "learn-by-doing|activities.kill.target-level=5|level is now 5, was 3."
            })
    void aNumberHasItsUnitUnlessItsLabelSaysIt(String ruleset, String change, String line) {
        assertThat(PatchNotes.of(compared(ruleset), compared(ruleset, change))).contains(line);
    }

    private static ComparedPreset compared(String ruleset, String... changes) {
        return new ComparedPreset("", new Evaluator(Fixtures.settings(ruleset, changes), ComputationRunner.upTo(0)));
    }
}
