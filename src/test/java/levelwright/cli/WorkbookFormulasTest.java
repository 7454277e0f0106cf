package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import levelwright.Fixtures;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Step;
import levelwright.table.Table;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The designer's formulas and data tables on top of a workbook. */
class WorkbookFormulasTest {
    private static final String ENEMIES =
            "[\nnull,\n{\"id\":1,\"name\":\"Rat\",\"level\":1,\"exp\":7},\n{\"id\":2,\"name\":\"Ogre\",\"level\":3,\"exp\":7}\n]";
    private static final Preset BOOK = withNames().preset();

    @TempDir
    Path folder;

    private static TestWorkbook withNames() {
        XSSFWorkbook file = new XSSFWorkbook();
        TestWorkbook book = TestWorkbook.levels(new TestWorkbook(file))
                .rows("E1", "=1/0 → #DIV/0!", "=CUBEVALUE(B1) → 5", "=1=1", "words", "4")
                .sheet("Bob's stats")
                .rows("A1", "Class|HP|Hit dice", "Fighter|10|3", "Mage|4|1", "Rogue|6|2")
                .name("Growth", "Sheet1!$B$2")
                .name("XP.Curve", "Sheet1!$B$5:$B$9")
                .name("Level", "Sheet1!$A$9")
                .name("Above", "Sheet1!A1048576");
        file.getSheetAt(1)
                .createTable(new AreaReference("A1:C4", file.getSpreadsheetVersion()))
                .setDisplayName("Classes");
        return book;
    }

    private static Preset with(Preset preset, String formula) {
        Values values = preset.settings()
                .values()
                .appended(
                        CustomParameters.FORMULAS,
                        CustomParameters.FORMULAS
                                .blank(1)
                                .with(ListParameter.NAME, "x")
                                .with(CustomParameters.FORMULA, formula));
        values = values.appended(
                CustomParameters.TABLES,
                CustomParameters.TABLES
                        .blank(1)
                        .with(ListParameter.NAME, "mine")
                        .with(CustomParameters.ROWS, "level = 2")
                        .with(CustomParameters.COLUMNS, "x"));
        return preset.with(preset.settings().with(values));
    }

    private static Table table(Preset preset, String... assignments) {
        return new Evaluator(preset.settings().assign(List.of(assignments))).table("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Sheet1!B6                                          | 400
        =sheet1!$b$1 * level                               | 200
        SUM('Bob''s stats'!B2:B4)                          | 20
        SUM('Bob''s stats'!B:B)                            | 20
        SUM(Sheet1!6:6)                                    | 902
        AVERAGE('Bob''s stats'!B100:B1)*3                  | 20
        INDEX(Sheet1!B5:B9, level + 1)                     | 900
        INDEX(Sheet1!A5:C9, level, 3)                      | 500
        SUMIF('Bob''s stats'!A2:A4, "M*", 'Bob''s stats'!B2:B4) | 4
        MATCH(900, Sheet1!B5:B9, 0)                        | 3
        Sheet1!Z99 + 1                                     | 1
        Sheet1!E3 * 3                                      | 3
        SUM(Sheet1!E3:E5)                                  | 4
        COUNT(Sheet1!E3:E5)                                | 1
        IFERROR(Sheet1!E1, 8)                              | 8
        Sheet1!E2                                          | 5
        growth * 10                                        | 20
        SUM(XP.Curve)                                      | 5500
        INDEX(XP.Curve, level)                             | 400
        SUMPRODUCT(Classes[HP], Classes[Hit dice])         | 46
        INDEX(Classes, 2, 2) + Growth                      | 6
        """)
    void aFormulaReadsCellsAsExcelDoes(String formula, double expected) {
        assertThat(table(with(BOOK, formula)).requireValid().cell(0, 0).number())
                .hasValue(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Sheet1!E1 * 0               | #DIV/0! of Sheet1!E1
        SUM(Sheet1!D1:E1)           | #DIV/0! of Sheet1!E1
        Sheet1!E2 + 1               | unknown cell Sheet1!E2
        IFERROR(Sheet1!E2, 0)       | unknown cell Sheet1!E2
        ISBLANK(Sheet1!E2)          | unknown cell Sheet1!E2
        COUNT(Sheet1!E2:E5)         | unknown cell Sheet1!E2
        COUNTIF(Sheet1!E2:E5, 4)    | unknown cell Sheet1!E2
        MATCH(4, Sheet1!E2:E5, 0)   | unknown cell Sheet1!E2
        """)
    void anErrorOrUnknownCellNeverBecomesANumber(String formula, String cause) {
        Content content = table(with(BOOK, formula), "Sheet1!B1=101").cell(0, 0).content();
        assertThat(content.failure().orElseThrow()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Shet1!B1                  | did you mean `Sheet1`?
        Sheet1!B1:B2              | a range of cells, where one value belongs
        Sheet1!total              | names no cells
        SUM(Sheet1!A1:ZZ999999)   | more than two million cells
        Sheet1[6,B]               | is a sheet
        level!=2                  | write `<>`
        """)
    void aMistakenReferenceIsExplained(String formula, String message) {
        assertThat(table(with(BOOK, formula)).error()).contains(message);
    }

    @Test
    void aPresetWithNoWorkbookSaysSo() {
        assertThat(table(with(Fixtures.LIBRARY.find("classes"), "Sheet1!B1")).error())
                .contains("this preset has none");
    }

    @Test
    void theExplanationLeadsIntoTheWorkbooksOwnSteps() {
        List<Step> steps =
                table(with(BOOK, "Sheet1!B6 / 4")).cell(0, 0).explanation().steps();
        assertThat(steps.get(1).working()).isEqualTo("Sheet1!B6 / 4 = 400 / 4");
        assertThat(steps.get(0).inside().orElseThrow().steps())
                .anyMatch(step -> step.working().contains("Base XP 100"));
    }

    private SourcePresets.Reloaded reloaded(String formula, TestWorkbook later) {
        Preset before = new TestWorkbook()
                .rows("A1", "Class|HP", "Fighter|10", "Mage|4", "Rogue|6")
                .preset();
        return SourcePresets.reload(
                with(before, formula),
                folder.resolve("book.xlsx"),
                later.bytes(),
                Merge.CONFLICT,
                ProgressMonitor.NONE);
    }

    private static String formulaOf(Preset preset) {
        return preset.settings()
                .values()
                .entries(CustomParameters.FORMULAS)
                .get(0)
                .text(CustomParameters.FORMULA);
    }

    @Test
    void referencesFollowInsertedRowsAndColumns() {
        SourcePresets.Reloaded later = reloaded(
                "Sheet1!$B$3 + SUM(Sheet1!B2:B4) + SUM(Sheet1!B:B) + SUM(Sheet1!B2:B5) & \"Sheet1!B3\"",
                new TestWorkbook()
                        .rows(
                                "A1",
                                "Class|Mana|HP",
                                "Fighter|0|10",
                                "Monk|2|8",
                                "Druid|9|7",
                                "Mage|12|4",
                                "Rogue|1|6"));
        assertThat(formulaOf(later.preset()))
                .isEqualTo("Sheet1!$C$5 + SUM(Sheet1!C2:C6) + SUM(Sheet1!C:C) + SUM(Sheet1!C2:C7) & \"Sheet1!B3\"");
        assertThat(later.notes()).isEmpty();
    }

    @Test
    void aLockFollowsItsCell() {
        Preset locked =
                new TestWorkbook().rows("A1", "Class|HP", "Mage|4").preset().withLocks(Map.of("sheet1!b2", true));
        byte[] later =
                new TestWorkbook().rows("A1", "Class|HP", "Monk|8", "Mage|4").bytes();
        assertThat(SourcePresets.reload(locked, folder, later, Merge.CONFLICT, ProgressMonitor.NONE)
                        .preset()
                        .locks())
                .containsOnlyKeys("sheet1!b3");
    }

    @Test
    void aKeptViewPassesOnAnUnknownCellToo() {
        Preset preset = with(BOOK, "IFERROR(SUM(part[*,*]), 0)");
        ListParameter views =
                Names.require("list", "kept-views", preset.ruleset().lists(), ListParameter::id);
        Settings settings = preset.settings()
                .with(preset.settings().values().appended(views, views.blank(1).with(ListParameter.NAME, "part")));
        Table table = table(preset.with(settings), "kept-views.part.cells=Sheet1!E2:E5", "Sheet1!B1=101");
        assertThat(table.cell(0, 0).content().failure().orElseThrow()).contains("unknown cell", "CUBEVALUE");
    }

    @Test
    void aReferenceToARemovedRowBreaksAndIsNamed() {
        SourcePresets.Reloaded later =
                reloaded("Sheet1!B3", new TestWorkbook().rows("A1", "Class|HP", "Fighter|10", "Rogue|6"));
        assertThat(table(later.preset()).error()).contains("no longer in your workbook");
        assertThat(later.notes()).singleElement().asString().contains("formula `x`", "Mage", "Sheet1!B3");
    }

    @Test
    void aReferenceWhoseRowHasANewLabelIsNamed() {
        SourcePresets.Reloaded later =
                reloaded("Sheet1!B3", new TestWorkbook().rows("A1", "Class|HP", "Fighter|10", "Wizard|5", "Rogue|6"));
        assertThat(later.notes()).singleElement().asString().contains("Mage", "Wizard");
    }

    @Test
    void aDataTableKeepsItsFormulaWhenASheetTakesItsName() throws IOException {
        Path book = TestWorkbook.levels().write(folder.resolve("book.xlsx"));
        Path file = Files.writeString(folder.resolve("Enemies.json"), ENEMIES);
        Path saved = folder.resolve("saved.json");
        assertThat(CommandRun.of(
                                "import",
                                file.toString(),
                                "--into",
                                book.toString(),
                                "--data",
                                "enemies",
                                "--out",
                                saved.toString())
                        .status())
                .isZero();
        Preset preset = Fixtures.LIBRARY.find(saved.toString());
        Values values = DataTables.of(preset.ruleset())
                .withFormulaFor(new Evaluator(preset.settings()), new CellReference("enemies", "Rat", "exp"));
        preset = preset.with(preset.settings()
                .with(values)
                .assign(List.of("formulas.new_exp.formula=INDEX(Sheet1!B5:B9, enemies.level)")));
        byte[] later =
                TestWorkbook.levels().sheet("Enemies").rows("A1", "Notes").bytes();
        Files.write(
                saved,
                PresetWriter.bytes(SourcePresets.reload(preset, book, later, Merge.CONFLICT, ProgressMonitor.NONE)
                        .preset()));

        CommandRun run = CommandRun.of(
                "export",
                saved.toString(),
                "--set",
                "Sheet1!B1=10",
                "--as",
                "data",
                "--patch",
                file.toString(),
                "--out",
                file.toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(file)
                .hasContent(ENEMIES.replace("1,\"exp\":7", "1,\"exp\":10").replace("3,\"exp\":7", "3,\"exp\":90"));
    }

    @Test
    void aWorkbooksNameFollowsItsSliderAndARelativeOneIsNotGuessed() {
        assertThat(table(with(BOOK, "SUM(XP.Curve) + Growth"), "Sheet1!B2=1")
                        .cell(0, 0)
                        .number())
                .hasValue(1501);
        assertThat(table(with(BOOK, "Above")).error()).contains("`Above`; ");
        assertThat(table(with(BOOK, "XP.Curve + 1")).error()).contains("this is a range of cells");
    }
}
