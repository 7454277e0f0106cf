package levelwright.rulesets.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.checks.TableTips;
import levelwright.chart.Chart;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.files.TableCsv;
import levelwright.parameter.NumberParameter;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.Position;
import levelwright.table.SheetLayout;
import levelwright.table.Step;
import levelwright.table.Table;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a workbook's preset shows, with no questions asked. */
class WorkbookRulesetTest {
    private static List<String> sliders(Preset preset) {
        return SearchVariable.all(preset.settings()).stream()
                .map(variable -> variable.path() + " " + variable.label())
                .toList();
    }

    private static Evaluator evaluator(TestWorkbook book, String... assignments) {
        return new Evaluator(book.preset().settings().assign(List.of(assignments)));
    }

    private static List<Step> why(Evaluator evaluator, String cell) {
        return Fixtures.cell(evaluator, cell).explanation().steps();
    }

    private static List<Chart> firstCharts(Evaluator evaluator) {
        View view =
                evaluator.views().stream().filter(View::opensFirst).findFirst().orElseThrow();
        return view.charts(evaluator, view.initialSelection(evaluator.table(view)));
    }

    private static Settings act(Settings settings, String cells, String action) {
        Evaluator evaluator = new Evaluator(settings);
        return settings.with(Names.require(
                        "action",
                        action,
                        settings.ruleset()
                                .capability(SheetEditing.class)
                                .orElseThrow()
                                .actions(evaluator, CellResolver.range(cells, evaluator)),
                        SheetEditing.Action::title)
                .apply()
                .get());
    }

    @Test
    void inputsGetSlidersByTheirLabelsAndALevelColumnGetsNone() {
        assertThat(sliders(TestWorkbook.levels().preset())).containsExactly("Sheet1!B1 Base XP", "Sheet1!B2 Growth");
    }

    @Test
    void aLabelMayStandAboveOrNameARowAndAColumn() {
        assertThat(sliders(new TestWorkbook()
                        .rows("A1", "Price =|exp|exp", "40|2|3", "", "Gold|Repair|Travel", "=A2|=B2*A2|=C2*A2")
                        .rows("F1", "|Tank|Healer", "HP|90|50", "Both|=G2+H2")
                        .preset()))
                .containsExactlyInAnyOrder(
                        "Sheet1!A2 Price",
                        "Sheet1!B2 exp (Repair)",
                        "Sheet1!C2 exp (Travel)",
                        "Sheet1!G2 Tank, HP",
                        "Sheet1!H2 Healer, HP");
    }

    @Test
    void aNotesColumnAndAValueHeaderDoNotChangeALabel() {
        assertThat(sliders(new TestWorkbook()
                        .rows("A1", "Setting|Value|Notes", "Base XP:|100|for level 1", "Bonus|5|flat", "", "Sum|=B2+B3")
                        .preset()))
                .containsExactly("Sheet1!B2 Base XP", "Sheet1!B3 Bonus");
    }

    @ParameterizedTest
    @CsvSource({
        "120, General, 300, 1",
        "1.07, General, 1.3, 0.001",
        "0.6, 0%, 1, 0.01",
        "0, General, 10, 1",
        "-30, General, 0, 1",
        "5000, General, 10000, 100"
    })
    void aSliderGetsARangeAndAStepThatSuitItsNumber(String number, String format, String end, String step) {
        SearchVariable slider = SearchVariable.all(new TestWorkbook()
                        .rows("A1", "Gold|" + number + "||=B1*2")
                        .format("B1", format)
                        .preset()
                        .settings())
                .get(0);
        NumberParameter parameter = (NumberParameter) slider.address().parameter();
        assertThat(parameter.slider().max().toString()).isEqualTo(end);
        assertThat(parameter.slider().contains(NumberReader.read(number))).isTrue();
        assertThat(parameter.step().toString()).isEqualTo(step);
    }

    @Test
    void anEmptySheetIsNotTheFirstScreenAndACurveAlongARowFollowsTheInputs() {
        Evaluator evaluator = evaluator(
                new TestWorkbook()
                        .sheet("Curve")
                        .rows("A1", "Rate|3", "", "Day|1|2|3|4", "Gold|=$B$1*B3|=$B$1*C3|=$B$1*D3|=$B$1*E3"),
                "Curve!B1=10");
        Chart chart = firstCharts(evaluator).get(0);
        assertThat(List.of(chart.x().title(), chart.curves().get(0).name())).containsExactly("Day", "Gold");
        assertThat(chart.curves().get(0).points())
                .extracting(point -> point.y().orElseThrow())
                .containsExactly(10.0, 20.0, 30.0, 40.0);
    }

    @Test
    void theWorkbooksOwnChartComesFirstAndAGridIsAHeatMap() {
        Evaluator example = Fixtures.evaluator("workbook-example");
        assertThat(firstCharts(example).get(0).title()).isEqualTo("Hours played, by level");
        SheetLayout awards = example.table("Awards").sheet().orElseThrow();
        assertThat(awards.heat(new Position(5, 2), 0)).hasValue(0);
        assertThat(awards.heat(new Position(0, 1), 0.15)).isEmpty();
    }

    @Test
    void whyIsInTheWorkbooksOwnLabelsAndLeadsBothWays() {
        Evaluator evaluator = evaluator(TestWorkbook.levels(), "Sheet1!B1=120");
        assertThat(why(evaluator, "Sheet1[7,B]").get(0))
                .hasToString("XP, Level 3: Base XP 120 × Level 3 ^ Growth 2 → 1,080");
        List<Step> input =
                why(evaluator, "Sheet1[7,B]").get(1).inside().orElseThrow().steps();
        assertThat(input)
                .extracting(Step::toString)
                .containsExactly(
                        "Used by: the formulas that read this cell → 5 cells",
                        "Base XP (B1): changed by you; your file has 100 → 120");
        assertThat(input.get(0).inside().orElseThrow().steps())
                .extracting(Step::outcome)
                .containsExactly("10 cells", "120", "480", "1,080", "1,920", "3,000");
    }

    @Test
    void numbersAreShownInTheirOwnFormats() {
        Table table = evaluator(new TestWorkbook()
                        .rows("A1", "0.256|1234.5|=1/3|46000")
                        .format("A1", "0.0%")
                        .format("B1", "#,##0 \"gp\"")
                        .format("D1", "yyyy-mm-dd"))
                .table("Sheet1");
        assertThat(IntStream.range(0, 4).mapToObj(column -> table.show(0, column)))
                .containsExactly("25.6%", "1,235 gp", "0.333333", "2025-12-09");
        assertThat(table.columnAt(new Position(0, 0)).format().read("30")).isEqualTo(Rational.of(3, 10));
    }

    @Test
    void tipsNameTheFourUsualSlips() {
        Evaluator evaluator = evaluator(new TestWorkbook()
                .rows(
                        "A1",
                        "Rate|2",
                        "Old rate|3",
                        "",
                        "1|=A4*$B$1|=A4+1",
                        "2|=A5*$B$1|=A5+1",
                        "3|=A6*$B$1+1|9",
                        "4|=A7*$B$1|=A7+1|=D8+1",
                        "5|=A8*$B$1|=A8+1|=1/0"));
        assertThat(TableTips.withRulesetsOwn(evaluator))
                .extracting(tip -> tip.id() + " " + tip.cell())
                .containsExactly(
                        "pattern-break Sheet1[6,B]",
                        "number-over-formula Sheet1[6,C]",
                        "unused-input Sheet1[2,B]",
                        "error-value Sheet1[8,D]");
        assertThat(TableTips.withRulesetsOwn(evaluator).get(0).text()).contains("suggest `=A6*$B$1`");
        assertThat(TableTips.withRulesetsOwn(evaluator(TestWorkbook.levels()))).isEmpty();
    }

    @Test
    void anUnknownCellFailsAnyCheck() {
        TestWorkbook book = new TestWorkbook().rows("A1", "2|=A1 → 2|=BESSELJ(A1,A1) → 7");
        Check rising = new Check(
                "",
                "Sheet1[1,B..C]",
                Optional.empty(),
                Optional.empty(),
                Optional.of(Check.Trend.RISING),
                Optional.empty(),
                List.of(),
                List.of());
        assertThat(CheckResult.of(rising, evaluator(book)).status()).isEqualTo(CheckResult.Status.PASSES);
        assertThat(CheckResult.of(rising, evaluator(book, "Sheet1!A1=3")).status())
                .isEqualTo(CheckResult.Status.FAILS);
    }

    @Test
    void aSelectionWithItsHeadersBecomesAViewAndANumberASlider() {
        Settings settings = act(TestWorkbook.levels().preset().settings(), "Sheet1[4..9,A..C]", "Chart these cells");
        assertThat(TableCsv.STANDARD
                        .text(new Evaluator(settings).table("total"))
                        .lines())
                .startsWith("level,xp,total", "1,100,100", "2,400,500");
        settings = act(act(settings, "Sheet1[9,A]", "Make a slider"), "Sheet1[2,B]", "Remove its slider");
        assertThat(SearchVariable.all(settings))
                .extracting(SearchVariable::path)
                .containsExactly("Sheet1!B1", "Sheet1!A9");
    }

    @Test
    void aReloadFollowsInsertedRowsAndColumnsAndSaysWhatGaveWay() {
        Preset opened = TestWorkbook.levels().preset();
        Preset tuned = opened.with(opened.settings().assign(List.of("Sheet1!B1=50", "Sheet1!B2=3")))
                .withStarred(List.of("Sheet1!B1"))
                .withChecks(Stream.of("Sheet1[5..6,C]", "Sheet1[9,C]")
                        .map(cells -> Check.bounds("", cells, Optional.of(Rational.ZERO), Optional.empty()))
                        .toList());
        TestWorkbook later =
                new TestWorkbook().rows("A1", "|A new title", "|Base XP|100", "|Growth|1", "", "|Level|XP|Total");
        IntStream.rangeClosed(6, 9)
                .forEach(row -> later.rows("B" + row, row - 5 + "|=$C$2*B" + row + "^$C$3|=SUM(C$6:C" + row + ")"));
        SourcePresets.Reloaded reloaded =
                SourcePresets.reload(tuned, Path.of("book.xlsx"), later.bytes(), Merge.THEIRS, ProgressMonitor.NONE);
        assertThat(sliders(reloaded.preset())).containsExactly("Sheet1!C2 Base XP", "Sheet1!C3 Growth");
        assertThat(Fixtures.number(new Evaluator(reloaded.preset().settings()), "Sheet1[9,D]"))
                .isEqualTo(50 + 100 + 150 + 200);
        assertThat(reloaded.preset().checks())
                .extracting(Check::cells)
                .containsExactly("Sheet1[6..7,D]", "Sheet1[#REF!,D]");
        assertThat(reloaded.preset().starred()).containsExactly("Sheet1!C2");
        assertThat(reloaded.conflicts()).containsExactly("`Growth` (Sheet1!B2): yours is `3` and the file's is `1`");
    }

    @Test
    void changesAndChecksFollowTheRowsOfASortedSheet() {
        Preset opened = new TestWorkbook()
                .rows("A1", "Name|HP", "Rat|5", "Bat|7", "Ant|5", "Orc|8")
                .preset();
        Preset tuned = opened.with(opened.settings().assign(List.of("Sheet1!B2=9")))
                .withChecks(Stream.of("Sheet1[2,B]", "Sheet1[2..5,B]", "Sheet1[2..3,B]")
                        .map(cells -> Check.bounds("", cells, Optional.of(Rational.ZERO), Optional.empty()))
                        .toList());
        byte[] sorted = new TestWorkbook()
                .rows("A1", "Name|HP", "Ant|5", "Bat|7", "Orc|8", "Rat|5")
                .bytes();
        SourcePresets.Reloaded reloaded =
                SourcePresets.reload(tuned, Path.of("book.xlsx"), sorted, Merge.THEIRS, ProgressMonitor.NONE);
        Evaluator evaluator = new Evaluator(reloaded.preset().settings());
        assertThat(Fixtures.number(evaluator, "Sheet1[2,B]")).isEqualTo(5);
        assertThat(Fixtures.number(evaluator, "Sheet1[5,B]")).isEqualTo(9);
        assertThat(reloaded.conflicts()).isEmpty();
        assertThat(reloaded.preset().checks())
                .extracting(Check::cells)
                .containsExactly("Sheet1[5,B]", "Sheet1[2..5,B]", "Sheet1[#REF!,B]");
    }

    @Test
    void threadsThatShareAWorkbookEachGetTheirOwnNumbers() {
        Settings settings = TestWorkbook.levels().preset().settings();
        assertThat(IntStream.range(0, 2000)
                        .parallel()
                        .filter(base -> Fixtures.number(
                                        new Evaluator(settings.assign(List.of("Sheet1!B1=" + base))), "Sheet1[9,C]")
                                != 55.0 * base))
                .isEmpty();
    }

    @Test
    void aPresetOfTheFirstWorkbookFormatOpensWhole() {
        Preset preset = Fixtures.LIBRARY
                .reader()
                .read(Fixtures.resource("formats/format-1-workbook.json"), "")
                .requireComplete("");
        assertThat(Fixtures.number(new Evaluator(preset.settings()), "Levelling[13,B]"))
                .isEqualTo(150);
        assertThat(new Evaluator(preset.settings()).headlines()).hasSize(3);
        assertThat(preset.settings().views()).extracting(View::id).containsExactly("Levelling", "Awards", "pacing");
    }

    @Test
    void aGridsAxisMayTouchTheListOfSettings() {
        TestWorkbook book = new TestWorkbook()
                .rows(
                        "A1",
                        "Base|100||1|2|3|4",
                        "Growth|2|1|=$B$1*$B$2*$C2*D$1|=$B$1*$B$2*$C2*E$1|=$B$1*$B$2*$C2*F$1|=$B$1*$B$2*$C2*G$1",
                        "||2|=$B$1*$B$2*$C3*D$1|=$B$1*$B$2*$C3*E$1|=$B$1*$B$2*$C3*F$1|=$B$1*$B$2*$C3*G$1",
                        "||3|=$B$1*$B$2*$C4*D$1|=$B$1*$B$2*$C4*E$1|=$B$1*$B$2*$C4*F$1|=$B$1*$B$2*$C4*G$1",
                        "||4|=$B$1*$B$2*$C5*D$1|=$B$1*$B$2*$C5*E$1|=$B$1*$B$2*$C5*F$1|=$B$1*$B$2*$C5*G$1",
                        "||5|=$B$1*$B$2*$C6*D$1|=$B$1*$B$2*$C6*E$1|=$B$1*$B$2*$C6*F$1|=$B$1*$B$2*$C6*G$1");
        assertThat(sliders(book.preset())).containsExactly("Sheet1!B1 Base", "Sheet1!B2 Growth");
        assertThat(firstCharts(evaluator(book)).get(0).curves().get(0).points())
                .extracting(point -> point.x())
                .containsExactly(1.0, 2.0, 3.0, 4.0, 5.0);
    }
}
