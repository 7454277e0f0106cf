package levelwright.rulesets.rpgmaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.parameter.Values;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.rpgmaker.parameters.GameParameters;
import levelwright.table.CellReference;
import levelwright.table.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectWriteBackTest {
    @TempDir
    Path folder;

    private TestProject marsh;
    private String saved;

    @BeforeEach
    void copy() {
        marsh = TestProject.copy("marsh-road", folder.resolve("marsh"));
        saved = folder.resolve("mine.json").toString();
    }

    private void save(String... assignments) {
        AtomicFile.write(
                Path.of(saved),
                PresetWriter.bytes(
                        Fixtures.LIBRARY.find(marsh.root().toString()).with(marsh.settings(assignments))));
    }

    private CommandRun export(Path to, String... more) {
        return CommandRun.of(
                Stream.concat(Stream.of("export", saved, "--as", "rpg-maker", "--out", to.toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private SourcePresets.Reloaded reloaded(Merge choice) {
        return SourcePresets.reload(Fixtures.LIBRARY.find(saved), marsh.root(), choice, ProgressMonitor.NONE);
    }

    @Test
    void onlyTheChangedFilesAreWrittenAndOnlyTheirValuesDiffer() {
        marsh.write(
                "data/Enemies.json",
                "\uFEFF"
                        + marsh.text("Enemies")
                                .replace("Fen king", "Fénkönig 王")
                                .replace("\n", "\r\n"));
        save(
                "data.enemies.6.max_hp=1800",
                "encounter-scale=200",
                "data.shops.map2_event1_weapon3.price=750",
                "classes.Adept.exp-base=40",
                "data.skills.10.formula=a.level + a.atk * 10 /* \"mended\" */");
        TestProject out = new TestProject(folder.resolve("out"));
        assertThat(export(out.root()).out())
                .contains("Fénkönig 王, Max HP: 2400 -> 1800", "6 values changed in 6 files");
        assertThat(out.file("Enemies"))
                .hasBinaryContent(("\uFEFF" + marsh.text("Enemies").replace("[2400,", "[1800,"))
                        .getBytes(StandardCharsets.UTF_8));
        assertThat(out.text("Map001"))
                .isEqualTo(marsh.text("Map001").replace("\"encounterStep\":20", "\"encounterStep\":10"));
        assertThat(out.text("Map003"))
                .as("12.5 rounds up")
                .isEqualTo(marsh.text("Map003").replace("\"encounterStep\":25", "\"encounterStep\":13"));
        assertThat(out.text("Map002")).isEqualTo(marsh.text("Map002").replace("[1,3,1,800]", "[1,3,1,750]"));
        assertThat(out.text("Classes")).isEqualTo(marsh.text("Classes").replace("[25,30,34,26]", "[40,30,34,26]"));
        assertThat(out.text("Skills"))
                .isEqualTo(marsh.text("Skills")
                        .replace("a.level + atk * 10", "a.level + a.atk * 10 /* \\\"mended\\\" */"));
        assertThat(marsh.text("Enemies")).contains("[2400,");
    }

    @Test
    void theWrittenProjectPlaysAsThePresetDid() {
        String[] sliders = {
            "exp-scale=135",
            "gold-scale=85",
            "price-scale=77",
            "enemy-hp-scale=93",
            "enemy-attack-scale=91",
            "classes.Warden.attack=1.15"
        };
        save(sliders);
        Table before = marsh.evaluator(sliders).table("journey");
        assertThat(export(marsh.root()).status()).isZero();
        Table after = marsh.evaluator().table("journey");
        assertThat(after.rows().stream().map(after::contents))
                .containsExactlyElementsOf(
                        before.rows().stream().map(before::contents).toList());
        assertThat(marsh.text("Classes")).as("level 0 is no level").contains("[1,21,23,25,29,");
    }

    @Test
    void aPriceCutIsNeverMadeTwice() {
        save("price-scale=80");
        export(marsh.root());
        assertThat(export(marsh.root()).out()).contains("No value changed");
        Evaluator evaluator = new Evaluator(reloaded(Merge.CONFLICT).preset().settings());
        assertThat(evaluator.values().whole(GameParameters.PRICE)).isEqualTo(100);
        assertThat(Fixtures.number(evaluator, "weapons[3,price]")).isEqualTo(720);
        assertThat(Fixtures.number(evaluator, "shops[map2_event1_weapon3,price]"))
                .isEqualTo(640);
    }

    @Test
    void moreFrequentFightsStayAsManyAfterTheyAreWritten() {
        String[] sliders = {"encounter-scale=500", "enemy-attack-scale=10"};
        save(sliders);
        export(marsh.root());
        String after = folder.resolve("after.json").toString();
        assertThat(CommandRun.of("import", marsh.root().toString(), "--into", saved, "--out", after)
                        .status())
                .isZero();
        Evaluator evaluator = new Evaluator(Fixtures.settings(after));
        assertThat(Fixtures.number(evaluator, "maps[3,encounter_steps]")).isEqualTo(5);
        assertThat(Fixtures.number(evaluator, "journey[Marsh,fights]"))
                .isEqualTo(Fixtures.number(evaluatorOfOriginal(sliders), "journey[Marsh,fights]"));
    }

    private Evaluator evaluatorOfOriginal(String... assignments) {
        return new TestProject(TestProject.original("marsh-road")).evaluator(assignments);
    }

    @Test
    void importAsksAboutAConflictAndTakesTheAnswer() {
        save("data.enemies.2.max_hp=300");
        marsh.set("Enemies", "/2/params/0", "220");
        String after = folder.resolve("after.json").toString();
        assertThat(CommandRun.of("import", marsh.root().toString(), "--into", saved, "--out", after)
                        .err())
                .contains("`Adder, Max HP`", "--conflicts mine");
        CommandRun.of("import", marsh.root().toString(), "--into", saved, "--conflicts", "file", "--out", after);
        assertThat(Fixtures.number(new Evaluator(Fixtures.settings(after)), "enemies[2,max_hp]"))
                .isEqualTo(220);
    }

    @ParameterizedTest
    @CsvSource({"save", "import"})
    void noCommandWritesItsOwnOutputOverAFileOfTheProject(String command) {
        String before = marsh.text("Enemies");
        assertThat(CommandRun.of(
                                command,
                                marsh.root().toString(),
                                "--out",
                                marsh.file("Enemies").toString())
                        .err())
                .contains("a file of your own project");
        assertThat(marsh.text("Enemies")).isEqualTo(before);
    }

    @Test
    void aFileLeftFromAnEarlierExportIsNamed() {
        save("data.enemies.6.max_hp=1800");
        export(folder.resolve("out"));
        save("data.weapons.3.price=1");
        assertThat(export(folder.resolve("out")).err()).contains("not written now", "Enemies.json");
    }

    @Test
    void aFormulaThatWeCannotReadIsWrittenWithAWarning() {
        save("data.skills.10.formula=a.atk * (3");
        assertThat(export(marsh.root()).err()).contains("We cannot read the new formula of `Misprint`");
    }

    @Test
    void aColleaguesNewerValueStaysAndAConflictIsAskedAbout() {
        save("enemy-hp-scale=150");
        marsh.set("Enemies", "/1/gold", "11").set("Enemies", "/2/params/0", "220");
        String theirs = marsh.text("Enemies");
        assertThat(export(marsh.root()).err())
                .contains("`Adder, Max HP`: yours is `300` and the file's is `220`", "Nothing was written");
        assertThat(marsh.text("Enemies")).isEqualTo(theirs);

        assertThat(reloaded(Merge.CONFLICT).conflicts()).hasSize(1);
        assertThat(Fixtures.number(new Evaluator(reloaded(Merge.MINE).preset().settings()), "enemies[2,max_hp_scaled]"))
                .isEqualTo(300);
        Evaluator keeping = new Evaluator(reloaded(Merge.THEIRS).preset().settings());
        assertThat(Stream.of("2,max_hp_scaled", "1,max_hp_scaled", "1,gold")
                        .map(cell -> Fixtures.number(keeping, "enemies[" + cell + "]")))
                .containsExactly(220.0, 195.0, 11.0);

        export(marsh.root(), "--conflicts", "file");
        assertThat(marsh.text("Enemies")).contains("[195,", "[220,", "\"gold\":11");
        export(marsh.root(), "--overwrite");
        assertThat(marsh.text("Enemies")).contains("[300,", "\"gold\":9");
    }

    @Test
    void aShopsPriceIsFoundAfterItsEventHasChanged() {
        save("data.shops.map2_event1_weapon3.price=750");
        marsh.set(
                "Map002",
                "/events/1/pages/0/list",
                TestProject.list("0 101", "0 401 'Hello'", "0 302 1,5,1,333,false", "0 605 1,3,1,800"));
        export(marsh.root());
        assertThat(marsh.text("Map002")).contains("[1,5,1,333,false]", "[1,3,1,750]");
    }

    @Test
    void aValueThatTheProjectHasLostIsNeverWrittenElsewhere() {
        save("data.enemies.6.exp=1", "data.enemies.5.exp=2");
        marsh.set("Enemies", "/6", "null");
        assertThat(export(marsh.root()).err()).contains("no longer has `Fen king, EXP`");
        assertThat(export(marsh.root(), "--skip-missing").out()).contains("1 value changed");
        assertThat(reloaded(Merge.CONFLICT).notes())
                .anySatisfy(note -> assertThat(note).contains("`Fen king, EXP`"));
    }

    @Test
    void anotherGameIsNeverWrittenInto() {
        save("exp-scale=200");
        TestProject other = TestProject.copy("lantern-pass", folder.resolve("other"));
        assertThat(export(other.root()).err()).contains("`Lantern Pass`", "`Marsh Road`");
        assertThat(export(other.root(), "--patch", marsh.root().toString()).err())
                .contains("another copy of a project");
        assertThat(other.file("Enemies"))
                .hasSameBinaryContentAs(TestProject.original("lantern-pass").resolve("data/Enemies.json"));
    }

    @Test
    void aReloadKeepsTheDesignersStagesThroughARename() {
        save("stages.2.steps=999", "classes.Adept.attack=2", "data.skills.9.stand_in=7");
        marsh.set("Troops", "/6/name", "'Bog queen'").set("Classes", "/2/name", "'Witch'");
        Values values = reloaded(Merge.CONFLICT).preset().settings().values();
        assertThat(values)
                .isEqualTo(marsh.settings("stages.2.steps=999", "classes.Witch.attack=2", "data.skills.9.stand_in=7")
                        .values());
        assertThat(values.toString()).contains("Bog queen");
    }

    private Settings withFormula(String formula) {
        Settings settings = marsh.settings("exp-scale=200");
        Values values = DataTables.of(settings.ruleset())
                .withFormulaFor(new Evaluator(settings), new CellReference("enemies", 1, "exp"));
        return settings.with(values).assign(List.of("formulas.1.formula=" + formula));
    }

    @Test
    void aFormulaThatReplacesAColumnIsPlayedAndWrittenOnce() {
        Settings settings = withFormula("exp * 3");
        assertThat(Fixtures.number(new Evaluator(settings), "journey[Cave,level]"))
                .isEqualTo(Fixtures.number(marsh.evaluator("exp-scale=600"), "journey[Cave,level]"));
        AtomicFile.write(
                Path.of(saved),
                PresetWriter.bytes(
                        Fixtures.LIBRARY.find(marsh.root().toString()).with(settings)));
        assertThat(export(marsh.root()).out()).contains("Newt, EXP: 12 -> 72");
        AtomicFile.write(
                Path.of(saved), PresetWriter.bytes(reloaded(Merge.CONFLICT).preset()));
        assertThat(export(marsh.root()).out()).contains("No value changed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"journey[3,level]|rest on that column", "1 / (exp - 22)|Enemies, Newt, EXP", "exp +|no result"})
    void aFormulaThatCannotGiveTheGameItsNumbersStopsEverything(String formula, String cause) {
        Evaluator evaluator = new Evaluator(withFormula(formula));
        assertThat(Fixtures.cell(evaluator, "journey[Marsh,level]")
                        .content()
                        .failure()
                        .orElseThrow())
                .contains(cause);
    }

    @Test
    void patchNotesHaveTheGamesChangesAndNotOurGuesses() {
        save("data.enemies.6.max_hp=1800", "stages.2.steps=300");
        String before = folder.resolve("before.json").toString();
        CommandRun.of("save", marsh.root().toString(), "--set", "runs=20", "--out", before);
        assertThat(CommandRun.of("compare", before, saved, "--notes").out())
                .contains("Fen king (6): Max HP is now 1800, was 2400")
                .doesNotContain("Steps");
    }
}
