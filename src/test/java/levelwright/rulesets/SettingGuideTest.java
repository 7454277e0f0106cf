package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import levelwright.analysis.sensitivity.MovingSettings;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.ruleset.SettingGuide;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import org.junit.jupiter.api.Test;

class SettingGuideTest {
    private static String meaning(String preset, String setting, String... changes) {
        Settings settings = Fixtures.settings(preset, changes);
        return SettingGuide.meaningOf(
                Address.parse(setting, settings.ruleset().parameters(), settings.values()), settings);
    }

    /** Fights are 21 + 10 × (level − 1) × 0.33, and a foe pays 1.35 or 0.65 times as much for each CR. */
    @Test
    void theScriptsSlidersSayWhatTheyComeTo() {
        assertThat(meaning("simple-xp", "encounters-per-level"))
                .startsWith("Level 1 takes 21 even fights, and level 20 takes 84");
        assertThat(meaning("simple-xp", "encounter-increase")).contains("4.0×");
        assertThat(meaning("simple-xp", "cr-penalty")).contains("1.82×", "0.42×");
        assertThat(meaning("simple-xp", "member-weight", "member-weight=50"))
                .contains("50% each", "4 players", "by 2.");
        assertThat(meaning("simple-xp", "member-weight", "member-weight=20")).contains("full XP");
    }

    @Test
    void theFightsFollowTheScaleTheWeightAndTheCap() {
        assertThat(meaning("simple-xp", "encounters-per-level", "module-xp-scale=5"))
                .contains("takes 42 even", "takes 167");
        assertThat(meaning("simple-xp", "encounters-per-level", "member-weight=300"))
                .contains("takes 63 even");
        assertThat(meaning("simple-xp", "encounters-per-level", "level-cap=11")).contains("level 10 takes 51");
        assertThat(meaning("simple-xp", "encounters-per-level", "module-xp-scale=0"))
                .startsWith("No kill pays");
    }

    /** By level 20 the Warrior has put 40% of 95 points on its 15 strength, which is 53. */
    @Test
    void aClasssMultiplierSaysWhatItGivesAtLevelTwenty() {
        assertThat(meaning("classes", "classes.Warrior.damage-per-str"))
                .isEqualTo("At level 20, Warrior has 21 extra damage.");
        assertThat(meaning("classes", "classes.Warrior.build-str")).isEqualTo("At level 20, Warrior has 53 strength.");
    }

    /** By level 5 the Warrior has shared 20 points as 35 : 30 : 30, which adds 8 to its 15 strength. */
    @Test
    void aClasssLineNamesNoLevelPastTheCap() {
        assertThat(meaning("xp-and-classes-default", "classes.Warrior.start-str", "level-cap=5"))
                .isEqualTo("At level 5, Warrior has 23 strength.");
        assertThat(meaning("xp-and-classes-default", "classes.Warrior.xp-gain", "classes.Warrior.xp-gain=0.8"))
                .isEqualTo("Warrior gets 80% of each award.");
    }

    @Test
    void aServersSettingsAppearOnceThereIsAModule() {
        assertThat(SettingGuide.hiddenIn(Fixtures.settings("simple-xp"))).contains("creatures", "xptable", "roster");
        assertThat(SettingGuide.hiddenIn(Fixtures.furnished("simple-xp"))).isEmpty();
    }

    @Test
    void onlyTheSettingsThatMoveACellAreFoundForIt() {
        Settings settings = Fixtures.settings("simple-xp");
        MovingSettings found = MovingSettings.find(
                settings, new CellReference("awards", 1, "CR 1"), address -> true, ProgressMonitor.NONE);
        assertThat(found.ofCell()).isTrue();
        assertThat(found.addresses())
                .map(address -> address.parameter().id())
                .contains("encounters-per-level", "module-xp-scale", "party-size")
                .doesNotContain("cr-penalty", "encounter-increase", "kills-per-hour");
    }
}
