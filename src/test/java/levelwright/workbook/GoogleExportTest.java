package levelwright.workbook;

import static levelwright.workbook.TestWorkbook.exported;
import static levelwright.workbook.TestWorkbook.shown;
import static levelwright.workbook.TestWorkbook.typed;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import levelwright.Fixtures;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellReference;
import levelwright.workbook.calc.WorkbookCalculator;
import org.junit.jupiter.api.Test;

/** A workbook that Google Sheets exported has Google's meaning. */
class GoogleExportTest {
    private static String wrapped(String formula, String result) {
        return "=IFERROR(__xludf.DUMMYFUNCTION(\"" + formula.replace("\"", "\"\"") + "\")," + result + ") → " + result;
    }

    /** The numbers of column A that are above C1, in column B. */
    private static byte[] filtered(String formula) {
        return new TestWorkbook()
                .rows(
                        "A1",
                        "5|" + wrapped(formula, "20") + "|10|=SUM(B1:B4) → 50|1|=E1*D1 → 50",
                        "20|" + wrapped("\"COMPUTED_VALUE\"", "30"),
                        "30",
                        "8")
                .fromGoogle();
    }

    @Test
    void aWrappedFormulaIsComputedAndSpills() {
        WorkbookCalculator calculator = TestWorkbook.calculator(filtered("FILTER(A1:A,A1:A>C1)"));
        assertThat(calculator.verification().allAgree()).isTrue();
        assertThat(shown(typed(calculator, "C1:6"), "B1:B4") + " " + shown(typed(calculator, "C1:6"), "D1"))
                .isEqualTo("20|30|8| 58");
    }

    @Test
    void itGoesBackWithItsNewResultsWhereExcelWillShowThem() {
        byte[] grown = exported(filtered("FILTER(A1:A,A1:A>C1)"), "C1:1");
        assertThat(TestWorkbook.parts(grown).get("xl/worksheets/sheet1.xml"))
                .containsSubsequence(
                        "C1)\"),5)</f><v>5</v>", "VALUE\"\"\"),20)</f>", "VALUE\"\"\"),30)</f>", "VALUE\"\"\"),8)</f>");
        assertThat(TestWorkbook.parts(exported(grown, "C1:25")).get("xl/worksheets/sheet1.xml"))
                .contains("C1)\"),30)</f>")
                .doesNotContain("COMPUTED");
    }

    @Test
    void oneThatCannotBeComputedDependsOnlyOnTheCellsThatItNames() {
        byte[] bytes = filtered("QUERY(A1:A4,\"select A where A > \"&C1)");
        WorkbookCalculator calculator = TestWorkbook.calculator(bytes);
        assertThat(shown(typed(calculator, "E1:2"), "F1")).isEqualTo("100");
        assertThat(shown(typed(calculator, "C1:6"), "F1")).isEqualTo("unknown");
        assertThat(TestWorkbook.parts(exported(bytes, "C1:6")).get("xl/worksheets/sheet1.xml"))
                .contains("),NA())</f>")
                .doesNotContain(",20)", ",30)");
    }

    @Test
    void anEmptyResultStaysEmptyInGoogleSheetsAndIsZeroInExcel() {
        TestWorkbook book = new TestWorkbook()
                .rows("A1", "20|=IF(A1<10,,A1) → 20|=ISBLANK(B1)*1 → 0|=COUNT(B1) → 1|=IF(A1<10,\"\",1)+1 → 2");
        assertThat(shown(typed(TestWorkbook.calculator(book.fromGoogle()), "A1:5"), "B1:E1"))
                .isEqualTo("|1|0|1");
        assertThat(shown(typed(book.calculator(), "A1:5"), "B1:E1")).isEqualTo("0|0|1|#VALUE!");
    }

    @Test
    void anOpenEndedRangeThatTheExportCutShortReachesToTheEndOfItsSheet() {
        byte[] bytes = new TestWorkbook()
                .rows(
                        "A1",
                        "Rat|=VLOOKUP(A1,Foes!$A$1:$B3,2,FALSE) → 4",
                        "|=SUM(Foes!B$1:B2) → 10",
                        "|=SUM(Foes!B$1:B3) → 19")
                .sheet("Foes")
                .rows("A1", "Rat|4", "Bat|6", "Imp|9", "Orc|15")
                .fromGoogle();
        assertThat(shown(typed(TestWorkbook.calculator(bytes), "A1:Orc"), "B1:B3"))
                .isEqualTo("15|10|19");
        assertThat(TestWorkbook.parts(exported(bytes, "A1:Orc")).get("xl/worksheets/sheet1.xml"))
                .contains("Foes!$A$1:$B4", "Foes!B$1:B3");
    }

    @Test
    void aRangeThatEndsAtTheSheetsLastRowByChanceIsLeftAlone() {
        byte[] bytes = new TestWorkbook()
                .rows("A1", "1|=MAX(Foes!A1:A3)*A1 → 3", "", "end")
                .sheet("Foes")
                .rows("A1", "1", "2", "3", "9")
                .fromGoogle();
        assertThat(shown(typed(TestWorkbook.calculator(bytes), "A1:2"), "B1")).isEqualTo("6");
    }

    @Test
    void anOpenEndedRangeCanBeSortedAndASheetsNameNeedsNoQuotes() {
        byte[] bytes = new TestWorkbook()
                .rows("A1", "5|" + wrapped("SORT(A1:A)", "5") + "|Sheet1|=IFERROR(INDIRECT(C1&\"!A1\"),0) → 5")
                .sheet("Dark Knight")
                .rows("A1", "8")
                .fromGoogle();
        assertThat(shown(typed(TestWorkbook.calculator(bytes), "A1:6", "C1:Dark Knight"), "B1:D1"))
                .isEqualTo("6|Dark Knight|8");
    }

    @Test
    void theFormulaBarShowsAndTakesWhatTheDesignerTypedWithoutItsWrapper() {
        Settings book = Fixtures.LIBRARY
                .reader()
                .read(Path.of("book.xlsx"), filtered("FILTER(A1:A,A1:A>C1)"))
                .preset()
                .settings();
        SheetEditing editing = book.ruleset().capability(SheetEditing.class).orElseThrow();
        CellReference cell = new CellReference("Sheet1", 1, "B");
        Evaluator saved = new Evaluator(book);
        assertThat(editing.entry(saved, cell)).isEqualTo("=FILTER(A1:A,A1:A>C1)");
        assertThat(saved.cell(cell).explanation().steps().toString())
                .contains("=FILTER(")
                .doesNotContain("DUMMY");
        assertThat(editing.type(book.values(), Map.of(cell, "=FILTER(A1:A,A1:A>C1)")))
                .isEqualTo(book.values());

        String below = "=FILTER(A1:A,A1:A<C1,A1:A>0)";
        Evaluator edited = new Evaluator(book.with(editing.type(book.values(), Map.of(cell, below))));
        assertThat(editing.entry(edited, cell)).isEqualTo(below);
        assertThat(Fixtures.number(edited, "Sheet1[1,D]")).isEqualTo(5 + 8);
    }
}
