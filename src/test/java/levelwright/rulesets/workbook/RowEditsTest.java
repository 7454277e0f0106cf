package levelwright.rulesets.workbook;

import static levelwright.ruleset.capability.SheetEditing.RowChange.DELETE;
import static levelwright.ruleset.capability.SheetEditing.RowChange.DUPLICATE;
import static levelwright.ruleset.capability.SheetEditing.RowChange.INSERT_ABOVE;
import static levelwright.ruleset.capability.SheetEditing.RowChange.INSERT_BELOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.SettingDifference;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.reports.PatchNotes;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.Position;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Adding and deleting rows. The expected formulas are those that Excel gives. */
class RowEditsTest {
    private static final byte[] FOES = new TestWorkbook()
            .rows(
                    "A1",
                    "Rate|2",
                    "Foe|HP|XP",
                    "Rat|5|=B3*$B$1 → 10",
                    "Bat|7|=B4*$B$1 → 14",
                    "Orc|9|=B5*$B$1 → 18",
                    "All||=SUM(C3:C5) → 42")
            .sheet("Other")
            .bytes();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INSERT_ABOVE | 4 | Sheet1!B3+Sheet1!$B$4          | Sheet1!B3+Sheet1!$B$5
            INSERT_ABOVE | 4 | SUM(Sheet1!B3:B5)+B4           | SUM(Sheet1!B3:B6)+B4
            INSERT_ABOVE | 3 | SUM(Sheet1!B3:B5)              | SUM(Sheet1!B4:B6)
            INSERT_BELOW | 5 | SUM(Sheet1!B3:B5)              | SUM(Sheet1!B3:B5)
            INSERT_ABOVE | 1 | SUM(Sheet1!B:B,Sheet1!3:4)     | SUM(Sheet1!B:B,Sheet1!4:5)
            INSERT_ABOVE | 1 | LEN("Sheet1!B4")+LOG10(sheet1!B4) | LEN("Sheet1!B4")+LOG10(sheet1!B5)
            DELETE       | 3 | SUM(Sheet1!B$3:B5)             | SUM(Sheet1!B$3:B4)
            DELETE       | 5 | SUM(Sheet1!B3:B5)              | SUM(Sheet1!B3:B4)
            DELETE       | 4 | Sheet1!B4+Sheet1!B5            | Sheet1!#REF!+Sheet1!B4
            DELETE       | 4 | SUM(Sheet1!B3:B1048576)        | SUM(Sheet1!B3:B1048576)
            """)
    void aFormulaFollowsItsCells(SheetEditing.RowChange change, int row, String before, String after) {
        EditedBook book = EditedBook.of(
                new TestWorkbook().rows("B3", "1", "2", "3").sheet("Other").rows("D9", "=" + before));

        assertThat(book.rows(change, row).entry("Other!D9")).isEqualTo("=" + after);
    }

    @Test
    void aRowInTheMiddleOfAListIsFilledAndHandedBack() {
        EditedBook book =
                EditedBook.of(FOES).rows(INSERT_BELOW, 3).type("A4", "Imp|6").fill("C3", "C4");

        assertThat(book.shown("C3:C7")).isEqualTo("10|12|14|18|54");
        assertThat(EditedBook.of(book.handedBack()).shown("A4:C4")).isEqualTo("Imp|6|12");
        assertThat(EditedBook.of(book.handedBack())
                        .evaluator()
                        .view("Sheet1")
                        .heading()
                        .toString())
                .contains("5 formulas: all agree");
        assertThat(book.evaluator().table("Sheet1").title(new Position(3, 1))).isEqualTo("HP, Imp (B4)");
        assertThat(book.evaluator()
                        .table("Sheet1")
                        .sheet()
                        .orElseThrow()
                        .style(new Position(3, 1))
                        .input())
                .isTrue();
    }

    @Test
    void aTotalThatLostARowIsComputedAgainAndStaysLive() {
        EditedBook book = EditedBook.of(FOES).rows(DELETE, 4);

        assertThat(book.shown("C5")).isEqualTo("28");
        assertThat(book.type("B1", "3").shown("C5")).isEqualTo("42");
        assertThat(book.type("D1", "=B1").shown("C5")).isEqualTo("28");
        assertThat(book.part("worksheets/sheet1")).contains("<f>SUM(C3:C4)</f><v>28</v>");
    }

    @Test
    void aCellThatIsNotLiveKeepsItsValueOnlyWhileItReadsTheSameCells() {
        EditedBook book = EditedBook.of(new TestWorkbook()
                .rows("A1", "1", "2", "3", "=BESSELJ(A3,A1) → 7|=IMSUM(A1:A3) → 6|=BESSELJ(C5,1) → 9", "||=ROW() → 5"));

        assertThat(book.rows(DELETE, 2).shown("A3:C3")).isEqualTo("7|unknown|unknown");
        assertThat(book.rows(INSERT_BELOW, 5).shown("A4:C4")).isEqualTo("7|6|9");
    }

    @Test
    void rowsThatDoNotLieTogetherAreEachDuplicatedOrDeleted() {
        EditedBook book = EditedBook.of(FOES).type("B3", "50");

        assertThat(book.rows(DUPLICATE, 3, 5).shown("A3:C7"))
                .isEqualTo("Rat|50|100|Rat|50|100|Bat|7|14|Orc|9|18|Orc|9|18");
        assertThat(book.rows(DUPLICATE, 3, 5).entry("C7")).isEqualTo("=B7*$B$1");
        assertThat(book.rows(DELETE, 3, 5).shown("A3:C4")).isEqualTo("Bat|7|14|All||14");
    }

    @Test
    void aCopyOfAFormulaThatTakesItsOwnRowDoesNotSpill() {
        EditedBook book = EditedBook.of(new TestWorkbook()
                .rows("A1", "1|=HP*2 → 2", "5|=HP*2 → 10", "9|=HP*2 → 18")
                .name("HP", "Sheet1!$A$1:$A$3"));

        assertThat(book.rows(DUPLICATE, 2).shown("B1:B4")).isEqualTo("2|10|10|18");
        assertThat(book.rows(DUPLICATE, 2).fill("B3", "C3").shown("C3:C4")).isEqualTo("10|");
    }

    @Test
    void aSpillFillsTheRowThatWasAddedInsideIt() {
        EditedBook book = EditedBook.of(new TestWorkbook()
                        .rows("A1", "=SEQUENCE(3) → 1", "2", "3")
                        .spill("A1:A3"))
                .rows(INSERT_BELOW, 1);

        assertThat(book.shown("A1:A4")).isEqualTo("1|2|3|");
        assertThat(book.part("worksheets/sheet1")).contains("ref=\"A1:A3\"");
    }

    @Test
    void referencesFollowInsideAFormulaThatGoogleWrapped() {
        EditedBook book = EditedBook.of(new TestWorkbook()
                        .rows("A1", "=IFERROR(__xludf.DUMMYFUNCTION(\"SUM(B2:B)+B4\"),9) → 9", "|1", "|2", "|3")
                        .fromGoogle())
                .rows(DELETE, 2);

        assertThat(book.entry("A1")).isEqualTo("=SUM(B2:B)+B3");
        assertThat(book.shown("A1")).isEqualTo("8");
    }

    @Test
    void slidersChecksStarsAndThePresetsOwnFormulasFollow() {
        Preset opened = Fixtures.LIBRARY
                .reader()
                .read(Fixtures.resource("formats/format-1-workbook-rows.json"), "")
                .requireComplete("");
        EditedBook book = new EditedBook(opened).rows(INSERT_ABOVE, 1).rows(DELETE, 4);

        assertThat(new EditedBook(opened).shown("A3:C6")).isEqualTo("Rat|5|10|Imp|6|12|Orc|9|18|All||40");
        assertThat(book.shown("A4:C6")).isEqualTo("Imp|6|12|Orc|9|18|All||30");
        assertThat(book.preset().checks()).extracting(Check::cells).containsExactly("Sheet1[4..5,C]");
        assertThat(book.preset().starred()).containsExactly("Sheet1!B2");
        assertThat(PresetWriter.text(book.preset()))
                .contains(
                        "\"cell\": \"Sheet1!B2\"",
                        "\"cells\": \"Sheet1!C4:C5\"",
                        "\"cell\": \"Sheet1!C6\"",
                        "SUM(Sheet1!B4:B5)")
                .doesNotContain("Rat's HP", "#REF!");
    }

    @Test
    void deletingTheRowThatWasJustAddedLeavesThePresetAsItWas() {
        EditedBook book = EditedBook.of(FOES);

        assertThat(book.rows(DUPLICATE, 4).rows(DELETE, 5)).isEqualTo(book);
    }

    @Test
    void theDesignerIsToldOfWhatExcelsRulesLeaveWrong() {
        EditedBook book = EditedBook.of(FOES);

        assertThat(book.changed(INSERT_BELOW, 5).notes())
                .singleElement()
                .asString()
                .startsWith("You added a row just outside C3:C5, which Sheet1!C7 reads");
        assertThat(book.changed(DELETE, 1).notes())
                .singleElement()
                .asString()
                .startsWith("You deleted a cell that Sheet1!C2 read");
        assertThat(book.type("E1", "=INDIRECT(\"B4\")").changed(DELETE, 3).notes())
                .singleElement()
                .asString()
                .contains("E1", "INDIRECT");
        assertThat(book.changed(INSERT_BELOW, 4).notes()).isEmpty();
    }

    @Test
    void whatTheFileCannotTakeIsRefusedAtOnce() {
        EditedBook array = EditedBook.of(
                new TestWorkbook().rows("A1", "1|=A1:A2*2 → 2", "2|4").array("B1:B2"));
        EditedBook sheets = EditedBook.of(
                new TestWorkbook().rows("A1", "1").sheet("Last").rows("A1", "2|=SUM(Sheet1:Last!A1) → 3"));
        EditedBook old = EditedBook.of(TestWorkbook.levels(new TestWorkbook(new HSSFWorkbook())));

        assertThatThrownBy(() -> array.rows(INSERT_BELOW, 1)).hasMessageContaining("array formula in B1:B2");
        assertThatThrownBy(() -> sheets.rows(INSERT_ABOVE, 1)).hasMessageContaining("Sheet1:Last!A1");
        assertThatThrownBy(() -> old.rows(INSERT_ABOVE, 1)).hasMessageContaining("old XLS format");
        assertThatThrownBy(() -> old.type("D1", "=A70000")).hasMessageContaining("cannot hold the formula in D1");
        assertThatThrownBy(() -> old.type("IW1", "1")).hasMessageContaining("IV65536");
        assertThatThrownBy(() -> array.type("Z999999", "1")).hasMessageContaining("too far out");
    }

    @Test
    void aReloadKeepsBothPeoplesRows() {
        EditedBook mine = EditedBook.of(FOES)
                .rows(INSERT_BELOW, 3)
                .type("A4", "Imp|6")
                .fill("C3", "C4")
                .rows(DELETE, 5);
        byte[] theirs = EditedBook.of(FOES)
                .rows(INSERT_BELOW, 3)
                .type("A4", "Elf|8")
                .fill("C3", "C4")
                .rows(INSERT_ABOVE, 1)
                .type("B2", "3")
                .handedBack();

        SourcePresets.Reloaded merged = mine.reloaded(theirs, Merge.CONFLICT);

        assertThat(merged.conflicts()).isEmpty();
        assertThat(new EditedBook(merged.preset()).shown("A4:C8"))
                .isEqualTo("Rat|5|15|Imp|6|18|Elf|8|24|Orc|9|27|All||84");
    }

    @Test
    void aRowThatIDeletedAndTheyChangedIsAConflict() {
        EditedBook mine = EditedBook.of(FOES).rows(DELETE, 4);
        byte[] theirs = EditedBook.of(FOES).type("B4", "70").handedBack();

        assertThat(mine.reloaded(theirs, Merge.CONFLICT).conflicts())
                .singleElement()
                .asString()
                .contains("Bat", "you deleted it");
        assertThat(new EditedBook(mine.reloaded(theirs, Merge.MINE).preset()).shown("A4"))
                .isEqualTo("Orc");
        assertThat(new EditedBook(mine.reloaded(theirs, Merge.THEIRS).preset()).shown("A4:B4"))
                .isEqualTo("Bat|70");
    }

    @Test
    void rowsThatTheFileHasAlreadyAreNotAddedOrDeletedAgain() {
        EditedBook alike = EditedBook.of(
                        new TestWorkbook().rows("A1", "=ROW() → 1", "=ROW() → 2", "=ROW() → 3", "=ROW() → 4"))
                .rows(DELETE, 2);
        EditedBook sent = EditedBook.of(FOES).rows(DUPLICATE, 4).type("A5", "Imp");
        byte[] returned = EditedBook.of(sent.handedBack()).type("B3", "1").handedBack();
        EditedBook since = sent.rows(INSERT_BELOW, 3).type("A4", "Elf");

        assertThat(new EditedBook(alike.reloaded(alike.handedBack(), Merge.CONFLICT)
                                .preset())
                        .shown("A1:A4"))
                .isEqualTo("1|2|3|");
        assertThat(new EditedBook(since.reloaded(returned, Merge.CONFLICT).preset()).shown("A3:B8"))
                .isEqualTo("Rat|1|Elf||Bat|7|Imp|7|Orc|9|All|");
    }

    @Test
    void aNewRowIsOneDifferenceWhetherItIsInThePresetOrInAnotherFile() {
        EditedBook before = EditedBook.of(FOES);
        EditedBook after = before.rows(INSERT_BELOW, 3)
                .type("A4", "Imp|6")
                .fill("C3", "C4")
                .type("B6", "10");

        for (EditedBook later : List.of(after, EditedBook.of(after.handedBack()))) {
            assertThat(DifferenceFinder.among(
                            List.of(before.preset().settings(), later.preset().settings())))
                    .extracting(SettingDifference::path)
                    .containsExactlyInAnyOrder("Sheet1!B5", "Sheet1!4:4");
            assertThat(notes(before, later))
                    .contains("New: Imp (row 4 of Sheet1), with HP 6, 1 formula.", "is now 10, was 9.");
            assertThat(notes(later, before)).contains("Removed: Imp (row 4 of Sheet1).");
        }
    }

    @Test
    void rowsThatShareTheirFirstTextOrWereRenamedAreStillPaired() {
        EditedBook before = EditedBook.of(new TestWorkbook()
                .rows("A1", "Kind|Name|Cost|Hits", "Sword|Short|5|1", "Sword|Long|9|2", "Axe|Hand|4|3"));
        EditedBook after = EditedBook.of(new TestWorkbook()
                .rows(
                        "A1",
                        "Kind|Name|Cost|Hits",
                        "Sword|Tiny|2|7",
                        "Sword|Short|5|1",
                        "Sword|Long|9|2",
                        "Bow|Yew|8|8",
                        "Hatchet|Hand|4|3"));

        assertThat(DifferenceFinder.among(
                        List.of(before.preset().settings(), after.preset().settings())))
                .extracting(SettingDifference::path)
                .containsExactlyInAnyOrder("Sheet1!A4", "Sheet1!2:2", "Sheet1!5:5");
    }

    @Test
    void aFormulaThatAnotherProgramOnlySpeltOtherwiseIsNoChange() {
        EditedBook before = EditedBook.of(new TestWorkbook().rows("A1", "1|=IF(A1>0, MAX(A1, 2), FALSE)"));
        EditedBook after = EditedBook.of(new TestWorkbook().rows("A1", "1|=IF(A1>0,max($A$1,2),FALSE())"));

        assertThat(notes(before, after)).contains("Nothing has changed");
    }

    @Test
    void aSliderFindsItsSavedValueAfterItsRowHasMoved() {
        Values saved = EditedBook.of(FOES)
                .type("B3", "50")
                .type("B4", "70")
                .preset()
                .settings()
                .values();
        Settings now = EditedBook.of(FOES).rows(INSERT_ABOVE, 1).preset().settings();
        Address.Keyed rat =
                (Address.Keyed) Address.parse("Sheet1!B4", now.ruleset().parameters(), now.values());

        assertThat(rat.readIn(saved, now.values())).contains(new Value.Amount(Rational.of(50)));
    }

    @Test
    void aFormulaThatWasFilledDownIsOneLineOfThePatchNotes() {
        EditedBook before = EditedBook.of(FOES);
        EditedBook after = before.type("C3", "=B3*$B$1+1").fill("C3", "C4").type("C5", "=B5*$B$1+2");

        assertThat(notes(before, after))
                .containsOnlyOnce("The same goes for 1 more cell")
                .contains("C3", "C5")
                .doesNotContain("C4)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=SUMIF(B4:C4,1)",
                "=SUBTOTAL(9,B4)",
                "=OFFSET(B4,0,0)",
                "=SUM(B4#)",
                "=ROW(B4)",
                "=SUM(B4:INDEX(B3:B5,2))",
                "=@B4:C4"
            })
    void aTypedFormulaThatLostItsCellsStillGoesIntoTheFile(String formula) {
        EditedBook book = EditedBook.of(FOES).type("E1", formula).rows(DELETE, 4);

        assertThat(book.shown("E1")).isEqualTo("#REF!");
        assertThat(book.part("worksheets/sheet1")).containsPattern("<c r=\"E1\"[^>]*><f[^>]*>[^<]*#REF!");
    }

    @Test
    void aCellThatNobodyCouldSeeOrThatCannotBeWrittenTakesNoTyping() {
        Map<String, String> parts = TestWorkbook.parts(FOES);
        String sheet = parts.get("xl/worksheets/sheet1.xml");
        parts.put(
                "xl/worksheets/sheet1.xml",
                sheet.replace("</sheetData>", "</sheetData><mergeCells><mergeCell ref='C6:E6'/></mergeCells>"));
        EditedBook merged = EditedBook.of(TestWorkbook.archive(parts));
        parts.put(
                "xl/worksheets/sheet1.xml",
                new String(
                        sheet.replace("UTF-8", "UTF-16").getBytes(StandardCharsets.UTF_16),
                        StandardCharsets.ISO_8859_1));
        EditedBook wide = EditedBook.of(TestWorkbook.archive(parts));

        assertThatThrownBy(() -> merged.type("E6", "1")).hasMessageContaining("type into C6");
        assertThatThrownBy(() -> wide.type("B3", "1")).hasMessageContaining("cannot be changed here");
        assertThatThrownBy(() -> wide.rows(DELETE, 3)).hasMessageContaining("cannot be changed here");
    }

    @Test
    void aNewRowIsNamedAmongTheChangesAndTheBaselinesBarsStayUnderTheirNames() {
        EditedBook before = EditedBook.of(
                new TestWorkbook().rows("A1", "Foe|HP|XP", "Rat|5|=B2*2", "Bat|7|=B3*2", "Orc|9|=B4*2", "Elf|4|=B5*2"));
        Evaluator after = before.rows(DUPLICATE, 2).type("A3", "Imp").evaluator();
        View sheet = after.view("Sheet1");
        Chart chart = ViewCharts.of(
                        after,
                        sheet,
                        new Position(1, 2),
                        List.of(new ComparedPreset("Before", before.evaluator())),
                        List.of())
                .get(0);

        assertThat(ChangeMode.DIFFERENCE
                        .between(before.evaluator(), after, sheet)
                        .show(2, 0))
                .isEqualTo("new: Imp");
        assertThat(chart.curves().get(1).points())
                .extracting(point -> chart.x().show(point.x()) + " " + point.y().orElseThrow())
                .containsExactly("Rat 10.0", "Bat 14.0", "Orc 18.0", "Elf 8.0");
    }

    @Test
    void aRowTypedUnderTheListIsOneNewRow() {
        EditedBook before = EditedBook.of(FOES);

        assertThat(notes(before, before.type("A8", "Imp|6")))
                .containsOnlyOnce("New: ")
                .contains("Imp (row 8 of Sheet1)")
                .doesNotContain("is now 6");
    }

    @Test
    void theFileThatWasJustHandedBackMovesNoCell() {
        EditedBook book = EditedBook.of(new TestWorkbook().rows("A1", "|1|2"))
                .rows(DUPLICATE, 1)
                .rows(DELETE, 1)
                .type("A1", "Imp")
                .type("E1", "=C1");

        SourcePresets.Reloaded reloaded = book.reloaded(book.handedBack(), Merge.CONFLICT);

        assertThat(reloaded.conflicts()).isEmpty();
        assertThat(PresetWriter.text(reloaded.preset()))
                .contains("\"cells\": []")
                .doesNotContain("row-edits");
    }

    @Test
    void noSearchMovesARowEdit() {
        assertThat(SearchVariable.all(
                        EditedBook.of(FOES).rows(DELETE, 4).preset().settings()))
                .extracting(SearchVariable::path)
                .noneMatch(path -> path.contains("row-edits"));
    }

    private static String notes(EditedBook before, EditedBook after) {
        return PatchNotes.of(
                ComparedPreset.of(before.preset(), ProgressMonitor.NONE),
                ComparedPreset.of(after.preset(), ProgressMonitor.NONE));
    }
}
