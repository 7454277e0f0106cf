package levelwright.rulesets.workbook;

import static java.util.stream.Collectors.joining;
import static levelwright.ruleset.capability.SheetEditing.RowChange.DELETE;
import static levelwright.ruleset.capability.SheetEditing.RowChange.INSERT_ABOVE;
import static levelwright.ruleset.capability.SheetEditing.RowChange.INSERT_BELOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.bench.RandomEdits;
import levelwright.bench.WorkbookEditCheck;
import levelwright.bench.XlsxParts;
import levelwright.bench.XlsxPlaces;
import levelwright.bench.XlsxRules;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What adding and deleting rows does to the parts of the file that goes back. */
class RowsInTheFileTest {
    private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

    /** A header in row 1, and five foes whose XP is one shared formula. */
    private static final String ROWS =
            "<row r='1'><c r='A1' t='inlineStr'><is><t>HP</t></is></c><c r='B1' t='inlineStr'><is><t>XP</t></is></c></row>"
                    + "<row r='2' spans='1:2'><c r='A2'><v>2</v></c><c r='B2'><f t='shared' ref='B2:B6' si='0'>A2*$A$6</f><v>12</v></c></row>"
                            .replace("'1:2'", "\"1:2\"")
                    + IntStream.rangeClosed(3, 6)
                            .mapToObj(row ->
                                    "<row r='#' ht='2#' customHeight='1'><c r='A#' s='#'><v>#</v></c><c r='B#'><f t='shared' si='0'/><v>"
                                                    .replace("#", "" + row)
                                            + 6 * row + "</v></c></row>")
                            .collect(joining());

    private static final String TABLE =
            "<table xmlns='" + MAIN + "' id='1' name='Foes' displayName='Foes' ref='A1:B6'><autoFilter ref='A1:B6'/>"
                    + "<tableColumns count='2'><tableColumn id='1' name='HP'/><tableColumn id='2' name='XP'/></tableColumns></table>";
    private static final String CHART =
            "<c:chartSpace xmlns:c='http://schemas.openxmlformats.org/drawingml/2006/chart'><c:chart><c:plotArea><c:lineChart><c:grouping val='standard'/>"
                    + "<c:ser><c:idx val='0'/><c:order val='0'/><c:val><c:numRef><c:f>Sheet1!$B$2:$B$6</c:f></c:numRef></c:val></c:ser><c:axId val='1'/><c:axId val='2'/></c:lineChart></c:plotArea></c:chart></c:chartSpace>";
    private static final Map<String, String> EMPTY = TestWorkbook.parts(new TestWorkbook()
            .name("Last", "Sheet1!$A$6")
            .name("Above", "Sheet1!A1048576")
            .bytes());

    /** {@code related} has, in turn, the type of a part that the sheet points to, and its text. */
    private static byte[] file(String before, String after, String... related) {
        Map<String, String> parts = new LinkedHashMap<>(EMPTY);
        parts.put(
                "xl/worksheets/sheet1.xml",
                "<worksheet xmlns='" + MAIN + "'><dimension ref=\"A1:B6\"/>" + before + "<sheetData>" + ROWS
                        + "</sheetData>" + after + "</worksheet>");
        parts.put("xl/charts/chart1.xml", CHART);
        StringBuilder links = new StringBuilder();
        for (int at = 0; at < related.length; at += 2) {
            parts.put("xl/" + related[at] + ".xml", related[at + 1]);
            links.append("<Relationship Id='r" + at + "' Type='a/" + related[at] + "' Target='../" + related[at]
                    + ".xml'/>");
        }
        parts.put("xl/worksheets/_rels/sheet1.xml.rels", "<Relationships>" + links + "</Relationships>");
        return TestWorkbook.archive(parts);
    }

    private static String sheet(EditedBook book) {
        return book.part("worksheets/sheet1").replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            INSERT_BELOW | 3 | <mergeCells count='1'><mergeCell ref='C3:C4'/></mergeCells> | <mergeCells count='1'><mergeCell ref='C3:C5'/></mergeCells>
            DUPLICATE    | 3 | <mergeCells count='1'><mergeCell ref='C3:D3'/></mergeCells> | <mergeCells count='2'><mergeCell ref='C3:D3'/><mergeCell ref='C4:D4'/></mergeCells>
            DELETE       | 3 | <mergeCells count='1'><mergeCell ref='C3:C4'/></mergeCells> | ""
            INSERT_BELOW | 6 | <conditionalFormatting sqref='B2:B6'><cfRule><formula>A2&gt;$A$6</formula></cfRule></conditionalFormatting> | <conditionalFormatting sqref='B2:B7'><cfRule><formula>A2&gt;$A$6</formula></cfRule></conditionalFormatting>
            DELETE       | 2 | <conditionalFormatting sqref='B2:B6'><cfRule><formula>A2=$A$6</formula></cfRule></conditionalFormatting> | <conditionalFormatting sqref='B2:B5'><cfRule><formula>A2=$A$5</formula></cfRule></conditionalFormatting>
            DELETE       | 2 | <conditionalFormatting sqref='B3:B6'><cfRule><formula>B3=B2</formula></cfRule></conditionalFormatting> | <conditionalFormatting sqref='B2:B5'><cfRule><formula>B2=B1</formula></cfRule></conditionalFormatting>
            INSERT_ABOVE | 2 | <dataValidations count='1'><dataValidation sqref='A2 A5'><formula1>$D$3:$D$4</formula1></dataValidation></dataValidations> | <dataValidations count='1'><dataValidation sqref='A2:A3 A6'><formula1>$D$4:$D$5</formula1></dataValidation></dataValidations>
            DELETE       | 4 | <extLst><ext uri='u' xmlns:x='x'><x:dataValidations count='1'><x:dataValidation><x:formula1><x:f>$D$5</x:f></x:formula1><x:sqref>A5</x:sqref></x:dataValidation></x:dataValidations></ext></extLst> | <extLst><ext uri='u' xmlns:x='x'><x:dataValidations count='1'><x:dataValidation><x:formula1><x:f>$D$4</x:f></x:formula1><x:sqref>A4</x:sqref></x:dataValidation></x:dataValidations></ext></extLst>
            DELETE       | 4 | <extLst><ext uri='u' xmlns:x='x'><x:sparklineGroups><x:sparklineGroup><x:sparklines><x:sparkline><x:f>Sheet1!A4:B4</x:f><x:sqref>C4</x:sqref></x:sparkline></x:sparklines></x:sparklineGroup></x:sparklineGroups></ext></extLst> | ""
            DELETE       | 3 | <hyperlinks><hyperlink ref='A3'/><hyperlink ref='A4'/></hyperlinks><rowBreaks count='1'><brk id='5'/></rowBreaks> | <hyperlinks><hyperlink ref='A3'/></hyperlinks><rowBreaks count='1'><brk id='4'/></rowBreaks>
            """)
    void whatLiesOnTheRowsFollowsThem(SheetEditing.RowChange change, int row, String before, String after) {
        assertThat(sheet(EditedBook.of(file("", before)).rows(change, row)))
                .endsWith("</sheetData>" + after + "</worksheet>");
    }

    @Test
    void aNewRowHasTheLookOfItsModelAndTheOthersKeepTheirs() {
        EditedBook book = EditedBook.of(file(
                        "<sheetViews><sheetView workbookViewId='0'><pane ySplit='4' topLeftCell='A5' state='frozen'/></sheetView></sheetViews>",
                        ""))
                .rows(INSERT_BELOW, 3);

        assertThat(sheet(book))
                .contains(
                        "<dimension ref='A1:B7'/>",
                        "<pane ySplit='5' topLeftCell='A6'",
                        "<row r='4' ht='23' customHeight='1'><c r='A4' s='3'/></row>",
                        "<row r='5' ht='24' customHeight='1'><c r='A5' s='4'><v>4</v></c><c r='B5'><f>A5*$A$7</f><v>24</v></c></row>");
        assertThat(book.part("workbook")).contains(">Sheet1!$A$7<", ">Sheet1!A1048576<");
        assertThat(book.part("charts/chart1")).isEqualTo(CHART.replace("$B$6", "$B$7"));
        assertThat(book.part("styles")).isEqualTo(EMPTY.get("xl/styles.xml"));
    }

    @Test
    void aCellTypedBesideTheDataHasTheStyleOfItsColumn() {
        EditedBook book = EditedBook.of(file("<cols><col min='3' max='4' style='9'/></cols>", ""))
                .type("C2", "1")
                .type("D9", "2");

        assertThat(sheet(book))
                .contains(
                        "<row r='2'>", "<c r='C2' s='9'><v>1</v></c>", "<c r='D9' s='9'>", "<dimension ref='A1:D9'/>");
    }

    @Test
    void aTableTakesInARowAtItsEndWithItsFormulasAndItsChart() {
        EditedBook book = EditedBook.of(file("", "", "table", TABLE))
                .rows(INSERT_BELOW, 6)
                .type("A7", "10");

        assertThat(book.shown("B7")).isEqualTo("60");
        assertThat(book.part("table").replace('"', '\'')).isEqualTo(TABLE.replace("B6", "B7"));
        assertThat(book.part("charts/chart1")).contains("$B$2:$B$7");
        assertThatThrownBy(() -> book.rows(DELETE, 1)).hasMessageContaining("`Foes` in A1:B7 would lose its header");
        assertThatThrownBy(() -> book.rows(DELETE, 2, 3, 4, 5, 6, 7)).hasMessageContaining("no rows left");
    }

    @Test
    void drawingsCommentsAndPivotTablesMoveWithTheirRows() {
        String anchor = "<twoCellAnchor><from><row>1</row></from><to><row>8</row></to></twoCellAnchor>";
        EditedBook book = EditedBook.of(file(
                "",
                "",
                "drawing",
                anchor + anchor.replace("<twoCellAnchor", "<twoCellAnchor editAs='oneCell'"),
                "comments",
                "<commentList><comment ref=\"A3\"/><comment ref=\"A5\"/></commentList>",
                "vmlDrawing",
                "<v:shape><x:Row>2</x:Row></v:shape><v:shape><x:Anchor>1, 0, 3, 0, 2, 0, 7, 0</x:Anchor><x:Row>4</x:Row></v:shape>",
                "pivotTable",
                "<location ref=\"F8:G12\"/>"));
        EditedBook edited = book.rows(DELETE, 3);

        assertThat(edited.part("drawing")).containsSubsequence("<row>1<", "<row>7<", "<row>1<", "<row>8<");
        assertThat(edited.part("comments")).isEqualTo("<commentList><comment ref=\"A4\"/></commentList>");
        assertThat(edited.part("vmlDrawing"))
                .isEqualTo("<v:shape><x:Anchor>1, 0, 2, 0, 2, 0, 6, 0</x:Anchor><x:Row>3</x:Row></v:shape>");
        assertThat(edited.part("pivotTable")).contains("F7:G11");
        assertThatThrownBy(() -> book.rows(INSERT_ABOVE, 9)).hasMessageContaining("pivot table in F8:G12");
    }

    @Test
    void whatCannotBeMovedIsNamed() {
        String rule =
                "<conditionalFormatting sqref='B2:B6'><cfRule><formula>D22</formula></cfRule></conditionalFormatting>";

        assertThatThrownBy(() -> EditedBook.of(file("", rule)).rows(DELETE, 4))
                .hasMessageContaining("conditional format on Sheet1!B2:B6");
        assertThatThrownBy(() -> EditedBook.of(file("", "<scenarios><inputCells r='A2'/></scenarios>"))
                        .rows(DELETE, 4))
                .hasMessageContaining("what-if scenario");
        assertThatThrownBy(() ->
                        EditedBook.of(file("", "", "tableSingleCells", "<a/>")).rows(DELETE, 4))
                .hasMessageContaining("tableSingleCells");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void afterRandomEditsTheFileKeepsTheFormatsRulesAndAllIsOnItsCells(int seed) {
        byte[] file = file(
                "",
                "<mergeCells count='1'><mergeCell ref='D2:D5'/></mergeCells><dataValidations><dataValidation sqref='A2:A6'/></dataValidations>");
        RandomEdits edits = new RandomEdits(EditedBook.of(file).preset(), seed);
        IntStream.range(0, 10).forEach(edit -> edits.edit());

        assertThat(WorkbookEditCheck.problems(file, edits)).isEmpty();
    }

    @Test
    void theCheckerSeesABrokenRuleAndAMisplacedMerge() {
        XlsxParts before = new XlsxParts(file("", "<mergeCells><mergeCell ref='D2:D5'/></mergeCells>"));
        XlsxParts after = new XlsxParts(file(
                "", "<mergeCells><mergeCell ref='D2:D3'/><mergeCell ref='D3:D5'/></mergeCells><dataValidations/>"));

        assertThat(XlsxRules.brokenBy(before, after).toString())
                .contains("overlap", "Expected element 'dataValidation");
        assertThat(XlsxPlaces.misplaced(before, after, Map.of("Sheet1", List.of(0, 1, 2, 3, 4, 5)), Set.of()))
                .singleElement()
                .asString()
                .contains("merge at Sheet1!D2");
    }
}
