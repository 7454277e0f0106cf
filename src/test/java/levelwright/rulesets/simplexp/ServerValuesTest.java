package levelwright.rulesets.simplexp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Curve;
import levelwright.cli.CommandRun;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Settings;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Areas, players, level caps and the engine's rule. With the defaults an even fight pays 47 at level 1, CR 2 pays
 * 47.619 × 1.35 = 64 there, and an even fight at level 2 pays 2,000 ÷ 24.3 = 82.
 */
public class ServerValuesTest {
    /** Each line is: area, CR, copies, creatures that one copy spawns, and seconds to respawn. */
    public static Settings withAreas(Settings settings, String... lines) {
        return settings.with(
                AreaParameters.PLACEMENTS,
                new Value.Entries(Stream.of(lines)
                        .map(line -> line.split(" ", -1))
                        .map(words -> AreaParameters.PLACEMENTS
                                .blank(1)
                                .with(AreaParameters.AREA, words[0])
                                .with(AreaParameters.AREA_RESREF, words[0])
                                .with(ModuleParameters.CR, words[1])
                                .with(AreaParameters.COUNT, words[2])
                                .with(AreaParameters.ENCOUNTER, "den" + words[1])
                                .with(AreaParameters.LEAST, words[3])
                                .with(AreaParameters.MOST, words[3])
                                .with(AreaParameters.RESPAWN, words[4]))
                        .toList()));
    }

    /** Each line is: name, XP and hours. */
    public static Settings withRoster(Settings settings, String... lines) {
        return settings.with(
                RosterParameters.ROSTER,
                new Value.Entries(Stream.of(lines)
                        .map(line -> line.split(" ", -1))
                        .map(words -> RosterParameters.ROSTER
                                .blank(1)
                                .with(ListParameter.NAME, words[0])
                                .with(RosterParameters.XP, words[1])
                                .with(RosterParameters.HOURS, words[2]))
                        .toList()));
    }

    private static Settings simple(String... assignments) {
        return Fixtures.settings("simple-xp", assignments);
    }

    private static double number(Settings settings, String cell) {
        return Fixtures.number(new Evaluator(settings), cell);
    }

    private static String text(Settings settings, String cell) {
        return Fixtures.cell(new Evaluator(settings), cell).content().show(Format.TEXT);
    }

    private static List<String> advice(Settings settings) {
        return settings.ruleset().advice(new Evaluator(settings)).stream()
                .map(Diagnostic::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                // 30 kills an hour are all that the party can make.
                "a 1 2 4 60 | 1410",
                // 4 come back six times an hour.
                "a 1 1 4 600 | 1128",
                // The CR 2 comes back twice an hour, and rats fill the other 28 kills.
                "a 1 1 4 10;a 2 1 1 1800 | 1444",
                // Both are back in time for each of 6 rounds, so it is 24 × 47 + 6 × 64.
                "a 1 1 4 10;a 2 1 1 300 | 1512",
                // What does not respawn comes back once a day.
                "a 1 6 8 0 | 94"
            })
    void anAreaPaysByTheHourAsFarAsKillsAndRespawningAllow(String lines, double xp) {
        assertThat(number(withAreas(simple(), lines.split(";")), "area-xp[a,level 1]"))
                .isCloseTo(xp, within(1e-6));
    }

    @Test
    void aLevelHuntsInTheBestAreaThatIsNotTooHard() {
        Settings module = withAreas(simple("foes=usual"), "rats 1 1 8 60", "wolves 2 1 8 60", "giants 6 1 8 60");
        assertThat(text(module, "hunting[1,best]")).isEqualTo("wolves");
        assertThat(number(module, "hunting[1,second_share]")).isCloseTo(100.0 * 47 / 64, within(1e-9));
        assertThat(Fixtures.cell(new Evaluator(module), "area-xp[giants,level 1]")
                        .marks())
                .extracting(Mark::shape)
                .containsExactly(Mark.Shape.DIMMED);
        assertThat(text(module.assign(List.of("hardest-cr-above-level=5")), "hunting[1,best]"))
                .isEqualTo("giants");
        assertThat(number(module, "areas[wolves,kills]")).isEqualTo(8);
        assertThat(number(module.assign(List.of("creature-level=1")), "areas[wolves,xp]"))
                .isEqualTo(8 * 64);
        assertThat(advice(module)).anyMatch(tip -> tip.startsWith("giants beats every other area from level 2 to"));
    }

    @Test
    void pacingInTheModuleGoesAtTheBestAreasRate() {
        Settings module = withAreas(simple(), "wolves 2 1 4 600").assign(List.of("foes=module"));
        assertThat(number(module, "pacing[2,hours]")).isCloseTo(1000.0 / (24 * 64), within(1e-9));
        assertThat(number(module, "pacing[2,kills]")).isEqualTo(16);
        assertThat(number(module, "pacing[3,hours]")).isCloseTo(2000.0 / (24 * 82), within(1e-9));
        assertThat(text(module, "pacing[3,area]")).isEqualTo("wolves");
    }

    @Test
    void questXpDoesNotWaitForARareKill() {
        Settings module =
                withAreas(simple("quest-xp-per-hour=1000"), "a 1 1 1 0").assign(List.of("foes=module"));
        assertThat(number(module, "pacing[2,hours]")).isCloseTo(1000 / (1000 + 47.0 / 24), within(1e-6));
    }

    @Test
    void aLevelWithNowhereToHuntIsToldAndIsPassedOnlyByQuests() {
        Settings module = withAreas(simple(), "giants 8 1 8 60").assign(List.of("foes=module"));
        assertThat(text(module, "pacing[2,hours]")).isEqualTo("never");
        assertThat(advice(module)).anyMatch(tip -> tip.contains("nowhere to hunt at level 1 to 3"));
        assertThat(number(module.assign(List.of("quest-xp-per-hour=500")), "pacing[4,total_hours]"))
                .isCloseTo(12, within(1e-9));
    }

    @Test
    void aClassHuntsOnlyWhereItIsSafeAndItsFightsTakeTime() {
        Settings reduced = withAreas(
                Fixtures.settings("xp-and-classes", "fights-take-time=false", "rest-seconds=0", "safety=0"),
                "a 1 2 4 60");
        assertThat(number(reduced, "area-xp[a,level 1]")).isEqualTo(30 * 47);
        assertThat(number(reduced.assign(List.of("classes.Warrior.xp-gain=2")), "area-xp[a,level 1]"))
                .isEqualTo(30 * 94);
        assertThat(number(reduced.assign(List.of("foes=module")), "pacing[2,Warrior hours]"))
                .isCloseTo(1000.0 / (30 * 47), within(1e-9));
        assertThat(number(reduced.assign(List.of("fights-take-time=true")), "area-xp[a,level 1]"))
                .isLessThan(30 * 47);
        assertThat(text(reduced.assign(List.of("safety=100")), "hunting[1,best]"))
                .isEqualTo("nowhere");
    }

    @Test
    void theRosterGivesEachCharactersLevelAndTheHoursAhead() {
        Settings server = withRoster(simple("level-cap=3"), "Ann 530 0", "Bo 9000 0");
        // Ann needs 10 kills of 47 for level 2, and then 25 of 82.
        assertThat(Stream.of("Ann,level", "Ann,hours_to_next", "Ann,hours_to_top", "Bo,level", "Bo,hours_to_top"))
                .map(cell -> number(server, "roster[" + cell + "]"))
                .containsExactly(1.0, 10 / 30.0, 35 / 30.0, 3.0, 0.0);
        assertThat(number(
                        server.assign(List.of("exptable=name\tXP\n1\t0\n2\t500\n3\t9001", "thresholds=exptable")),
                        "roster[Ann,level]"))
                .isEqualTo(2);
        assertThat(number(
                        server.assign(List.of("exptable=name\tXP\n1\t0\n2\t500\n3\t9001", "thresholds=exptable")),
                        "roster[Bo,level]"))
                .isEqualTo(2);
    }

    @Test
    void fittingTheRosterFindsItsKillsPerHourDespiteIdlers(@TempDir Path folder) throws IOException {
        // Seventeen play at 12 kills an hour, and every fifth character idles for thirty times as long.
        List<List<String>> pacing = Fixtures.values("simple-xp-pacing-default.csv");
        int kills = pacing.get(0).indexOf("total_kills");
        String csv = IntStream.rangeClosed(2, 22)
                .mapToObj(level -> "Hero " + level + "," + 500 * level * (level - 1) + ","
                        + Math.round(Double.parseDouble(pacing.get(level - 1).get(kills))
                                        / 12
                                        * (level % 5 == 0 ? 3000 : 100))
                                / 100.0)
                .collect(joining("\n", "Character,Experience,Hours played\n", "\nNew,0,\n"));
        String preset = folder.resolve("p.json").toString();
        CommandRun.of(
                "import",
                Files.writeString(folder.resolve("r.csv"), csv).toString(),
                "--list",
                "roster",
                "--out",
                preset);
        assertThat(CommandRun.of("solve", preset, "--goal", "fit-roster", "--out", preset)
                        .out())
                .contains("kills-per-hour = 12 ", "Players near the curve: 81.0% within 25%");
        Evaluator fitted = Fixtures.evaluator(preset);
        assertThat(Fixtures.number(fitted, "roster-fit[all,close]")).isCloseTo(100.0 * 17 / 21, within(1e-9));
        assertThat(fitted.view("pacing")
                        .charts(fitted, new Position(0, 0))
                        .get(0)
                        .curves())
                .filteredOn(curve -> curve.role() == Curve.Role.DOTS)
                .singleElement()
                .satisfies(dots -> assertThat(dots.name())
                        .as("without the idler who is far out")
                        .isEqualTo("20 of your 21 players"));
    }

    @Test
    void anOverlayHoldsSeveralFiguresForALevelAndIsATarget(@TempDir Path folder) throws IOException {
        // Level 2 takes 22 kills, so a median of 2 hours means 11 an hour.
        String preset = folder.resolve("p.json").toString();
        CommandRun.of(
                "import",
                Files.writeString(folder.resolve("o.csv"), "level,Players\n2,1.9\n2,2\n2,50\n")
                        .toString(),
                "--into",
                "simple-xp",
                "--overlay",
                "pacing[*,total_hours]",
                "--out",
                preset);
        assertThat(Fixtures.LIBRARY.find(preset).overlays())
                .singleElement()
                .satisfies(overlay -> assertThat(overlay.points()).hasSize(3));
        assertThat(CommandRun.of("solve", preset, "--overlay", "Players", "--vary", "kills-per-hour", "--out", preset)
                        .out())
                .contains("kills-per-hour = 11 ");
    }

    @Test
    void simpleXpPaysByTheLevelThatItsScriptSees() {
        // Level 40 takes 21 + 10 × 39 × 0.33 = 149.7 fights of 267.2 XP, and CR 42 pays 1.35² times that.
        assertThat(number(simple("level-cap=100", "highest-cr=42"), "awards[42,CR 42]"))
                .isEqualTo(486);
        assertThat(number(simple("level-cap=100"), "pacing[100,xp]")).isEqualTo(4_950_000);
        // Level 2 of this table begins at 500 XP, which the script takes for level 1.
        Settings own = simple("exptable=name\tXP\n1\t0\n2\t500\n3\t800", "thresholds=exptable");
        assertThat(number(own, "awards[2,CR 1]")).isEqualTo(47);
        assertThat(number(own, "pacing[2,kills]")).isEqualTo(11);
        assertThat(own.ruleset().notices(new Evaluator(own), List.of()))
                .singleElement()
                .extracting(Diagnostic::text)
                .asString()
                .contains("ends at level 3", "ignores your exptable.2da");
    }

    @Test
    void theHeadlinesEndAtTheLevelCap() {
        assertThat(new Evaluator(simple("level-cap=15")).headlines())
                .extracting(Headline::label)
                .containsExactly("Level 10 in", "Level 15 in", "Worst carry");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes"})
    void theEnginesTableCanBeTheRuleAndThenHidesTheScriptsSettings(String ruleset) {
        Settings engine = Fixtures.settings(
                ruleset,
                "xptable=name\tC0\tC1\n1\t20\t50\n2\t10\t30",
                "award-rule=engine",
                "level-cap=3",
                "engine-xp-scale=20",
                "party-size=1",
                "henchmen=1");
        assertThat(number(engine, "awards[1,CR 5]")).as("50 × 2 ÷ 1.25").isEqualTo(80);
        assertThat(number(engine, "awards[2,CR 1/4]")).isEqualTo(16);
        assertThat(number(engine, "references[2,simple_xp]")).isEqualTo(48);
        assertThat(SearchVariable.all(engine))
                .extracting(SearchVariable::path)
                .contains("engine-xp-scale")
                .doesNotContain("cr-penalty");
        assertThatThrownBy(() -> Fixtures.settings(ruleset, "award-rule=engine"))
                .hasMessageContaining("import your xptable.2da");
    }

    @Test
    void aRatingIsWrittenAlikeInTablesAndExplanations() {
        assertThat(ModuleParameters.CR.text(ModuleParameters.rating(0.3333f))).isEqualTo("1/3");
        assertThat(Fixtures.cell(new Evaluator(simple("max-level-above-cr=0")), "awards[5,CR 1/3]")
                        .explanation()
                        .steps()
                        .toString())
                .contains("CR 1/3")
                .doesNotContain("0.33");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes", "simple-xp-pwfxp"})
    void everyCellOfAServerIsExplainedDownToItsValue(String preset) {
        Evaluator evaluator = new Evaluator(withRoster(
                        withAreas(
                                Fixtures.settings(preset, "level-cap=12"), "a 1/3 1 4 600", "a 2 2 1 0", "b 9 1 8 60"),
                        "Ann 530 2",
                        "Ann 20000 0",
                        "Bo 900000 50")
                .assign(List.of("foes=module")));
        for (String view : List.of("pacing", "hunting", "area-xp", "areas", "roster", "roster-fit")) {
            assertThat(evaluator.view(view).charts(evaluator, new Position(0, 0)))
                    .isNotEmpty();
            evaluator
                    .table(view)
                    .rows()
                    .forEach(row -> assertThat(row.cells())
                            .filteredOn(cell -> cell.number().isPresent())
                            .allSatisfy(cell -> assertThat(cell.explanation().steps())
                                    .last()
                                    .extracting(Step::outcome)
                                    .isEqualTo(
                                            Numbers.forExplanation(cell.number().orElseThrow()))));
        }
    }
}
