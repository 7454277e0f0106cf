package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Rational;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.workbook.CellAddress;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFDrawing;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;

/** A workbook's first charts, headlines and sliders are chosen to go together. */
class FirstScreenTest {
    /** {@code row} gives the cells of each row from {@code first} to {@code last}, with # for its number and @ for the one before. */
    private static TestWorkbook filled(TestWorkbook book, int first, int last, IntFunction<String> row) {
        IntStream.rangeClosed(first, last)
                .forEach(at ->
                        book.rows("A" + at, row.apply(at).replace("#", "" + at).replace("@", "" + (at - 1))));
        return book;
    }

    private static List<Chart> charts(Settings settings) {
        Evaluator evaluator = new Evaluator(settings);
        View view = evaluator.views().get(0);
        return view.charts(evaluator, view.initialSelection(evaluator.table(view)));
    }

    private static List<String> sliders(Settings settings) {
        return settings.values().entries(WorkbookParameters.SLIDERS).stream()
                .map(entry -> ListParameter.nameOf(entry) + " "
                        + entry.text(WorkbookParameters.CELL).replace("Sheet1!", ""))
                .toList();
    }

    private static List<String> headlines(Settings settings) {
        return new Evaluator(settings)
                .headlines().stream()
                        .map(each -> each.label() + " = " + each.show())
                        .toList();
    }

    private static Settings guns() {
        TestWorkbook book = new TestWorkbook();
        for (int top : new int[] {1, 7}) {
            String dps = Stream.of("B", "C", "D", "E")
                    .map(column -> "|=" + column + (top + 1) + "/" + column + (top + 2))
                    .collect(joining());
            book.rows(
                    "A" + top,
                    (top == 1 ? "Cannon" : "Laser") + "|1|2|3|4",
                    "Damage" + ("|" + 10 * top).repeat(4),
                    "Reload|4|2.5|2|1",
                    "DPS" + dps);
        }
        return book.preset().settings();
    }

    @Test
    void repeatedTablesShareAChartAndTheRowsThatFeedItGetSliders() {
        Settings settings = guns();
        assertThat(charts(settings)).extracting(Chart::title).containsExactly("DPS");
        assertThat(charts(settings).get(0).curves()).extracting(Curve::name).containsExactly("Cannon", "Laser");
        assertThat(sliders(settings))
                .containsExactly(
                        "Damage (Cannon) B2:E2",
                        "Reload (Cannon) B3:E3",
                        "Damage (Laser) B8:E8",
                        "Reload (Laser) B9:E9");
        assertThat(headlines(settings)).containsExactly("DPS, Cannon 4 = 10", "DPS, Laser 4 = 70");
    }

    @Test
    void aSliderSetsEqualNumbersAndScalesOthers() {
        Settings settings = guns();
        ChangeList.Keys keys = settings.ruleset().capability(ChangedCells.class).orElseThrow();
        Values values = settings.values();
        for (ChangeList.RangeSlider slider : keys.rangeSliders(values).subList(0, 2)) {
            values = keys.withNumbers(values, slider.moved(keys.numbers(slider.key(), values), Rational.of(25)));
        }
        // Damage is now 25, and a reload takes a quarter longer: 25 / 5 and 25 / 1.25.
        Evaluator moved = new Evaluator(settings.with(values));
        assertThat(Stream.of("Sheet1[4,B]", "Sheet1[4,E]", "Sheet1[10,E]").map(cell -> Fixtures.number(moved, cell)))
                .containsExactly(5.0, 20.0, 70.0);
    }

    @Test
    void theChartsShowWhatTheSettingsMoveAndAResultStandsBesideItsTarget() {
        Settings settings = filled(
                        new TestWorkbook()
                                .rows(
                                        "A1",
                                        "Toughness|20||Price|7||Pace|3",
                                        "",
                                        "",
                                        "Index|Cost|HP|Fight time|Target time"),
                        5,
                        14,
                        row -> (row - 4) + "|=$E$1*A#^2|=$B$1*A#+5|=C#/$H$1|=A#*6+1")
                .preset()
                .settings();
        assertThat(charts(settings)).extracting(Chart::title).containsExactly("Fight time and Target time", "Cost");
        assertThat(sliders(settings)).containsExactly("Toughness B1", "Price E1", "Pace H1");
    }

    @Test
    void aCurveComesBeforeItsDifferencesAndItsEndIsAHeadline() {
        Settings settings = filled(
                        new TestWorkbook().rows("A1", "Level|XP|Gap", "1|=5*A2^2"),
                        3,
                        11,
                        row -> (row - 1) + "|=5*A#^2|=B#-B@")
                .preset()
                .settings();
        assertThat(charts(settings).get(0).title()).isEqualTo("XP");
        assertThat(headlines(settings)).containsExactly("XP, Level 10 = 500");
    }

    @Test
    void noSliderIsAConstantOrAResultTypedOverOrMovesNothingShown() {
        Settings settings = filled(
                        new TestWorkbook().rows("A1", "Pi|3.14159||Spread|2", "", "", "Level|Radius|Area"),
                        5,
                        14,
                        row -> (row - 4) + (row == 9 ? "|11" : "|=A#*$E$1") + "|=$B$1*B#^2")
                .rows("A90", "Tip|5", "Twice|=B90*2", "|=B91+1")
                .preset()
                .settings();
        assertThat(sliders(settings)).containsExactly("Spread E1");
    }

    @Test
    void namesWhoseNumbersKeepMultiplyingAreACurveOnALogarithmicAxis() {
        Settings settings = filled(
                        new TestWorkbook().rows("A1", "Tier|Name|Cost", "1|Hut|10"),
                        3,
                        9,
                        row -> (row - 1) + "|Hall " + CellAddress.letters(row) + "|=C@*4")
                .preset()
                .settings();
        Chart chart = charts(settings).get(0);
        assertThat(chart.style()).isEqualTo(Chart.Style.LINES);
        assertThat(chart.y().scale()).isEqualTo(Chart.Scale.LOGARITHMIC);
        assertThat(sliders(settings)).containsExactly("Cost, Hut C2");
    }

    @Test
    void theAuthorsChartsKeepTheirOrderAndTheirLinesAndTheTotalOfOneIsAHeadline() {
        TestWorkbook book = new TestWorkbook()
                .rows(
                        "A1",
                        "Arena|Rats|Foes|Gold",
                        "Cave|3|=B2+1|=B2*9",
                        "Mill|9|=B3+1|=B3*9",
                        "Ford|5|=B4+1|=B4*9",
                        "Total||=SUM(C2:C4)",
                        "",
                        "|=C5*2");
        XSSFSheet sheet = (XSSFSheet) book.cell("A1").getSheet();
        XSSFDrawing drawing = sheet.createDrawingPatriarch();
        for (String cells : List.of("C2:C4", "D2:D4")) {
            XSSFChart own = drawing.createChart(drawing.createAnchor(0, 0, 0, 0, 0, 0, 8, 20));
            XDDFChartData data = own.createData(
                    cells.startsWith("C") ? ChartTypes.LINE : ChartTypes.BAR,
                    own.createCategoryAxis(AxisPosition.BOTTOM),
                    own.createValueAxis(AxisPosition.LEFT));
            data.addSeries(
                    XDDFDataSourcesFactory.fromStringCellRange(sheet, CellRangeAddress.valueOf("A2:A4")),
                    XDDFDataSourcesFactory.fromNumericCellRange(sheet, CellRangeAddress.valueOf(cells)));
            own.plot(data);
        }
        Settings settings = book.preset().settings();
        assertThat(charts(settings))
                .extracting(chart -> chart.title() + " " + chart.style())
                .containsExactly("Foes LINES", "Gold BARS");
        assertThat(headlines(settings)).containsExactly("Foes, Total = 20");
        assertThat(sliders(settings)).containsExactly("Rats B2:B4");
    }

    @Test
    void aLongCurveNeedsNoHeaderAndItsSettingsNoLabels() {
        Settings settings = filled(
                        new TestWorkbook().rows("B1", "100|1.08"), 2, 21, row -> (row - 1) + "|=$B$1*$C$1^A#")
                .preset()
                .settings();
        assertThat(charts(settings)).extracting(Chart::title).containsExactly("Column B");
        assertThat(sliders(settings)).containsExactly("B1, for column B B1", "C1, for column B C1");
    }

    @Test
    void aSmallTableOfOneFormulaIsOneChartUnderItsTitle() {
        Settings settings = new TestWorkbook()
                .rows("A1", "Damage", "Weapon|Light|Heavy|Charged", "Sword|3|7|8", "Axe|4|9|12", "Club|5|6|7")
                .rows(
                        "A7",
                        "DPS",
                        "Weapon|Light|Heavy|Charged",
                        "Sword|=B3*2|=C3*2|=D3*2",
                        "Axe|=B4*2|=C4*2|=D4*2",
                        "Club|=B5*2|=C5*2|=D5*2")
                .preset()
                .settings();
        assertThat(charts(settings)).singleElement().satisfies(chart -> {
            assertThat(chart.title()).isEqualTo("DPS");
            assertThat(chart.curves()).extracting(Curve::name).containsExactly("Light", "Heavy", "Charged");
        });
        assertThat(sliders(settings)).containsExactly("Light B3:B5", "Heavy C3:C5", "Charged D3:D5");
    }
}
