package levelwright.preset.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import levelwright.Fixtures;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.preset.Preset;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PresetFilesTest {
    private static final PresetReader READER = Fixtures.LIBRARY.reader();
    private static final String OVERLAID = Fixtures.resource("formats/format-1-overlay.json");
    private static final String SPARSE = """
        {"ruleset": "learn-by-doing", "settings": {"activities": [{"Aim": "4", "name": "Fire-Gun"}, {"name": "kill", "per-day": 9}]}}""";
    private static final String FROZEN = Fixtures.resource("formats/format-1-simple-xp.json");

    @Test
    void aFormatOneFileOpensWhole() {
        Preset preset = READER.read(FROZEN, "").requireComplete("");
        assertThat(preset.name()).isEqualTo("Café \"Nord\"");
        assertThat(preset.settings())
                .isEqualTo(Fixtures.settings(
                        "simple-xp",
                        "encounters-per-level=90",
                        "encounter-increase=50",
                        "member-weight=25",
                        "max-party-level-gap=3",
                        "cr-penalty=45",
                        "members.scout.distance=45.5",
                        "encounters.1.cr=1/6",
                        "behaviour=script"));
        assertThat(PresetWriter.text(preset)).contains("\"team\": {\"owner\":\"north\",\"build\":[1,2.50]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "classes",
                "learn-by-doing",
                "skill-check",
                "custom",
                "game-files",
                "xp-and-classes",
                "workbook",
                "simulations",
                "rpg-maker"
            })
    void aFormatOneFileOfAnyRulesetOpensWhole(String ruleset) {
        String frozen = Fixtures.resource("formats/format-1-" + ruleset + ".json");
        assertThat(PresetWriter.text(READER.read(frozen, "").requireComplete(""))
                        .replace(",", "")
                        .lines())
                .containsSubsequence(frozen.replace(",", "").lines().toList());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "windows-1252, false"})
    void anyCommonEncodingGivesTheSamePreset(String encoding, boolean mark) {
        byte[] bytes = ((mark ? "\uFEFF" : "") + FROZEN.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
        assertThat(READER.read(Path.of("a.json"), bytes).requireComplete(""))
                .isEqualTo(READER.read(FROZEN, "").preset());
    }

    @Test
    void aFileNeedNameOnlyTheActivitiesThatItChanges() {
        assertThat(READER.read(SPARSE, "").requireComplete("").settings())
                .isEqualTo(
                        Fixtures.settings("learn-by-doing", "activities.fire-gun.aim=4", "activities.kill.per-day=9"));
        assertThat(READER.read(SPARSE.replace("Aim", "aimm").replace("kill", "kil"), "")
                        .problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("did you mean `aim`?"),
                        problem -> assertThat(problem).contains("did you mean `kill`?"));
    }

    @Test
    void aHandEditedFileOpens() {
        PresetReadResult result = READER.read("""
                // mine
                { "Settings": { "CR-Penalty": "21", /* why not */ "count-henchmen": "false", }, "RULESET": "Simple-XP", }
                """, "mine");
        assertThat(result.requireComplete("").settings())
                .isEqualTo(Fixtures.settings("simple-xp", "cr-penalty=21", "count-henchmen=false"));
        assertThat(result.preset().name()).isEqualTo("mine");
        assertThat(result.hasComments()).isTrue();
        assertThat(READER.read("{\"ruleset\": \"simple-xp\", \"name\": \"// no\"}", "")
                        .hasComments())
                .isFalse();
    }

    @Test
    void everyProblemIsListedWithItsLineAndTheRestIsKept() {
        PresetReadResult result = READER.read("""
                { "ruleset": "simple-xp", "party-size": 3, "settings": {
                  "cr-penalti": 3,
                  "member-weight": 25, "Member-Weight": 50,
                  "encounters-per-level": 0,
                  "members": [ {"name": "A", "level": 9}, {"name": "a", "level": 12} ] } }
                """, "");
        assertThat(result.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("line 1", "move it inside `settings`"),
                        problem -> assertThat(problem).contains("line 2", "did you mean `cr-penalty`?"),
                        problem -> assertThat(problem).contains("line 3", "already set"),
                        problem -> assertThat(problem).contains("line 4", "from 1 to 10000"),
                        problem -> assertThat(problem).contains("line 5", "already a member"));
        assertThat(PresetWriter.text(result.preset()))
                .contains("\"member-weight\": 25", "\"encounters-per-level\": 21", "\"level\": 12");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|the file is empty",
                "level,xp|not a preset",
                "[1]|not a preset",
                "{\"name\": \"npm\"}|names no `ruleset`",
                "{\"ruleset\": \"simple-xp\", \"settings\": {|ends too soon",
                "{\"ruleset\": \"simple-xp\" \"name\": 1}|comma",
                "{\"ruleset\": \"simple-xp\"} {}|more text",
                "{\"ruleset\": \"future\", \"format\": 2}|newer Levelwright",
                "{\"ruleset\": \"simple-px\"}|did you mean `simple-xp`?"
            })
    void aBrokenOrForeignFileIsRefusedPlainly(String text, String message) {
        assertThatThrownBy(() -> READER.read(Path.of("a.json"), text.getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("a.json: ")
                .hasMessageContaining(message);
    }

    @Test
    void aBrokenRuleCostsOnlyTheSettingsThatItNames() {
        PresetReadResult result = READER.read("""
            {"ruleset": "classes", "settings": {"builds-rows": "agi", "builds-columns": "str", "be-hit-min": 95, "be-hit-max": 99,
             "hit-min": 99}}""", "");
        assertThat(result.problems()).singleElement().asString().startsWith("line 2: `hit-min`");
        assertThat(result.preset().settings())
                .isEqualTo(Fixtures.settings(
                        "classes", "builds-rows=agi", "builds-columns=str", "be-hit-min=95", "be-hit-max=99"));
    }

    @Test
    void settingsUnderAnotherKeyDoNotPassForTheDefaults() {
        assertThat(READER.read(
                                "{\"ruleset\": \"simple-xp\", \"parameters\": {\"cr-penalty\": 40}, \"cr_penalty\": 40}",
                                "")
                        .problems())
                .hasSize(2);
    }

    @Test
    void aFormatOneOverlayOpensWhole() {
        assertThat(READER.read(OVERLAID, "").requireComplete("").overlays())
                .containsExactly(new Overlay(
                        "Playtest",
                        new Overlay.Target("pacing", "total_hours"),
                        List.of(
                                new Overlay.Point(Rational.of(5), Rational.of(9, 2)),
                                new Overlay.Point(Rational.of(10), Rational.of(14)))));
    }

    @Test
    void eachLimitIsNamed(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> READER.read("{\"a\":" + "[".repeat(100), "")).hasMessageContaining("limit of 64");
        assertThat(READER.read(
                                "{\"ruleset\":\"simple-xp\",\"settings\":{\"encounters\":[" + "{},".repeat(100_001)
                                        + "]}}",
                                "")
                        .problems())
                .singleElement()
                .asString()
                .contains("100,000");
        Path large = Files.write(folder.resolve("large.json"), new byte[16 * 1024 * 1024 + 1]);
        assertThatThrownBy(() -> READER.read(large)).hasMessageContaining("16 MB");
    }

    @Property(seed = "2", tries = 1500)
    void aDamagedFileIsRefusedOrGivesAPresetThatSaves(@ForAll long seed) {
        Preset preset;
        try {
            preset = READER.read(
                            Path.of("a.json"),
                            Fixtures.damaged(
                                    List.of(OVERLAID, FROZEN, SPARSE)
                                            .get(Math.floorMod(seed, 3))
                                            .getBytes(UTF_8),
                                    new Random(seed)))
                    .preset();
        } catch (BadInputException e) {
            assertThat(e.reason()).startsWith("a.json: ").doesNotContain("Exception", "jackson");
            return;
        }
        assertThat(READER.read(Path.of("b.json"), PresetWriter.bytes(preset)).requireComplete(""))
                .isEqualTo(preset);
    }

    @Property(seed = "3")
    void anyNameSurvivesASave(@ForAll @net.jqwik.api.constraints.NotBlank String name) {
        Preset preset = Fixtures.LIBRARY.find("simple-xp").withName("x" + name, name + "\ud800");
        assertThat(READER.read(Path.of("a.json"), PresetWriter.bytes(preset)).requireComplete(""))
                .isEqualTo(preset);
    }
}
