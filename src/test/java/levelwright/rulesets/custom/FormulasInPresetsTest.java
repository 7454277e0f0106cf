package levelwright.rulesets.custom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.chart.render.HeatScale;
import levelwright.cli.CommandRun;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The designer's own formulas beside a built-in ruleset's views. */
class FormulasInPresetsTest {
    private static final String WEEKS = """
            "inputs": [ { "name": "hours_a_week", "value": 6, "min": 1, "max": 40 } ],
            "formulas": [ { "name": "weeks", "formula": "total_hours / hours_a_week", "view": "pacing" } ]""";

    @TempDir
    Path folder;

    private String file(String ruleset, String settings) throws IOException {
        return Files.writeString(
                        Files.createTempFile(folder, "preset", ".json"),
                        "{ \"ruleset\": \"" + ruleset + "\", \"settings\": { " + settings + " } }")
                .toString();
    }

    private Evaluator withColumn(String view, String formula) throws IOException {
        return Fixtures.evaluator(
                file("simple-xp", "\"formulas\": [ { \"name\": \"mine\", \"view\": \"" + view + "\" } ]"),
                "formulas.mine.formula=" + formula);
    }

    /** From the table of Simple XP's default pacing that was computed apart from the product. */
    private static double expected(int level, String column) {
        List<List<String>> rows = Fixtures.values("simple-xp-pacing-default.csv");
        return Double.parseDouble(rows.stream()
                .filter(row -> row.get(0).equals(Integer.toString(level)))
                .findFirst()
                .orElseThrow()
                .get(rows.get(0).indexOf(column)));
    }

    private static List<String> notices(Evaluator evaluator) {
        return evaluator.settings().ruleset().notices(evaluator, evaluator.views()).stream()
                .map(Diagnostic::text)
                .toList();
    }

    @Test
    void anAddedColumnIsExplainedDownIntoTheBuiltInSteps() throws IOException {
        Evaluator evaluator = Fixtures.evaluator(file("simple-xp", WEEKS));
        assertThat(Fixtures.number(evaluator, "pacing[20,weeks]"))
                .isCloseTo(expected(20, "total_hours") / 6, within(1e-3));
        Step hours = Fixtures.cell(evaluator, "pacing[20,weeks]")
                .explanation()
                .steps()
                .get(0);
        assertThat(hours.inside().orElseThrow().steps())
                .isEqualTo(Fixtures.cell(Fixtures.evaluator("simple-xp"), "pacing[20,total_hours]")
                        .explanation()
                        .steps());
    }

    @Test
    void anAddedColumnIsOpenToTheSolverComparingChartsAndReports() throws IOException {
        String file = file("simple-xp", WEEKS);
        String out = folder.resolve("out.json").toString();
        assertThat(CommandRun.of(
                                "solve",
                                file,
                                "--vary",
                                "encounters-per-level",
                                "--target",
                                "pacing[20,weeks]=20",
                                "--out",
                                out)
                        .status())
                .isZero();
        assertThat(Fixtures.number(Fixtures.evaluator(out), "pacing[20,total_hours]"))
                .isCloseTo(120, within(2.4));
        List<List<String>> changes = Fixtures.csv(CommandRun.of("compare", file, out, "--view", "pacing", "--percent")
                .out());
        List<String> last = changes.get(changes.size() - 1);
        assertThat(Double.parseDouble(last.get(changes.get(0).indexOf("weeks"))))
                .isPositive()
                .isCloseTo(Double.parseDouble(last.get(changes.get(0).indexOf("total_hours"))), within(1e-6));
        assertThat(CommandRun.of(
                                "report",
                                file,
                                "--baseline",
                                "simple-xp",
                                "--out",
                                folder.resolve("r.html").toString())
                        .status())
                .isZero();
        assertThat(folder.resolve("r.html")).content(UTF_8).contains("Weeks");
    }

    @Test
    void anOwnTableReadsSettingsAndViewsOfAnyName() throws IOException {
        Evaluator evaluator = Fixtures.evaluator(file("simple-xp", """
                "formulas": [ { "name": "kills_so_far", "formula": "SUM(pacing[2..level,kills])" },
                  { "name": "hours", "formula": "kills_so_far / kills_per_hour" },
                  { "name": "same", "formula": "awards[level,\\"CR 7\\"] = awards[level,7]" },
                  { "name": "rows", "formula": "COUNT(party_size[*,*]) > 0" } ],
                "tables": [ { "name": "mine", "rows": "level = 10, 20", "columns": "kills_so_far, hours, same, rows" } ]"""));
        assertThat(Fixtures.number(evaluator, "mine[20,kills_so_far]")).isEqualTo(expected(20, "total_kills"));
        assertThat(Fixtures.number(evaluator, "mine[10,hours]")).isCloseTo(expected(10, "total_hours"), within(1e-3));
        assertThat(Fixtures.number(evaluator, "mine[10,same]") + Fixtures.number(evaluator, "mine[10,rows]"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xp-and-classes", "simple-xp", "classes", "learn-by-doing", "skill-check"})
    void everyViewTakesAColumnAndIsOtherwiseUnchanged(String ruleset) {
        Settings plain = Fixtures.furnished(ruleset);
        FormulaActions actions =
                plain.ruleset().capability(FormulaActions.class).orElseThrow();
        Values values = plain.values();
        List<String> assignments = new ArrayList<>();
        for (View view : plain.views()) {
            values = actions.shownIn(actions.withNew(values), assignments.size(), view.id());
            assignments.add("formulas." + (assignments.size() + 1) + ".formula=COUNT("
                    + view.id().replace('-', '_') + "[*,*]) + 0.5");
        }
        Evaluator before = new Evaluator(plain, ComputationRunner.upTo(0));
        Evaluator after = new Evaluator(plain.with(values).assign(assignments), ComputationRunner.upTo(0));
        for (View view : after.views()) {
            Table own = before.table(view.id());
            Table table = after.table(view);
            assertThat(table.columns())
                    .as(view.id())
                    .startsWith(own.columns().toArray(Column[]::new))
                    .hasSize(own.columns().size() + 1);
            long numbers = own.rows().stream()
                    .flatMap(row -> row.cells().stream())
                    .filter(cell -> cell.number().isPresent())
                    .count();
            assertThat(table.rows())
                    .allSatisfy(row -> assertThat(
                                    row.cells().get(own.columns().size()).number())
                            .as(view.id())
                            .hasValue(numbers + 0.5));
            assertThat(view.charts(after, new Position(0, 0)))
                    .isEqualTo(before.view(view.id()).charts(before, new Position(0, 0)));
            assertThat(view.charts(after, new Position(0, own.columns().size())))
                    .isNotEmpty();
        }
        assertThat(after.headlines()).isEqualTo(before.headlines());
    }

    @Test
    void aStarStandsForAViewsOwnColumnsAndOnlyTheyAreShaded() throws IOException {
        Evaluator evaluator = withColumn("awards", "SUM(awards[level,*])");
        CellRange row = CellResolver.range("awards[10,*]", evaluator);
        assertThat(Fixtures.number(evaluator, "awards[10,mine]"))
                .isEqualTo(row.positions()
                        .mapToDouble(at -> row.table().cell(at).number().orElseThrow())
                        .sum());
        assertThat(HeatScale.of(row.table()))
                .isEqualTo(HeatScale.of(Fixtures.evaluator("simple-xp").table("awards")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            total_hours /             | formula `mine`, character 13: a value is missing
            total_huors               | did you mean `total_hours`?
            pacing[level + 1,kills]   | 1 cell of `pacing` cannot be computed: a missing row (“pacing” has no “41”) in “mine” at level 40
            pacing[level,mine]        | a cycle (mine at level 2 → mine at level 2)
            "slow" * 2                | the text “slow” where a number belongs
            """)
    void aMistakeInAColumnIsToldAndTheViewKeepsWorking(String formula, String words) throws IOException {
        Evaluator evaluator = withColumn("pacing", formula);
        assertThat(notices(evaluator)).anySatisfy(notice -> assertThat(notice).contains(words));
        assertThat(Fixtures.cell(evaluator, "pacing[40,mine]").content()).isEqualTo(Content.Empty.ERROR);
        assertThat(Fixtures.number(evaluator, "pacing[40,total_kills]")).isEqualTo(expected(40, "total_kills"));
    }

    @Test
    void aCycleThroughViewsIsNamed() throws IOException {
        Evaluator evaluator = Fixtures.evaluator(file("simple-xp", """
                "formulas": [ { "name": "a", "formula": "awards[level,b]", "view": "pacing" },
                  { "name": "b", "formula": "IF(level = 5, pacing[5,a], 1)", "view": "awards" } ]"""));
        assertThat(Fixtures.cell(evaluator, "pacing[5,a]").explanation().steps().toString())
                .contains("a at level 5 → b at level 5 → a at level 5");
        assertThat(Fixtures.number(evaluator, "pacing[6,a]")).isEqualTo(1);
    }

    @Test
    void whatIsNeverReachedStaysSoAndIsNeverZero() throws IOException {
        String file = file("simple-xp", """
                "module-xp-scale": 0,
                "formulas": [ { "name": "weeks", "formula": "total_hours / 6", "view": "pacing" }, { "name": "all", "formula": "SUM(pacing[*,total_hours])", "view": "pacing" },
                  { "name": "reached", "formula": "NOT(ISBLANK(total_hours))", "view": "pacing" } ]""");
        Evaluator evaluator = Fixtures.evaluator(file);
        Content never = new Content.Empty("never");
        assertThat(Stream.of("total_hours", "weeks", "all")
                        .map(column -> Fixtures.cell(evaluator, "pacing[40," + column + "]")
                                .content()))
                .containsOnly(never);
        assertThat(Fixtures.number(evaluator, "pacing[40,reached]")).isZero();
    }

    @Test
    void aTableThatReadsASimulationWaitsForIt() throws IOException {
        Settings settings = Fixtures.settings(file(
                "learn-by-doing",
                "\"tables\": [ { \"name\": \"mine\", \"rows\": \"pacing\", \"columns\": \"total_hours\" } ]"));
        assertThat(new Evaluator(settings).view("mine")).isInstanceOf(ProgressiveView.class);
    }

    @Test
    void aPresetWithoutFormulasIsWrittenWithoutThemAndOneWithThemComesBackWhole() throws IOException {
        assertThat(PresetWriter.text(Fixtures.LIBRARY.find("simple-xp")))
                .doesNotContain("\"formulas\"", "\"tables\"", "locked");
        Preset preset = Fixtures.LIBRARY
                .find(file("simple-xp", WEEKS))
                .withLocks(Map.of("encounters-per-level", true, "inputs.hours_a_week.value", false));
        assertThat(Fixtures.LIBRARY.reader().read(PresetWriter.text(preset), "").requireComplete(""))
                .isEqualTo(preset);
    }

    @Test
    void aTableCannotTakeTheNameOfAView() throws IOException {
        assertThat(CommandRun.of("table", file("simple-xp", "\"tables\": [ { \"name\": \"Party_size\" } ]"), "pacing")
                        .err())
                .contains("`party_size` is the name of a built-in view");
    }

    @Test
    void anAddedColumnsCellCanBeSetByHandAndABuiltInOneCannot() throws IOException {
        Settings settings = Fixtures.settings(file("simple-xp", WEEKS));
        CellOverrides overrides =
                settings.ruleset().capability(CellOverrides.class).orElseThrow();
        CellReference cell = new CellReference("pacing", 5, "weeks");
        assertThat(overrides.canSet(settings.values(), new CellReference("pacing", 5, "kills")))
                .isFalse();
        Settings set = settings.with(overrides.set(settings.values(), cell, Rational.of(99)));
        assertThat(overrides.isSet(set.values(), cell)).isTrue();
        assertThat(Fixtures.number(new Evaluator(set.assign(List.of("formulas.weeks.name=w"))), "pacing[5,w]"))
                .isEqualTo(99);
    }

    @ParameterizedTest
    @ValueSource(strings = {"total_hours", "kills"})
    void aNewNameCannotHideWhatAViewHas(String name) throws IOException {
        String file = file("simple-xp", WEEKS);
        assertThatThrownBy(() -> Fixtures.settings(file, "formulas.weeks.name=" + name))
                .isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Fixtures.settings(file, "inputs.hours_a_week.name=total_hours"))
                .hasMessageContaining("already read something else");
    }

    @Test
    void theCasesOfASumAndAFallingLookupGiveTheirResults() {
        assertThat(Fixtures.number(ofCase("sum"), "t[1,total]")).isEqualTo(600);
        assertThat(Fixtures.number(ofCase("falling-lookup"), "t[-6,rate]")).isEqualTo(0.5);
        assertThat(Fixtures.number(ofCase("falling-lookup"), "t[-3,rate]")).isEqualTo(0.8);
    }

    private static Evaluator ofCase(String name) {
        return new Evaluator(Fixtures.LIBRARY
                .reader()
                .read(Fixtures.resource("cases/formulas/" + name + ".json"), name)
                .requireComplete(name)
                .settings());
    }

    @Test
    void thinningTheRowsKeepsATotalOverARangeAndWarnsOfOneWithPrevious() {
        String thinned = "tables.pacing.rows=level = 5..50 step 5";
        Evaluator shipped = Fixtures.evaluator("custom-console-rpg", thinned);
        assertThat(Fixtures.number(shipped, "pacing[50,total_hours]")).isCloseTo(46.32, within(1e-9));
        assertThat(notices(shipped)).isEmpty();
        assertThat(notices(Fixtures.evaluator(
                        "custom-console-rpg",
                        thinned,
                        "formulas.total_hours.formula=PREVIOUS(total_hours, 0) + hours")))
                .singleElement()
                .asString()
                .contains("`total_hours` uses `PREVIOUS`", "skips rows");
        assertThat(notices(Fixtures.evaluator(
                        "custom-console-rpg", thinned, "formulas.total_hours.formula=SUM(pacing[5..level,hours])")))
                .singleElement()
                .asString()
                .contains("a range of `pacing`, which skips rows");
    }

    @Test
    void aTextResultStaysTextInEveryFile() throws IOException {
        String file = file("custom", """
                "formulas": [ { "name": "xp_next", "formula": "CHOOSE(MIN(level, 3), \\"=1+1\\", \\"007\\", \\"<b>x</b>\\")" } ]""");
        assertThat(Fixtures.csv(CommandRun.of("table", file, "curve").out()).subList(1, 3))
                .containsExactly(List.of("1", "'=1+1"), List.of("2", "007"));
        assertThat(CommandRun.of("table", file, "curve", "--format", "json").out())
                .contains("\"007\"");
        Path html = folder.resolve("r.html");
        assertThat(CommandRun.of("report", file, "--out", html.toString()).status())
                .isZero();
        assertThat(html).content(UTF_8).contains("&lt;b&gt;x").doesNotContain("<b>x");
        Path xlsx = folder.resolve("t.xlsx");
        CommandRun.of("table", file, "curve", "--format", "xlsx", "--out", xlsx.toString());
        try (InputStream in = Files.newInputStream(xlsx);
                XSSFWorkbook book = new XSSFWorkbook(in)) {
            assertThat(Stream.of(1, 2)
                            .map(row -> book.getSheetAt(0).getRow(row).getCell(1))
                            .map(cell -> cell.getCellType() + " " + cell))
                    .containsExactly("STRING =1+1", "STRING 007");
        }
    }

    @Test
    void patchNotesDoNotTellPlayersOfAnAddedColumn() throws IOException {
        CommandRun notes =
                CommandRun.of("compare", "simple-xp", file("simple-xp", WEEKS + ", \"cr-penalty\": 20"), "--notes");
        assertThat(notes.out()).contains("CR penalty").doesNotContainIgnoringCase("weeks");
    }

    @Test
    void aFormulaIsOfferedOnlyToAViewThatCanComputeIt() throws IOException {
        Settings settings = Fixtures.settings(
                file("simple-xp", "\"formulas\": [ { \"name\": \"weeks\", \"formula\": \"total_hours / 6\" } ]"));
        FormulaActions actions =
                settings.ruleset().capability(FormulaActions.class).orElseThrow();
        assertThat(Stream.of("awards", "pacing").filter(view -> actions.canShow(settings.values(), 0, view)))
                .containsExactly("pacing");
        assertThat(actions.canShow(actions.shownIn(settings.values(), 0, "pacing"), 0, "pacing"))
                .isFalse();
    }

    @Test
    void aTableThatReadsABrokenOneGivesNoNumberAndTheMistakeIsToldOnce() {
        Evaluator evaluator = Fixtures.evaluator(
                "custom-loot-table",
                "formulas.expected_gold.formula=1 +",
                "formulas.gold_so_far.formula=IFERROR(gold_per_kill, 0)");
        assertThat(Fixtures.cell(evaluator, "kills[1,gold_so_far]").content()).isEqualTo(Content.Empty.ERROR);
        assertThat(notices(evaluator)).singleElement().asString().contains("formula `expected_gold`, character 3");
    }
}
