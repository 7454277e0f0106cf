package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.ss.usermodel.FormulaError;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command takes a workbook as its preset. */
class WorkbookCommandsTest {
    @TempDir
    Path folder;

    private String book;

    @BeforeEach
    void writeTheWorkbook() {
        book = TestWorkbook.levels()
                .sheet("A=B's <x>")
                .rows("A1", "'=cmd|4|=B1*2 → 8")
                .write(folder.resolve("book.xlsx"))
                .toString();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private CommandRun run(String... arguments) {
        return CommandRun.withHome(folder.resolve("home"), arguments);
    }

    private void refused(String cause, String... arguments) {
        CommandRun run = run(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void aSheetIsATableFromA1AndAnyConstantIsASetting() {
        assertThat(run("table", book, "sheet1", "--set", "sheet1!$B$1=10", "--set", "Sheet1!A9=6")
                        .out()
                        .lines())
                .contains("row,A,B,C", "1,Base XP,10,", "9,6,360,660");
        assertThat(run("table", book, "A=B's <x>", "--set", "'A=B''s <x>'!B1=5").out())
                .contains("1,'=cmd,5,10");
        assertThat(run("describe", book).out())
                .contains("Sheet1!B1 = 100", "11 formulas: all agree with your file")
                .hasSizeLessThan(6000);
    }

    @Test
    void whatIsNoSettingIsRefusedWithItsCause() {
        refused("holds the formula", "table", book, "Sheet1", "--set", "Sheet1!B5=1");
        refused("is empty", "table", book, "Sheet1", "--set", "Sheet1!Z99=1");
        refused("did you mean `Sheet1`", "table", book, "Sheet1", "--set", "Shet1!B1=1");
        refused("is not a number", "table", book, "Sheet1", "--set", "Sheet1!B1=lots");
    }

    @Test
    void anErrorInACellThatIsNotLiveIsToldOnce() {
        TestWorkbook saved = new TestWorkbook().rows("A1", "2|=BESSELJ(A1,A1) → 7");
        saved.cell("B1").setCellErrorValue(FormulaError.NAME.getCode());
        String book = saved.write(folder.resolve("error.xlsx")).toString();

        assertThat(run("table", book, "Sheet1").out().lines()).contains("1,2,");

        assertThat(run("table", book, "Sheet1").err().lines())
                .singleElement()
                .asString()
                .contains("Sheet1!B1 is not live");
    }

    @Test
    void anUnknownCellIsAnEmptyFieldAndAWarning() {
        String hard = new TestWorkbook()
                .rows("A1", "2|=BESSELJ(A1,A1) → 7|=B1+1 → 8")
                .write(folder.resolve("hard.xlsx"))
                .toString();
        assertThat(run("table", hard, "Sheet1").out()).contains("1,2,7,8");
        assertThat(run("table", hard, "Sheet1").err()).contains("1 cannot be computed here", "Sheet1!B1", "BESSELJ");
        CommandRun changed = run("table", hard, "Sheet1", "--set", "Sheet1!A1=3");
        assertThat(changed.out()).contains("1,3,,");
        assertThat(changed.err()).contains("2 cells are unknown: Sheet1!B1, Sheet1!C1");
        assertThat(run("table", hard, "cells-not-live").out().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("Sheet1!B1,")
                .contains("BESSELJ");
    }

    @Test
    void aSolvedPresetIsWholeInItselfAndHandsTheWorkbookBack() throws IOException {
        assertThat(run(
                                "solve",
                                book,
                                "--vary",
                                "Sheet1!B1",
                                "--target",
                                "Sheet1[9,C]=8250",
                                "--out",
                                file("solved.json"))
                        .out())
                .contains("Sheet1!B1 = 150 (was 100)");
        assertThat(run("compare", book, file("solved.json")).out()).contains("Sheet1!B1,100,150");
        assertThat(run("compare", book, file("solved.json"), "--notes").out()).contains("Base XP is now 150, was 100.");
        assertThat(Files.readString(folder.resolve("solved.json")))
                .contains("\"name\": \"Sheet1!B1\"", "\"value\": \"150\"");
        Files.delete(Path.of(book));
        assertThat(run("export", file("solved.json"), "--as", "xlsx", "--out", file("back.xlsx"))
                        .out())
                .contains("1 cell changed, and 10 formulas have new results");
        assertThat(run("explain", file("back.xlsx"), "Sheet1[9,C]"))
                .satisfies(
                        run -> assertThat(run.out()).contains("= 8250"),
                        run -> assertThat(run.err()).isEmpty());
    }

    @Test
    void sweepsReportsAndFoldersOfTablesWork() throws IOException {
        assertThat(run("sensitivity", book, "Sheet1[9,C]", "--sweep", "Sheet1!B1")
                        .out())
                .contains("200,11000");
        assertThat(run("report", book, "--out", file("report.html")).status()).isZero();
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("&lt;x&gt;")
                .doesNotContain("<x>");
        assertThat(run("report", book, "--out", file("report.xlsx")).status()).isZero();
        assertThat(run("tables", book, "--out", file("tables")).status()).isZero();
        assertThat(folder.resolve("tables/A=B's _x_.csv")).exists();
    }

    @Test
    void theSourceIsReplacedOnlyByAnExportThatNamesItAndIsThenKept() throws IOException {
        byte[] original = Files.readAllBytes(Path.of(book));
        refused("your own workbook", "save", book, "--out", book);
        refused("your own workbook", "report", book, "--out", book);
        refused("your own workbook", "table", book, "Sheet1", "--out", book);
        refused("ends in .xlsx", "export", book, "--as", "xlsx", "--out", file("back.xls"));
        refused("holds none", "export", "simple-xp", "--as", "xlsx", "--out", file("back.xlsx"));
        assertThat(Path.of(book)).hasBinaryContent(original);
        assertThat(run("export", book, "--set", "Sheet1!B1=1", "--as", "xlsx", "--out", book)
                        .status())
                .isZero();
        assertThat(run("table", book, "Sheet1").out()).contains("Base XP,1,");
        assertThat(run("versions", book, "--restore", "1").status()).isZero();
        assertThat(Path.of(book)).hasBinaryContent(original);
    }
}
