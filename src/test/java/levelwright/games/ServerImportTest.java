package levelwright.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.bench.ModuleFixtures;
import levelwright.cli.CommandRun;
import levelwright.games.nwn.text.CallGraph;
import levelwright.games.nwn.text.DeathScript;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A module's areas, its scripts and a server vault, as they come in and as the export then speaks of them. */
class ServerImportTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final ModuleFixtures.Gff RAT = ModuleFixtures.creature("rat", "Rat", 1);

    @TempDir
    Path folder;

    private String preset() {
        return folder.resolve("p.json").toString();
    }

    private CommandRun importing(Path file, String... more) {
        return CommandRun.of(Stream.concat(Stream.of("import", file.toString(), "--out", preset()), Stream.of(more))
                .toArray(String[]::new));
    }

    private CommandRun importing(ModuleFixtures.Draft module, String... more) {
        return importing(module.writeArchive(folder.resolve("m.mod")), more);
    }

    private CommandRun exporting(String... more) {
        return CommandRun.of(Stream.concat(
                        Stream.of(
                                "export",
                                preset(),
                                "--as",
                                "nss",
                                "--out",
                                folder.resolve("lw_xp.nss").toString()),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private List<String> row(String view, String key) {
        return Fixtures.csv(CommandRun.of("table", preset(), view).out()).stream()
                .filter(row -> row.get(0).equals(key))
                .findFirst()
                .orElseThrow();
    }

    private static ModuleFixtures.Gff encounter(int least, int most, ModuleFixtures.Gff... spawns) {
        return ModuleFixtures.encounter("den", spawns)
                .small("RecCreatures", least)
                .small("MaxCreatures", most);
    }

    private static ModuleFixtures.Draft withEncounters(ModuleFixtures.Gff... encounters) {
        return ModuleFixtures.module("M", 0)
                .with("rat.utc", RAT)
                .with("a.git", ModuleFixtures.areaContents(List.of(), List.of(encounters)));
    }

    private static ModuleFixtures.Gff dyingBy(String resref, String script) {
        return ModuleFixtures.creature(resref, resref, 1).resref("ScriptDeath", script);
    }

    @Test
    void anEncounterCountsAsWhatItSpawnsAndAPlacedCopyKeepsItsOwnRating() {
        importing(CASES.resolve("modules/tiny"), "--apply", "start-with-area=Nest", "--apply", "add-area=Cave");
        Evaluator tiny = Fixtures.evaluator(preset());
        assertThat(Stream.of(
                        "areas[nest,kills]",
                        "areas[cave,kills]",
                        "areas[tower,highest_cr]",
                        "creatures[boss,cr]",
                        "campaign[1,count]",
                        "campaign[2,count]"))
                .map(cell -> Fixtures.number(tiny, cell))
                .containsExactly(8.0, 1.0, 90.0, 90.0, 8.0, 1.0);
        assertThat(tiny.table("campaign").rows()).hasSize(2);
        assertThat(CommandRun.of("check", preset(), "--advice").out()).contains("within 1 CR of level 3 to 40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes"})
    void aLongExptableGivesEveryViewItsLevels(String ruleset) {
        assertThat(importing(CASES.resolve("nwn/long-exptable.2da"), "--into", ruleset)
                        .err())
                .contains("stops at level 40");
        Evaluator evaluator = Fixtures.evaluator(preset());
        assertThat(evaluator.views())
                .filteredOn(view -> evaluator.table(view).key().id().equals("level")
                        && !view.id().equals("power-levelling"))
                .hasSizeGreaterThan(4)
                .allSatisfy(view -> assertThat(evaluator.table(view).rows())
                        .last()
                        .extracting(Table.Row::key)
                        .isEqualTo("42"));
    }

    @Test
    void aUniqueCreatureSpawnsOnceAndAFriendlyOneIsNoKill() {
        // A size of 2 to 10 is shared by three. At 6 the chief takes 1, and the rat and the cow 2.5 each.
        importing(withEncounters(encounter(
                        2,
                        10,
                        ModuleFixtures.spawn("rat", 9),
                        ModuleFixtures.spawn("chief", 9).small("SingleSpawn", 1),
                        ModuleFixtures.spawn("cow", 9)))
                .with("chief.utc", ModuleFixtures.creature("chief", "Chief", 4))
                .with("cow.utc", ModuleFixtures.creature("cow", "Cow", 30).small("FactionID", 2)));
        assertThat(row("areas", "a").subList(2, 7)).containsExactly("3.5", "1.333333333", "5.5", "1", "4");
        assertThat(Fixtures.cell(Fixtures.evaluator(preset()), "areas[a,kills]")
                        .explanation()
                        .steps()
                        .get(0)
                        .toString())
                .contains("Encounter den", "2 to 10", "Rat, Chief, Cow");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, -1, 5", "0, 0, -1, ''", "1, 1, -1, ''", "1, 0, 3, ''"})
    void onlyAContinuousEncounterWithoutEndKeepsRespawning(int reset, int option, int respawns, String minutes) {
        importing(withEncounters(encounter(1, 1, ModuleFixtures.spawn("rat", 1))
                .small("Reset", reset)
                .small("SpawnOption", option)
                .small("Respawns", respawns)
                .small("ResetTime", 300)));
        assertThat(row("areas", "a").get(8)).isEqualTo(minutes);
    }

    @Test
    void whatCannotBeCountedAsItStandsIsNamedInOneWarningAndTheRestIsRead() {
        List<ModuleFixtures.Gff> placed = IntStream.of(5, 6, 7)
                .mapToObj(
                        faction -> ModuleFixtures.creature("f" + faction, "", 2).small("FactionID", faction))
                .toList();
        ModuleFixtures.Draft module = ModuleFixtures.module("M", 0)
                .with(
                        "repute.fac",
                        new ModuleFixtures.Gff()
                                .list("RepList", List.of(regard(0, 5, 10), regard(0, 6, 11), regard(6, 0, 0))))
                .with(
                        "a.git",
                        ModuleFixtures.areaContents(
                                placed,
                                List.of(
                                        encounter(2, 2, ModuleFixtures.spawn("nw_bat", 3)),
                                        encounter(8, 8, ModuleFixtures.spawn("nw_bat", 3))
                                                .small("Active", 0))));
        IntStream.range(0, 20).forEach(number -> module.with("bad" + number + ".utc", "UTC V3.2"));
        CommandRun run = importing(module);
        assertThat(run.err().lines().filter(line -> line.contains("bad0.utc")))
                .singleElement()
                .asString()
                .contains("20 files", "nw_bat", "f7 (faction 7)")
                .doesNotContain("bad19");
        assertThat(run.out()).contains("add --details");
        assertThat(row("areas", "a").get(2)).as("faction 5, and two bats").isEqualTo("3");
        assertThat(importing(module, "--details").out()).contains("bad19.utc", "1 encounter is not active");
    }

    private static ModuleFixtures.Gff regard(int of, int by, int reputation) {
        return new ModuleFixtures.Gff()
                .small("FactionID1", of)
                .small("FactionID2", by)
                .small("FactionRep", reputation);
    }

    @Test
    void aNasherProjectIsReadFromItsSourcesAlone() throws IOException {
        ModuleFixtures.module("M", 0).with("rat.utc", RAT).writeFolder(folder.resolve("m/src"), true);
        new ModuleFixtures.Draft()
                .with("rat.utc", ModuleFixtures.creature("rat", "Old", 9))
                .writeFolder(folder.resolve("m/base"), true);
        Files.writeString(
                folder.resolve("m/nasher.cfg"),
                "[Sources]\r\n# include = \"base/*\"\r\n  include = \"src/**/*.{nss,json}\"\r\n");
        CommandRun run = importing(folder.resolve("m"), "--details");
        assertThat(run.err()).doesNotContain("twice");
        assertThat(run.out()).contains("were not read: base/");
        assertThat(row("creatures", "rat").get(2)).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | const int N_ENCOUNTERS_PER_LEVEL = 9; void Pay() { SetXP(o, 1); } | seems to run Simple XP | simple-xp",
                "0 | const float PWFXP_GLOBAL_MODIFIER = 9.0; void Pay() { SetXP(o, 1); } | seems to run PWFXP | other",
                "0 | const int BASE = 9; void Pay() { GiveXPToCreature(o, 1); } | a script of its own, inc.nss | other",
                "10 | void Pay() { /* SetXP(o, 1); */ } void Unused() { SetXP(o, 1); } | the engine's table | engine",
                "0 | void Pay() {} | did not recognise this module | unknown"
            })
    void anImportSaysWhichRuleTheModuleSeemsToRun(int scale, String include, String words, String id) {
        CommandRun run = importing(ModuleFixtures.module("M", scale)
                .with("rat.utc", dyingBy("rat", "x2_def_ondeath"))
                .with("nw_c2_default7.nss", "#include \"INC\"\nvoid main() { Pay(); }")
                .with("inc.nss", include));
        assertThat(run.out() + run.err()).contains(words);
        assertThat(Fixtures.settings(preset()).values().text(ModuleParameters.MODULE_RULE))
                .isEqualTo(id);
        assertThat(CommandRun.of("table", preset(), "creatures").err().contains("These are Simple XP's numbers"))
                .isEqualTo(id.matches("other|engine"));
    }

    @Test
    void theExportNamesEachOnDeathScriptThatNeedsTheCallAndNoneThatWouldPayTwice() {
        importing(ModuleFixtures.module("M", 0)
                .with("a.utc", dyingBy("a", "x2_def_ondeath"))
                .with("b.utc", dyingBy("b", "boss"))
                .with("c.utc", dyingBy("c", "boss"))
                .with("d.utc", dyingBy("d", "nw_ch_ac7"))
                .with("e.utc", dyingBy("e", ""))
                .with("f.utc", dyingBy("f", "shop").small("FactionID", 3))
                .with("boss.nss", "void main() { GiveXPToCreature(GetLastKiller(), 5); }"));
        CommandRun run = exporting();
        assertThat(run.out())
                .contains(
                        "nw_c2_default7, boss (2), nw_ch_ac7 (1)",
                        "x2_def_ondeath (1) runs nw_c2_default7",
                        "lead to boss")
                .doesNotContain("shop");
        assertThat(run.err()).contains("1 hostile creature has no OnDeath script");
        assertThat(CommandRun.of("check", preset(), "--advice").out())
                .contains("unpaid-deaths: 3 hostile creatures", "nw_ch_ac7 (1)");
    }

    @Test
    void anExportSaysWhichNumberOnScreenItWillNotPay() {
        CommandRun.of("save", "simple-xp", "--set", "behaviour=script", "--set", "highest-cr=70", "--out", preset());
        // The original overflows to 1 XP there. The cap is 5 × 47.
        assertThat(exporting().err()).contains("will not pay what is on screen", "will be 235 and not 1");
    }

    @Test
    void anExportNeverTakesThePlaceOfAModuleOrACharacter() throws IOException {
        for (String name : List.of("m.mod", "hero.bic")) {
            Path own = Files.writeString(folder.resolve(name), "mine");
            assertThat(CommandRun.of("export", "simple-xp", "--as", "nss", "--out", own.toString())
                            .err())
                    .contains("never writes");
            assertThat(own).hasContent("mine");
        }
    }

    @Test
    void aVaultGivesNamesAndXpAndNothingElse() throws IOException {
        Path vault = folder.resolve("servervault");
        for (String key : List.of("QAAAAAAA", "QBBBBBBB")) {
            Files.write(
                    Files.createDirectories(vault.resolve(key)).resolve("ann.bic"),
                    ModuleFixtures.character("Ann", key.contains("A") ? 3000 : 999)
                            .localised("Description", "a secret")
                            .binary());
        }
        Files.writeString(vault.resolve("QAAAAAAA/cut.bic"), "BIC V3.2");
        Files.write(vault.resolve("QAAAAAAA/none.bic"), RAT.binary());
        CommandRun run = importing(vault);
        assertThat(run.out()).contains("2 characters");
        assertThat(run.err()).contains("cut.bic", "damaged", "none.bic", "Experience");
        assertThat(row("roster", "Ann").subList(1, 3)).containsExactly("3000", "3");
        assertThat(row("roster", "Ann (2)").subList(1, 3)).containsExactly("999", "1");
        assertThat(Files.readString(Path.of(preset()))).doesNotContain("QAAAAAAA", "secret", "ann.bic");
        assertThat(importing(vault.resolve("QAAAAAAA/ann.bic")).err()).contains("import the folder");
    }

    @Test
    void aDamagedScriptIsFollowedOrCalledUnknown() {
        Random random = new Random(21);
        byte[] sound =
                "#include \"a\"\nstruct s { int n; };\nvoid f(int n = 1) { SetXP(o, n); }\nvoid main() { ExecuteScript(\"b\", o); f(); }"
                        .getBytes(UTF_8);
        assertThat(new CallGraph(name -> Optional.of(sound)).follow("a").paidBy())
                .contains("a");
        for (int trial = 0; trial < 2000; trial++) {
            byte[] damaged = Fixtures.damaged(sound, random);
            DeathScript script = new CallGraph(name -> Optional.of(damaged)).follow("a");
            assertThat(script.paidBy().isEmpty() || new String(damaged, UTF_8).contains("SetXP"))
                    .isTrue();
        }
    }
}
