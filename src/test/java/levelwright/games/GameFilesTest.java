package levelwright.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.bench.ModuleFixtures;
import levelwright.cli.CommandRun;
import levelwright.core.NumberReader;
import levelwright.core.Rational;
import levelwright.games.nwn.text.TwoDa;
import levelwright.games.nwn.text.XpTableText;
import levelwright.ruleset.CellResolver;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.table.CellRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

public class GameFilesTest {
    public static final String SCRIPT = """
            // café: N_ENCOUNTERS_PER_LEVEL = 1;
            //const int N_ENCOUNTERS_PER_LEVEL = 13;
            const int N_ENCOUNTERS_PER_LEVEL = 0x28;
            int B_COUNT_HENCHMEN = FALSE;
            const int N_MAX_PARTY_HD_DIFFERENCE = 3;
            void f(object o) { SetLocalInt(o, "nMaxHD", 1); }
            """.replace("\n", "\r\n");

    @TempDir
    Path folder;

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private String file(String name, String text) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(StandardCharsets.ISO_8859_1))
                .toString();
    }

    /** Level L pays 10 × L + the CR. */
    public static String xpTable() {
        return XpTableText.of(IntStream.rangeClosed(1, 40)
                .mapToObj(level -> IntStream.rangeClosed(0, 40)
                        .mapToObj(cr -> 10 * level + cr)
                        .toList())
                .toList());
    }

    public static ModuleFixtures.Draft module() {
        ModuleFixtures.Gff rat = ModuleFixtures.creature("rat", "Rat", 1 / 3f);
        ModuleFixtures.Gff ogre = ModuleFixtures.creature("ogre", "Ogre", 3);
        return ModuleFixtures.module("Mine", 12)
                .with("rat.utc", rat)
                .with("ogre.utc", ogre)
                .with("wolf.utc", ModuleFixtures.creature("wolf", "", 1))
                .with("god.utc", ModuleFixtures.creature("god", "God", 5423))
                .with("bad.utc", "UTC V3.2")
                .with("crypt.are", ModuleFixtures.area("Crypt"))
                .with("crypt.git", ModuleFixtures.areaContents(List.of(ogre, rat, rat), List.of()))
                .with("xp_inc.nss", SCRIPT)
                .with("xptable.2da", xpTable());
    }

    static Stream<List<String>> measured() {
        return Fixtures.values("nwn-engine-awards.csv").stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("measured")
    void theEnginePaysWhatWasMeasuredInTheGame(List<String> row) {
        List<Rational> cells = IntStream.rangeClosed(0, 40)
                .mapToObj(cr -> row.get(2).equals("C" + cr) ? NumberReader.read(row.get(3)) : Rational.of(77_777))
                .toList();
        EngineAwardRule engine =
                new EngineAwardRule(Collections.nCopies(40, cells), Integer.parseInt(row.get(4)), Thresholds.STOCK);
        assertThat(engine.award(
                                Integer.parseInt(row.get(0)),
                                Float.parseFloat(row.get(1)),
                                1,
                                Integer.parseInt(row.get(5)))
                        .orElseThrow()
                        .xp())
                .isEqualTo(Integer.parseInt(row.get(6)));
    }

    @ParameterizedTest
    @CsvSource({
        "'', true",
        "const int B_BYPASS_BIOWARE_XP = FALSE;, true",
        "const int B_BYPASS_BIOWARE_XP = TRUE;, false"
    })
    void aKillPaysTwiceWhenTheBypassIsOffOrAbsent(String line, boolean twice) throws IOException {
        CommandRun run = CommandRun.of("import", file("xp.nss", SCRIPT + line), "--out", at("p.json"));
        assertThat(run.out()).contains("Encounters per level: 40");
        assertThat((run.out() + run.err()).contains("every kill pays twice")).isEqualTo(twice);
        assertThat((run.out() + run.err()).contains("the XP scale in the toolset's Module Properties is 0"))
                .isEqualTo(twice);
    }

    @Test
    void aScriptBecomesAPresetAndPatchesBackByteForByte() throws IOException {
        String script = file("xp.nss", SCRIPT);
        CommandRun run = CommandRun.of("import", script, "--out", at("p.json"));
        assertThat(run.out()).contains("Encounters per level: 40", "left at the default: Growth in fights with level");
        assertThat(run.err()).contains("can never fire");
        assertThat(Fixtures.settings(at("p.json")))
                .isEqualTo(Fixtures.settings(
                        "simple-xp",
                        "encounters-per-level=40",
                        "count-henchmen=off",
                        "max-party-level-gap=3",
                        "behaviour=script"));
        CommandRun.of("export", at("p.json"), "--as", "nss", "--patch", script, "--out", at("same.nss"));
        assertThat(Path.of(at("same.nss"))).hasSameBinaryContentAs(Path.of(script));
        run = CommandRun.of(
                "export",
                at("p.json"),
                "--set",
                "count-henchmen=on",
                "--set",
                "cr-penalty=20",
                "--as",
                "nss",
                "--patch",
                script,
                "--out",
                at("a_name_far_too_long.nss"));
        assertThat(Files.readString(Path.of(at("a_name_far_too_long.nss")), StandardCharsets.ISO_8859_1))
                .isEqualTo(SCRIPT.replace("FALSE", "TRUE"));
        assertThat(run.err()).contains("has no N_CR_HD_PENALTY_SLIDER", "at most 16");
        assertThat(Files.readString(Path.of(script), StandardCharsets.ISO_8859_1))
                .isEqualTo(SCRIPT);
    }

    @Test
    void ourOwnScriptImportsAgainWithEveryConstant() {
        List<String> changes = List.of(
                "encounters-per-level=2",
                "encounter-increase=-3",
                "module-xp-scale=4",
                "cr-penalty=5",
                "max-award-x-base=6",
                "max-cr-above-level=7",
                "max-level-above-cr=8",
                "member-weight=9",
                "count-henchmen=off",
                "count-associates=on",
                "award-dead-players=on",
                "multiclass-penalty=on",
                "max-party-level-gap=11",
                "no-award-for-party=on",
                "small-cr-counts-as-half=on");
        CommandRun.of(Stream.concat(
                        Stream.of("export", "simple-xp", "--as", "nss", "--out", at("lw_xp.nss")),
                        changes.stream().map(change -> "--set=" + change))
                .toArray(String[]::new));
        assertThat(CommandRun.of("import", at("lw_xp.nss"), "--out", at("p.json"))
                        .err())
                .isEmpty();
        assertThat(Fixtures.settings(at("p.json")))
                .isEqualTo(Fixtures.settings("simple-xp").assign(changes));
    }

    @Test
    void anExportedTableMakesTheEnginePayALonePlayerTheSame() {
        assertThat(CommandRun.of("export", "simple-xp-dmg", "--as", "2da", "--out", at("xptable.2da"))
                        .err())
                .contains("cannot express");
        CommandRun.of(
                "import", at("xptable.2da"), "--into", "simple-xp-dmg", "--set", "party-size=1", "--out", at("p.json"));
        CellRange whole = CellResolver.range("engine-difference[*,CR 1/2..CR 40]", Fixtures.evaluator(at("p.json")));
        assertThat(whole.positions()
                        .map(place -> whole.table().cell(place).number().orElseThrow()))
                .containsOnly(0.0);
    }

    @Test
    void theBuildersTablesDriveTheEnginesViewsAndLines() throws IOException {
        assertThat(CommandRun.of("table", "simple-xp", "engine-awards").err()).contains("import your xptable.2da");
        assertThat(CommandRun.of("table", "simple-xp", "awards", "--set", "engine-also-pays=on")
                        .status())
                .isEqualTo(2);
        CommandRun.of("import", file("xptable.2da", xpTable()), "--out", at("p.json"));
        assertThat(Fixtures.number(
                        Fixtures.evaluator(at("p.json"), "engine-xp-scale=20", "henchmen=1"), "engine-awards[5,CR 7]"))
                .isEqualTo(91);
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "engine-difference[1,CR 1]"))
                .isEqualTo(47 - 11);
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json"), "engine-also-pays=on"), "pacing[2,award]"))
                .isEqualTo(47 + 11);
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "campaign[1,bioware_xp]"))
                .isEqualTo(12 * 10 + 100);
        CommandRun run = CommandRun.of(
                "import",
                file("exptable.2da", "2DA V2.0\n\nLevel XP\n0 1 0\n1 2 100\n2 3 200\n3 4 0xFFFFFFFF\n"),
                "--into",
                at("p.json"),
                "--out",
                at("p.json"));
        assertThat(run.err()).contains("ignores your exptable.2da");
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "campaign[1,bioware_xp]"))
                .isEqualTo(10 * 10 + 2 * 20 + 100);
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "campaign[8,bioware_level]"))
                .isEqualTo(3);
    }

    @Test
    void aTableExportedWhileBothPayHoldsTheSum() throws IOException {
        CommandRun.of("import", file("xptable.2da", xpTable()), "--set", "engine-also-pays=on", "--out", at("p.json"));
        CommandRun.of("export", at("p.json"), "--as", "2da", "--out", at("sum.2da"));
        assertThat(TwoDa.read(Files.readAllBytes(Path.of(at("sum.2da"))))
                        .xpTable()
                        .get(0)
                        .get(1))
                .isEqualByComparingTo("58");
        assertThat(CommandRun.of("save", "simple-xp", "--out", at("sum.2da")).err())
                .contains("a game's own file");
    }

    @Test
    void matchingATableFindsTheSettingsThatMadeIt() {
        CommandRun.of(
                "export", "simple-xp-bioware", "--set", "cr-penalty=22", "--as", "2da", "--out", at("xptable.2da"));
        CommandRun.of("import", at("xptable.2da"), "--out", at("p.json"));
        assertThat(CommandRun.of("solve", at("p.json"), "--goal", "xptable", "--out", at("q.json"))
                        .out())
                .contains("encounters-per-level = 31 ", "encounter-increase = 6 ", "cr-penalty = 22 ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"archive", "binary", "json"})
    void aModuleGivesItsCreaturesItsAreasAndWhatItHolds(String form) {
        String module = (form.equals("archive")
                        ? module().writeArchive(folder.resolve("m.mod"))
                        : module().writeFolder(folder.resolve("m"), form.equals("json")))
                .toString();
        CommandRun run = CommandRun.of(
                "import",
                module,
                "--pick",
                "xp_inc.nss",
                "--set",
                "creature-level=3",
                "--set",
                "encounter-increase=0",
                "--apply",
                "add-area=crypt",
                "--out",
                at("p.json"));
        assertThat(run.err()).contains("XP scale in the toolset's Module Properties is 12", "bad.utc");
        assertThat(run.out()).contains("add --pick xptable.2da");
        List<List<String>> rows =
                Fixtures.csv(CommandRun.of("table", at("p.json"), "creatures").out());
        assertThat(rows.get(0)).startsWith("resref", "name", "cr", "placed", "xp");
        assertThat(rows)
                .contains(
                        List.of("ogre", "Ogre", "3", "1", "75", "0", "", "yes", "nw_c2_default7"),
                        List.of("god", "God", "5423", "0", "1", "0", "outlier", "yes", "nw_c2_default7"));
        assertThat(Fixtures.csv(CommandRun.of("table", at("p.json"), "campaign").out())
                        .subList(9, 11))
                .map(row -> row.subList(1, 4))
                .containsExactly(List.of("Rat", "0.333333333333", "2"), List.of("Ogre", "3", "1"));
        assertThat(CommandRun.of("check", at("p.json"), "--advice").out()).contains("within 1 CR of level 5 to 40");
    }

    @ParameterizedTest
    @CsvSource({"Strategic Assignment Settings, TRAINING_RATE_DIVISOR", "JA2 Gameplay Settings, SELF_TRAINING_DIVISOR"})
    void optionsComeInUnderEitherNameAndOnlyValuesGoBack(String section, String key) throws IOException {
        String text = "[" + section + "]\r\n; " + key + " = 1\r\n" + key + "\t= 0500\r\n";
        String ini = file("Ja2_Options.INI", text);
        CommandRun.of("import", ini, "--out", at("p.json"));
        assertThat(Fixtures.settings(at("p.json")))
                .isEqualTo(Fixtures.settings("learn-by-doing", "training-rate-divisor=500"));
        CommandRun.of("export", at("p.json"), "--as", "ini", "--patch", ini, "--out", at("o.ini"));
        assertThat(Path.of(at("o.ini"))).hasSameBinaryContentAs(Path.of(ini));
        assertThat(CommandRun.of(
                                "export",
                                at("p.json"),
                                "--set",
                                "training-rate-divisor=7",
                                "--set",
                                "training-cap=85",
                                "--as",
                                "ini",
                                "--patch",
                                ini,
                                "--out",
                                at("o.ini"))
                        .err())
                .contains("`Training cap` (85) was not written");
        assertThat(Files.readString(Path.of(at("o.ini")))).isEqualTo(text.replace("0500", "7"));
    }

    @Test
    void aCharacterIsPickedByName() throws IOException {
        String xml = file(
                "MercProfiles.xml",
                "<MERCPROFILES><PROFILE><uiIndex>3</uiIndex><zName>Test Medic</zName><zNickname>Doc</zNickname><bLifeMax>80</bLifeMax><bMedical>91</bMedical></PROFILE></MERCPROFILES>");
        assertThat(CommandRun.of("import", xml, "--out", at("p.json")).err()).contains("--pick Doc");
        assertThat(CommandRun.of("import", xml, "--pick", "Dok", "--out", at("p.json"))
                        .err())
                .contains("did you mean `Doc`");
        CommandRun.of("import", xml, "--pick", "doc", "--out", at("p.json"));
        assertThat(SearchVariable.named("medical", Fixtures.settings(at("p.json")))
                        .startStop())
                .isEqualTo(91);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.nss | void main() {} | none of Simple XP's constants",
                "a.nss | int N_CR_HD_PENALTY_SLIDER = 90; | line 1: N_CR_HD_PENALTY_SLIDER: `90` is too high",
                "a.2da | 2DA V2.0~~Label Cost~0 sword 5 | Label",
                "a.ini | [Other]~KEY = 1 | none of the keys",
                "a.ini | [Strategic Assignment Settings]~TRAINING_RATE_DIVISOR = 1e3 | line 2",
                "a.mod | MOD V1.0 | a.mod"
            })
    void theWrongFileIsRefusedByNameAndCause(String name, String text, String why) throws IOException {
        CommandRun run = CommandRun.of("import", file(name, text.replace('~', '\n')), "--out", at("p.json"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(name, why);
        assertThat(Path.of(at("p.json"))).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "classes, nss, needs a preset for `simple-xp`",
        "learn-by-doing, ini, name it with `--patch`",
        "simple-xp, 2d, did you mean `2da`"
    })
    void anExportThatCannotBeSaysWhy(String preset, String kind, String why) {
        assertThat(CommandRun.of("export", preset, "--as", kind, "--out", at("o"))
                        .err())
                .contains(why);
    }
}
