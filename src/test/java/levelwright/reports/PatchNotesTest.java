package levelwright.reports;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.table.Format;
import org.junit.jupiter.api.Test;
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
                "simple-xp|encounters-per-level=1|Encounters per level is now 1 fight, was 21 fights.",
                "simple-xp|module-xp-scale=5|Module XP scale is now 0.5× XP, was 1× XP.",
                "simple-xp|module-xp-scale=20|At level 1, a foe of your own level now pays 94 XP, was 47.",
                "xp-and-classes|classes.wizard.xp-gain=2|Wizard: XP gained is now 2×, was 1×.",
                "simple-xp|max-party-level-gap=3|Largest level gap is now 3, was no limit.",
                "simple-xp|count-henchmen=off|Count henchmen is now off, was on.",
                "classes|classes.warrior.damage-per-str=0.5|Damage per strength is now 0.5×, was 0.4×.",
                "classes|meteorstrike-mana=3|Meteorstrike: mana is now 3, was 2.",
                "classes|bless-seconds-1=30|is now 30 seconds, was 15 seconds."
            })
    void aNumberHasItsUnitUnlessItsLabelSaysIt(String ruleset, String change, String line) {
        assertThat(PatchNotes.of(compared(ruleset), compared(ruleset, change))).contains(line);
    }

    @ParameterizedTest
    @CsvSource({
        "simple-xp, kills-per-hour=15",
        "simple-xp, party-size=4",
        "simple-xp, members.scout.level=2",
        "classes, classes.wizard.build-int=90",
        "xp-and-classes, safety=3",
        "learn-by-doing, activities.doctor.per-day=3"
    })
    void ourAssumptionsAreNotChangesToTheGame(String ruleset, String change) {
        assertThat(PatchNotes.of(compared(ruleset), compared(ruleset, change)))
                .endsWith("Nothing has changed for players.\n")
                .doesNotContain("##");
    }

    @Test
    void hoursAreComparedUnderTheSameAssumptions() {
        // Half the kills an hour make the earlier game take twice as long too.
        double before = Fixtures.number(Fixtures.evaluator("simple-xp"), "pacing[20,total_hours]");
        assertThat(PatchNotes.of(
                        compared("simple-xp"), compared("simple-xp", "kills-per-hour=15", "encounters-per-level=42")))
                .contains(", was " + Format.TENTHS.show(2 * before) + ".")
                .doesNotContain("Kills per hour");
    }

    @Test
    void aRenamedClassIsToldByItsNewNameWithItsChange() {
        assertThat(PatchNotes.of(
                        compared("classes"),
                        compared("classes", "classes.warrior.damage-per-str=0.5", "classes.warrior.name=Knight")))
                .contains("Warrior is now called Knight.", "Knight: Damage per strength is now 0.5×, was 0.4×.")
                .doesNotContain("Removed", "New:");
    }

    private static ComparedPreset compared(String ruleset, String... changes) {
        return new ComparedPreset("", new Evaluator(Fixtures.settings(ruleset, changes), ComputationRunner.upTo(0)));
    }
}
