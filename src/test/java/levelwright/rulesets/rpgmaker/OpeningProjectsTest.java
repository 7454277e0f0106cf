package levelwright.rulesets.rpgmaker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.chart.Curve;
import levelwright.cli.CommandRun;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningProjectsTest {
    @TempDir
    Path folder;

    private TestProject marsh;

    @BeforeEach
    void copy() {
        marsh = TestProject.copy("marsh-road", folder.resolve("marsh"));
    }

    private String refusal() {
        CommandRun run = CommandRun.of("table", marsh.root().toString(), "enemies");
        assertThat(run.status()).isEqualTo(2);
        return run.err();
    }

    @Test
    void itsFolderItsDataFolderAndItsProjectFileAllOpenIt() {
        marsh.write("Game.rpgproject", "RPGMV 1.6.2");
        assertThat(Stream.of("", "data", "Game.rpgproject")
                        .map(name ->
                                Fixtures.LIBRARY.find(marsh.root().resolve(name).toString())))
                .allSatisfy(preset -> {
                    assertThat(preset.name()).isEqualTo("Marsh Road");
                    assertThat(preset.settings()).isEqualTo(marsh.settings("runs=1000"));
                });
    }

    @Test
    void filesInOtherLetterCaseWithAMarkAndSpreadOverLinesGiveTheSameGame() throws IOException {
        Table before = marsh.evaluator().table("journey");
        marsh.write("data/enemies.JSON", "\uFEFF" + marsh.text("Enemies").replace(",\"", ",\r\n  \""));
        Files.delete(marsh.file("Enemies"));
        Table after = marsh.evaluator().table("journey");
        assertThat(after.rows().stream().map(after::contents))
                .containsExactlyElementsOf(
                        before.rows().stream().map(before::contents).toList());
    }

    @Test
    void theTablesHaveTheProjectsTermsAndLevelOneInRowOne() {
        Evaluator evaluator = marsh.set("System", "/terms/params/0", "'Vigour'").evaluator("enemy-hp-scale=125");
        assertThat(evaluator.table("enemies").columnWith("max_hp").label()).isEqualTo("Vigour");
        assertThat(Fixtures.number(evaluator, "enemies[1,max_hp]")).isEqualTo(130);
        assertThat(Fixtures.number(evaluator, "enemies[1,max_hp_scaled]"))
                .as("162.5 rounds up")
                .isEqualTo(163);
        assertThat(evaluator.table("classes").rows().get(0).key()).isEqualTo("1");
        assertThat(Fixtures.number(evaluator, "classes[1,class1_max_hp]")).isEqualTo(300);
        assertThat(Fixtures.number(evaluator, "classes[99,class2_max_mp]")).isEqualTo(624);
    }

    @Test
    void aClasssStatIsChartedBesideTheOtherClasses() {
        Evaluator evaluator = marsh.evaluator();
        Position attack = new Position(0, evaluator.table("classes").column("class2_attack"));
        assertThat(evaluator.view("classes").charts(evaluator, attack).get(0).curves())
                .extracting(Curve::name)
                .containsExactly("Warden", "Adept");
    }

    @Test
    void aMultiplierOrAPercentageMayBeTypedWithItsSign() {
        assertThat(marsh.settings("classes.Adept.attack=110%", "classes.Adept.luck=2×", "exp-scale=80 %"))
                .isEqualTo(marsh.settings("classes.Adept.attack=1.1", "classes.Adept.luck=2", "exp-scale=80"));
    }

    @Test
    void anEmptyStandInShowsTheFormulaThatItIsFor() {
        assertThat(Fixtures.cell(marsh.evaluator(), "skills[10,stand_in]")
                        .explanation()
                        .steps()
                        .get(0)
                        .working())
                .startsWith("a.level + atk * 10");
    }

    @Test
    void aSavedPresetPlaysWithoutItsProject() throws IOException {
        Preset preset = Fixtures.LIBRARY.find(marsh.root().toString()).with(marsh.settings("classes.Adept.attack=1.5"));
        String saved = PresetWriter.text(preset);
        Files.delete(marsh.file("Enemies"));
        assertThat(Fixtures.LIBRARY.reader().read(saved, "").requireComplete(""))
                .isEqualTo(preset);
        assertThat(Fixtures.number(new Evaluator(preset.settings()), "win-chance[1,5]"))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Enemies||Enemies.json is missing",
                "Map003||Map003.json is missing",
                "Skills|N4IgdghgtgpiBcIAqALGACAQhABmA9jAM4gA0IAJhAC4QIDaAugL5A==|Skills.json: this is not JSON, so it is encrypted",
                "Troops|[null,{\"id\":1,\"name\":\"Ne|Troops.json: the file is damaged: it is cut short at line 1",
                "Weapons|{}|Weapons.json: the file is damaged here. It needs a list"
            })
    void aBadFileIsNamedByItsCause(String name, String text, String cause) throws IOException {
        Files.delete(marsh.file(name));
        if (text != null) {
            marsh.write("data/" + name + ".json", text);
        }
        assertThat(refusal()).contains(cause);
    }

    @Test
    void aWrongValueIsNamedByItsEntry() {
        marsh.set("Enemies", "/3/exp", "'lots'");
        assertThat(refusal()).contains("Enemies.json, entry 3 (`Wisp`), `exp`", "a number", "lots");
    }

    @Test
    void anOlderMakersProjectIsNamed() {
        marsh = new TestProject(folder.resolve("ace"))
                .write("Game.rvproj2", "RPGVXAce 1.02")
                .write("Data/Actors.rvdata2", "");
        assertThat(refusal()).contains("VX Ace", "only MV and MZ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Map002|/events/1/pages/0/list/0|{'indent':0,'code':117,'parameters':[55]}|names common event 55",
                "Map002|/events/1/pages/0/list/0|{'indent':0,'code':315,'parameters':[0,55,0,0,9]}|names actor 55",
                "Weapons|/1/traits|[{'code':43,'dataId':55,'value':1}]|names skill 55",
                "CommonEvents|/1|{'trigger':2,'list':[{'indent':0,'code':301,'parameters':[0,1,false,false]}]}|starts a fight by itself"
            })
    void whatWePlayWithoutIsNamed(String file, String pointer, String json, String words) {
        assertThat(marsh.set(file, pointer, json).notices())
                .singleElement()
                .asString()
                .contains(words);
    }

    @Test
    void anIdThatPointsNowhereIsNamedAndPassedOver() {
        marsh.set("Troops", "/1/members/1/enemyId", "77").set("Map003", "/encounterList/1/troopId", "40");
        assertThat(marsh.notices())
                .singleElement()
                .asString()
                .contains("Troop 1 (`Newt*2`) names enemy 77, which does not exist", "Map 3 (`Marsh`) names troop 40");
        marsh.set("Actors", "/1/classId", "9");
        assertThat(refusal()).contains("`Warden`", "class 9 does not exist");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "data.enemies.1.max_hp=0|Enemies, Newt, Max HP: `0` cannot go into your project",
                "classes.Adept.name=Mage|the classes are your project's",
                "data.enemies.name=foes|cannot be removed or renamed",
                "stages.3.fights=Fen kng|stage 3 (`Cave`): Event fights: there is no troop `Fen kng`",
                "stages.1.extra-fights=3|its maps have no random encounters"
            })
    void whatCouldNotGoBackIsRefused(String assignment, String cause) {
        assertThatThrownBy(() -> marsh.settings(assignment))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPluginIsNamedByWhatItReplacesAndNotByItsName() {
        marsh.write("js/plugins.js", """
                // Generated by RPG Maker.
                var $plugins =
                [
                {"name":"BattleLooks","status":true,"description":"","parameters":{}},
                {"name":"Home","status":true,"description":"","parameters":{}},
                {"name":"Off","status":false,"description":"","parameters":{}},
                {"name":"Scrambled","status":true,"description":"","parameters":{}}
                ];""")
                .write(
                        "js/plugins/BattleLooks.js",
                        "var old = Game_Action.prototype.apply; Game_Action.prototype.myOwn = function() {};")
                .write(
                        "js/plugins/Home.js",
                        "Game_Action.prototype.evalDamageFormula = function(target) { return 1; };")
                .write("js/plugins/Off.js", "Game_Action.prototype.apply = function() {};")
                .write("js/plugins/Scrambled.js", "Game_Action[_0x1a(0x2f)][_0x1a(0x30)]=function(){}");
        assertThat(marsh.notices()).singleElement().asString().endsWith("without the plugins Home, Scrambled");
        assertThat(inside(Fixtures.cell(marsh.evaluator(), "win-chance[1,1]"), "Not followed"))
                .contains("replaces Game_Action.evalDamageFormula");
    }

    @Test
    void onlyATroopWhoseEventsDoSomethingIsMarked() {
        String page = "{'conditions':{'turnValid':true},'list':%s}";
        marsh.set("Troops", "/5/pages/0", page.formatted(TestProject.list("0 101", "0 401 'Grr'", "0 0")))
                .set("Troops", "/6/pages/0", page.formatted(TestProject.list("0 334 0", "0 0")));
        assertThat(marsh.notices()).singleElement().asString().endsWith("the scripted parts of `Fen king`");
        Evaluator evaluator = marsh.evaluator();
        assertThat(Fixtures.cell(evaluator, "win-chance[6,30]").marks()).hasSize(1);
        assertThat(Fixtures.cell(evaluator, "win-chance[5,30]").marks()).isEmpty();
        assertThat(Fixtures.cell(evaluator, "journey[Cave,wipe_chance]").marks())
                .hasSize(1);
    }

    @Test
    void aFormulaThatWeCannotFollowMakesItsFightsUnknownUntilItHasAStandIn() {
        marsh.set("Skills", "/9/damage/formula", "'Mine.lastStand(a, b)'");
        Evaluator evaluator = marsh.evaluator();
        assertThat(Stream.of("win-chance[6,99]", "fight-length[6,1]", "journey[Cave,level]"))
                .allSatisfy(cell -> assertThat(Fixtures.cell(evaluator, cell)
                                .content()
                                .failure()
                                .orElseThrow())
                        .contains("`Last stand`", "`Mine`"));
        assertThat(Fixtures.number(evaluator, "win-chance[1,9]")).isEqualTo(1);
        assertThat(Fixtures.number(evaluator, "journey[Marsh,level]")).isPositive();
        assertThat(marsh.notices()).singleElement().asString().contains("`Last stand`", "stand-in");

        String standIn = "data.skills.9.stand_in=a.atk * 2";
        assertThat(Fixtures.number(marsh.evaluator(standIn), "win-chance[6,99]"))
                .isEqualTo(1);
        assertThat(marsh.notices(standIn)).isEmpty();
        assertThat(CommandRun.of(
                                "export",
                                marsh.root().toString(),
                                "--set",
                                standIn,
                                "--as",
                                "rpg-maker",
                                "--out",
                                marsh.root().toString())
                        .out())
                .contains("No value changed");
    }

    @Test
    void aVariableIsASettingThatStartsAtZero() {
        marsh.set("Skills", "/1/damage/formula", "'a.isActor() ? v[3] : 0'")
                .set("System", "/variables", "['','','','Might']");
        assertThat(Fixtures.number(marsh.evaluator("policy=attack"), "win-chance[1,1]"))
                .isZero();
        assertThat(Fixtures.number(marsh.evaluator("policy=attack", "variables.Might.value=500"), "win-chance[1,1]"))
                .isEqualTo(1);
    }

    @Test
    void aDamagedProjectIsRefusedOrPlayedButNeverAFault() throws IOException {
        Random random = new Random(32);
        List<String> names = List.of(
                "Actors",
                "Classes",
                "Enemies",
                "Items",
                "Map001",
                "Map002",
                "MapInfos",
                "Skills",
                "States",
                "System",
                "Troops",
                "Weapons");
        List<String> values = List.of("null", "-1", "0", "7", "0.5", "1e30", "999999999", "\"x\"", "[]", "{}", "true");
        int played = 0;
        for (int trial = 0; trial < 150; trial++) {
            Path file = marsh.file(names.get(random.nextInt(names.size())));
            byte[] whole = Files.readAllBytes(file);
            String text = new String(whole, StandardCharsets.UTF_8);
            List<MatchResult> numbers = Pattern.compile("(?<=[:\\[,])-?[\\d.]+(?=[,\\]}])")
                    .matcher(text)
                    .results()
                    .toList();
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            String changed = text.substring(0, number.start())
                    + values.get(random.nextInt(values.size()))
                    + text.substring(number.end());
            Files.write(
                    file, trial % 3 == 0 ? Fixtures.damaged(whole, random) : changed.getBytes(StandardCharsets.UTF_8));
            try {
                played += marsh.evaluator("runs=1", "tries=2")
                                .table("journey")
                                .rows()
                                .isEmpty()
                        ? 0
                        : 1;
            } catch (BadInputException e) {
                assertThat(e.reason()).contains(marsh.root().toString());
            }
            Files.write(file, whole);
        }
        assertThat(played).isBetween(30, 140);
    }

    static String inside(Cell cell, String title) {
        return Names.require("step", title, cell.explanation().steps(), Step::title)
                .inside()
                .orElseThrow()
                .steps()
                .toString();
    }
}
