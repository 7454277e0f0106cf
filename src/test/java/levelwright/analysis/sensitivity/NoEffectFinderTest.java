package levelwright.analysis.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import levelwright.Fixtures;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoEffectFinderTest {
    private static final Position CORNER = new Position(0, 0);

    /** With the first nine rows and eighteen columns in sight. */
    private static Optional<NoEffectNote> move(String preset, String view, String assignment) {
        Settings before = Fixtures.settings(preset);
        Address address = Address.parse(
                assignment.substring(0, assignment.indexOf('=')),
                before.ruleset().parameters(),
                before.values());
        return new NoEffectFinder(
                        new SettingMove(address, before, before.assign(List.of(assignment))),
                        new NoEffectFinder.Sight(new Evaluator(before).view(view), CORNER, CORNER, new Position(8, 17)),
                        ProgressMonitor.NONE)
                .find(early -> {});
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simple-xp|awards|member-weight=50|Nothing here changes while `Party size` is 1.|Party size",
                "simple-xp|awards|count-henchmen=false|Nothing here changes while `Henchmen` is 0.|Party",
                "simple-xp|awards|uneven-classes=1|No table changes while `Multiclass penalty` is off.|",
                "simple-xp|pacing|victim-cr=3|Nothing here changes with this setting.|Party",
                "simple-xp|awards|max-cr-above-level=199|No table changes yet. This view does at 38.|",
                "simple-xp|pacing|cr-penalty=30|Nothing here changes while `Usual foe's CR above level` is 0.|Awards",
                "classes|pacing|classes.Wizard.mana-per-int=0|Nothing here changes while|Combat",
                "xp-and-classes-default|awards|classes.Wizard.noise=9|Nothing here changes with this setting.|Growth"
            })
    void aMoveThatChangesNothingInSightSaysWhyAndWhereItMatters(
            String preset, String view, String assignment, String reason, String place) {
        NoEffectNote note = move(preset, view, assignment).orElseThrow();
        assertThat(note.reason()).startsWith(reason);
        if (place != null) {
            assertThat(note.places()).map(NoEffectNote.Place::title).contains(place);
        }
    }

    @Test
    void aChangeOutOfSightIsPointedOut() {
        NoEffectNote note =
                move("classes", "growth", "extra-skill-point-every=4").orElseThrow();
        assertThat(note.reason()).isEqualTo("Only cells out of sight changed.");
        assertThat(note.places())
                .singleElement()
                .extracting(NoEffectNote.Place::cell)
                .isEqualTo(new CellReference("growth", 4, "Warrior skill_points"));
    }

    @ParameterizedTest
    @CsvSource({
        "simple-xp, awards, encounters-per-level=22",
        "simple-xp, awards, kills-per-hour=40",
        "xp-and-classes-default, awards, classes.Wizard.mana-per-int=3",
        "classes, combat, early-level=11"
    })
    void aMoveThatShowsInTheTableACurveOrOnlyAHeadlineNeedsNoAnswer(String preset, String view, String assignment) {
        assertThat(move(preset, view, assignment)).isEmpty();
    }
}
