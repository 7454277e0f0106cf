package levelwright.games.nwn.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import levelwright.parameter.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AwardScriptTest {
    private static final Values SETTINGS = Fixtures.settings(
                    "simple-xp",
                    "encounters-per-level=90",
                    "encounter-increase=-50",
                    "module-xp-scale=12",
                    "cr-penalty=45",
                    "max-award-x-base=6",
                    "max-cr-above-level=7",
                    "max-level-above-cr=8",
                    "member-weight=25",
                    "count-henchmen=off",
                    "count-associates=on",
                    "award-dead-players=off",
                    "multiclass-penalty=on",
                    "max-party-level-gap=3",
                    "no-award-for-party=off",
                    "behaviour=script",
                    "small-cr-counts-as-half=on")
            .values();

    @Test
    void theIncludeImportsAgainWithAWorkingGap() {
        String text = AwardScript.text(SETTINGS, "Slow");
        ScriptText script = new ScriptText(text.getBytes(UTF_8));
        assertThat(script.constants())
                .containsOnly(
                        entry("N_ENCOUNTERS_PER_LEVEL", 90),
                        entry("N_ENC_INCREASE_SLIDER", -50),
                        entry("N_MODULE_XP_SLIDER", 12),
                        entry("N_CR_HD_PENALTY_SLIDER", 45),
                        entry("N_MAX_AWARD_X_BASE", 6),
                        entry("N_MAX_CR_GREATER_THAN_HD", 7),
                        entry("N_MAX_HD_GREATER_THAN_CR", 8),
                        entry("N_MEMBER_WEIGHT_SLIDER", 25),
                        entry("B_COUNT_HENCHMEN", 0),
                        entry("B_COUNT_ASSOCIATES", 1),
                        entry("B_AWARD_DEAD_PLAYERS", 0),
                        entry("B_USE_MULTICLASS_PENALTY", 1),
                        entry("N_MAX_PARTY_HD_DIFFERENCE", 3),
                        entry("B_NO_AWARD_FOR_PARTY", 0),
                        entry("B_SMALL_CR_COUNTS_AS_HALF", 1));
        assertThat(script.gapNeverFires()).isFalse();
        assertThat(script.problems()).isEmpty();
        assertThat(text)
                .contains("void AwardXP(object oKiller)\n{", "\"Slow\"")
                .doesNotContain("B_BYPASS", "void main");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nint B_COUNT_HENCHMEN = 1;", "a\r*/ /* \\", "$1 \0\u0085\u2028 龍 é", "@PRESET@", ""})
    void thePresetsNameStaysInsideOneComment(String name) {
        String text = AwardScript.text(SETTINGS, name);
        assertThat(text.chars()).allMatch(c -> c == '\n' || (c >= ' ' && c <= '~'));
        assertThat(text.replaceFirst("\n// Written by .*\"\\.\n", ""))
                .isEqualTo(AwardScript.text(SETTINGS, "plain").replaceFirst("\n// Written by .*\"\\.\n", ""));
    }
}
