package levelwright.games.nwn.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTextTest {
    private static final String SCRIPT = """
            #include "x0_i0_café"
            //const int N_ENCOUNTERS_PER_LEVEL = 13;
            const int N_ENCOUNTERS_PER_LEVEL = 21; // was N_ENCOUNTERS_PER_LEVEL = 40;
            /* const int N_MODULE_XP_SLIDER = 1;
               don't */ int N_ENC_INCREASE_SLIDER=-5, N_MODULE_XP_SLIDER = /* é */ 0x0A;
            const string S = "const int N_MAX_AWARD_X_BASE = 9; \\" /* {";
            const string R = r"{ ""
            const int N_MAX_AWARD_X_BASE = 9;";
            const int B_COUNT_HENCHMEN = TRUE;
            const int B_COUNT_ASSOCIATES = 0;
            const int DERIVED = Larger(1, 2) * 2;
            const int OWN = 010;
            int Twice(int nValue = 3);
            void Award(object o) { int nLocal = 4; if (B_COUNT_HENCHMEN == TRUE) Twice(); }
            """;

    @Test
    void onlyLiveFileLevelNumbersCount() {
        ScriptText script = of(SCRIPT);
        assertThat(script.constants())
                .containsExactly(
                        entry("N_ENCOUNTERS_PER_LEVEL", 21),
                        entry("N_ENC_INCREASE_SLIDER", -5),
                        entry("N_MODULE_XP_SLIDER", 10),
                        entry("B_COUNT_HENCHMEN", 1),
                        entry("B_COUNT_ASSOCIATES", 0),
                        entry("OWN", 10));
        assertThat(script.line("B_COUNT_HENCHMEN")).isEqualTo(9);
        assertThat(script.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, false", "UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void aPatchChangesOnlyTheValuesAndKeepsTheirStyle(Charset charset, boolean mark) {
        for (String end : new String[] {"\n", "\r\n", "\r"}) {
            String before = (mark ? "\uFEFF" : "") + SCRIPT.replace("\n", end);
            String after = before.replace("= 21;", "= 200;")
                    .replace("=-5", "=7")
                    .replace("0x0A", "0x1F")
                    .replace("= TRUE;", "= FALSE;")
                    .replace("ASSOCIATES = 0", "ASSOCIATES = 1");
            ScriptText script = new ScriptText(before.getBytes(charset));
            assertThat(script.patched(script.constants())).isEqualTo(before.getBytes(charset));
            assertThat(script.patched(Map.of(
                            "N_ENCOUNTERS_PER_LEVEL", 200,
                            "N_ENC_INCREASE_SLIDER", 7,
                            "N_MODULE_XP_SLIDER", 31,
                            "B_COUNT_HENCHMEN", 0,
                            "B_COUNT_ASSOCIATES", 1)))
                    .isEqualTo(after.getBytes(charset));
        }
    }

    @Test
    void bytesOfNoKnownEncodingSurviveAndHexadecimalCanTurnNegative() {
        String text = "// \u0081\u008d\u00ff\nint N_ENC_INCREASE_SLIDER = 0xa;";
        byte[] patched = new ScriptText(text.getBytes(ISO_8859_1)).patched(Map.of("N_ENC_INCREASE_SLIDER", -2));
        assertThat(patched).isEqualTo(text.replace("0xa", "0xfffffffe").getBytes(ISO_8859_1));
        assertThat(new ScriptText(patched).constants()).containsValue(-2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int B_COUNT_HENCHMEN = 1;~int B_COUNT_HENCHMEN = 0; | line 2: B_COUNT_HENCHMEN is already declared on line 1",
                "~const int N_MAX_AWARD_X_BASE = 2 + 3; | line 2: N_MAX_AWARD_X_BASE is `2 + 3`",
                "int N_MAX_AWARD_X_BASE = 2.5; | is `2.5`",
                "int N_MAX_AWARD_X_BASE = 2147483648; | is `2147483648`",
                "int N_MAX_AWARD_X_BASE = 1,000; | N_MAX_AWARD_X_BASE",
                "int N_MAX_AWARD_X_BASE = 2 | semicolon",
                "int OWN = 2~int N_MAX_AWARD_X_BASE; | line 2: N_MAX_AWARD_X_BASE lacks its value",
                "float N_MAX_AWARD_X_BASE = 2.0; | not declared as a whole number",
                "int B_COUNT_HENCHMEN = 2; | TRUE or FALSE",
                "int B_COUNT_HENCHMEN = 1;~void f() {~int N_MAX_AWARD_X_BASE = 2; | line 2: a bracket"
            })
    void aValueInDoubtIsRefused(String text, String words) {
        assertThatThrownBy(() -> of(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aSettingChangedAtRunTimeAndAnOpenCommentAreReported() {
        assertThat(of("int B_COUNT_HENCHMEN = 1;\nvoid f() { B_COUNT_HENCHMEN = 0; }\n/* ")
                        .problems())
                .extracting(problem -> problem.substring(0, 6))
                .containsExactly("line 2", "line 3");
    }

    @Test
    void aScriptThatOnlyMentionsASettingIsNotSimpleXp() {
        assertThat(ScriptText.isSimpleXp("// int B_COUNT_HENCHMEN = 1;\nint OWN = 1;".getBytes(UTF_8)))
                .isFalse();
    }

    @Test
    void theGapNeverFiresWhenTheHighestLevelIsStoredAndNotRead() {
        String stores = SCRIPT + "void f() { SetLocalInt(GetModule(), \"nMaxHD\", GetLocalInt(o, \"nOther\")); }\n";
        String reads = "int g() { return GetLocalInt(GetModule(), \"nMaxHD\"); }";
        assertThat(of(SCRIPT).gapNeverFires()).isFalse();
        assertThat(of(stores).gapNeverFires()).isTrue();
        assertThat(of(stores + "// " + reads).gapNeverFires()).isTrue();
        assertThat(of(stores + reads).gapNeverFires()).isFalse();
    }

    @Test
    void aDamagedScriptIsRefusedOrPatchesTruly() {
        Random random = new Random(3);
        for (int trial = 0; trial < 3000; trial++) {
            byte[] bytes = Fixtures.damaged(SCRIPT.getBytes(UTF_8), random);
            ScriptText script;
            try {
                script = new ScriptText(bytes);
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank();
                continue;
            }
            assertThat(script.patched(script.constants())).isEqualTo(bytes);
            Map<String, Integer> other = new HashMap<>(script.constants());
            other.replaceAll((name, value) -> value ^ 1);
            assertThat(new ScriptText(script.patched(other)).constants()).isEqualTo(other);
        }
    }

    private static ScriptText of(String text) {
        return new ScriptText(text.getBytes(UTF_8));
    }
}
