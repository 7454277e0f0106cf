package levelwright.games.ja2.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.games.ja2.text.OptionsIni.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsIniTest {
    private static final String DIFFICULTY = "Tactical Difficulty Settings";
    private static final String INI = """
            [tactical difficulty settings]
            ; LEVEL_SUBPOINTS_TO_IMPROVE = 1, déjà
            LEVEL_SUBPOINTS_TO_IMPROVE \t\t= 500 ; slower
              medical_subpoints_to_improve=035  # checked

            [ Recruitment Settings ] ; who joins
            MERCS_GROWTH_MODIFIERS_ENABLED = FALSE
            OTHER = True
            """;

    @Test
    void keysAreFoundInAnyCaseAndNeverInComments() {
        OptionsIni ini = of(INI);
        assertThat(ini.find(DIFFICULTY, "level_subpoints_to_improve"))
                .contains(new Entry("tactical difficulty settings", "LEVEL_SUBPOINTS_TO_IMPROVE", "500", 3));
        assertThat(ini.find(DIFFICULTY, "OTHER")).isEmpty();
        assertThat(entries(ini)).extracting(Entry::line).containsExactly(3, 4, 7, 8);
        assertThat(ini.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, false", "UTF-8, false", "UTF-8, true", "UTF-16LE, true"})
    void aPatchChangesOnlyTheValues(Charset charset, boolean mark) {
        for (String end : List.of("\n", "\r\n")) {
            String before = (mark ? "\uFEFF" : "") + INI.replace("\n", end);
            OptionsIni ini = new OptionsIni(before.getBytes(charset));
            assertThat(ini.patched(Map.of())).isEqualTo(before.getBytes(charset));
            assertThat(ini.patched(values(ini, "1000", "5", "true", "false")))
                    .isEqualTo(before.replace("500", "1000")
                            .replace("035", "5")
                            .replace("FALSE", "TRUE")
                            .replace("True", "False")
                            .getBytes(charset));
        }
    }

    @ParameterizedTest
    @CsvSource({"Militia Training Settings, 6, 3", "JA2 Gameplay Settings, 5, 2"})
    void ofRepeatedKeysTheLastCountsNowAndTheFirstDidIn2008(String section, String value, int line) {
        OptionsIni ini = of("[" + section + "]\nMILITIA_TRAINING_RATE = 5\nmilitia_training_rate = 6\n");
        assertThat(ini.find(section, "MILITIA_TRAINING_RATE").map(Entry::value)).contains(value);
        assertThat(ini.problems()).singleElement().asString().contains("from line " + line);
    }

    @Test
    void linesThatTheGameMisreadsAreReported() {
        assertThat(of("A = 1\n[S]\nB 2\nC = TRUE ; on\nD += 1\n[T\nE\u00a0= 1\nF =\u00a01")
                        .problems())
                .extracting(problem -> problem.substring(0, 6))
                .containsExactly("line 1", "line 3", "line 4", "line 5", "line 6", "line 7", "line 8");
    }

    @ParameterizedTest
    @CsvSource({
        "explosives-subpoints, Tactical Difficulty Settings, EXPLOSIVES_SUBPOINTS_TO_IMPROVE",
        "health-subpoints, Tactical Difficulty Settings, HEALTH_SUBPOINTS_TO_IMPROVE",
        "max-growth-chance-at-80, Tactical Difficulty Settings, MAX_GROWTH_CHANCE_AT_80",
        "max-growth-chance-at-90, Tactical Difficulty Settings, MAX_GROWTH_CHANCE_AT_90",
        "training-cap, Strategic Assignment Settings, MAX_SKILL_ACHIEVABLE_BY_TRAINING",
        "training-minimum, Strategic Assignment Settings, MIN_REQUIRED_SKILL_TO_BEGIN_TRAINING",
        "training-rate-divisor, Strategic Assignment Settings, TRAINING_RATE_DIVISOR",
        "instructed-training-divisor, Strategic Assignment Settings, INSTRUCTED_TRAINING_DIVISOR",
        "teacher-bonus, Strategic Assignment Settings, TEACHER_TRAIT_BONUS_TO_TRAINING_EFFICIENCY",
        "min-skill-to-teach, Strategic Assignment Settings, MIN_SKILL_REQUIRED_TO_TEACH_OTHER",
        "militia-training-rate, Militia Training Settings, MILITIA_TRAINING_RATE",
        "local-militia-bonus, Militia Training Settings, RPC_BONUS_TO_MILITIA_TRAINING_RATE",
        "growth-modifiers, Recruitment Settings, MERCS_GROWTH_MODIFIERS_ENABLED",
        "training-cap, JA2 Gameplay Settings, TRAINING_SKILL_MAX",
        "training-minimum, JA2 Gameplay Settings, TRAINING_SKILL_MIN",
        "training-rate-divisor, JA2 Gameplay Settings, SELF_TRAINING_DIVISOR",
        "instructed-training-divisor, JA2 Gameplay Settings, INSTRUCTED_TRAINING_DIVISOR",
        "teacher-bonus, JA2 Gameplay Settings, TEACH_BONUS_TO_TRAIN",
        "min-skill-to-teach, JA2 Gameplay Settings, MIN_RATING_TO_TEACH",
        "militia-training-rate, JA2 Gameplay Settings, MILITIA_TRAINING_RATE",
        "local-militia-bonus, JA2 Gameplay Settings, RPC_BONUS_TO_TRAIN_MILITIA",
        "gun-range-bonus, JA2 Gameplay Settings, GUN_RANGE_TRAINING_BONUS"
    })
    void eachKeyBelongsToOneParameter(String parameter, String section, String key) {
        OptionsIni ini = of("[" + section + "]\n" + key + " = 1");
        assertThat(OptionKeys.ALL)
                .filteredOn(option -> option.in(ini).isPresent())
                .extracting(OptionKeys.Option::parameter)
                .containsExactly(parameter);
    }

    @Test
    void everyOptionIsAParameterOfTheRuleset() {
        assertThat(OptionKeys.ALL)
                .hasSize(24)
                .allSatisfy(option -> Fixtures.settings(
                        "learn-by-doing",
                        option.parameter() + (option.parameter().equals("growth-modifiers") ? "=true" : "=1")));
    }

    @Test
    void aDamagedFileIsRefusedOrPatchesToItself() {
        Random random = new Random(5);
        for (int trial = 0; trial < 3000; trial++) {
            byte[] bytes = Fixtures.damaged(INI.getBytes(UTF_8), random);
            OptionsIni ini;
            try {
                ini = new OptionsIni(bytes);
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank();
                continue;
            }
            assertThat(ini.patched(Map.of())).isEqualTo(bytes);
            if (!entries(ini).isEmpty()) {
                assertThat(entries(new OptionsIni(ini.patched(values(ini, "7"))))
                                .get(0)
                                .value())
                        .isEqualTo("7");
            }
        }
    }

    private static Map<Entry, String> values(OptionsIni ini, String... values) {
        Map<Entry, String> changes = new HashMap<>();
        for (int n = 0; n < values.length; n++) {
            changes.put(entries(ini).get(n), values[n]);
        }
        return changes;
    }

    private static OptionsIni of(String text) {
        return new OptionsIni(text.getBytes(UTF_8));
    }

    private static List<Entry> entries(OptionsIni ini) {
        return Stream.of(
                        ini.find(DIFFICULTY, "LEVEL_SUBPOINTS_TO_IMPROVE"),
                        ini.find(DIFFICULTY, "MEDICAL_SUBPOINTS_TO_IMPROVE"),
                        ini.find("Recruitment Settings", "MERCS_GROWTH_MODIFIERS_ENABLED"),
                        ini.find("Recruitment Settings", "OTHER"))
                .flatMap(Optional::stream)
                .toList();
    }
}
