package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.files.data.TableFile;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table is imported from a workbook with the values that the workbook shows when it is opened. */
class WorkbookSheetsTest {
    @TempDir
    Path folder;

    private Sheet read(byte[] bytes) throws IOException {
        return TableFile.read(Files.write(folder.resolve("book"), bytes), Optional.empty())
                .sheets()
                .get(0);
    }

    private static List<String> rows(Sheet sheet) {
        return sheet.lines().stream()
                .map(row -> row.entries().stream().map(Sheet.Field::text).collect(joining("|")))
                .toList();
    }

    @Test
    void anOldXlsFileGivesItsValuesInTheirFormats() throws IOException {
        Sheet sheet = read(new TestWorkbook(new HSSFWorkbook())
                .rows("A1", "Rat|0.25|0.25|46024|=B1*8 → 2")
                .format("B1", "0%")
                .format("C1", "h:mm")
                .format("D1", "d-mmm")
                .bytes());
        assertThat(rows(sheet)).containsExactly("Rat|25%|6:00:00|2026-01-02|2");
    }

    @Test
    void theZerosThatAScriptSavedInAnXlsFileAreCalculated() throws IOException {
        assertThat(rows(read(new TestWorkbook(new HSSFWorkbook())
                        .rows("A1", "Rat|4|=B1*8")
                        .bytes())))
                .containsExactly("Rat|4|32");
    }

    @Test
    void onlyFormulasWithNoSavedResultAreCalculatedAndTheyAreNamed() throws IOException {
        Sheet sheet = read(new TestWorkbook()
                .rows("A1", "4|=A1*2 → 9|=INDIRECT(\"A1\")+B1")
                .bytes());
        assertThat(rows(sheet)).containsExactly("4|9|13");
        assertThat(sheet.notes()).singleElement().asString().endsWith("C1 is `13`");
    }

    @Test
    void aSpillThatWasNeverCalculatedFillsItsRows() throws IOException {
        assertThat(rows(read(new TestWorkbook()
                        .rows("A1", "a|=_xlfn.SEQUENCE(3)*10", "b", "c")
                        .spill("B1")
                        .bytes())))
                .containsExactly("a|10", "b|20", "c|30");
    }

    @Test
    void whatRestsOnAnUnknownCellIsRefusedWithTheCause() throws IOException {
        Sheet.SheetRow row = read(new TestWorkbook()
                        .rows("A1", "=NOSUCH(1)|=IFERROR(A1,0)+1")
                        .bytes())
                .lines()
                .get(0);
        assertThatThrownBy(row.get(1)::requireValue).hasMessageContainingAll("no saved result", "Sheet1!A1", "NOSUCH");
    }

    @Test
    void aWorkbookTooLargeToCalculateStillGivesItsOtherCells() throws IOException {
        Sheet.SheetRow row = read(TestWorkbook.withRows("<row><c><v>4</v></c><c><f>A1*2</f></c>"
                        + "<c><f t=\"array\" ref=\"C1:D1\">A1:B1*2</f></c><c><v>0</v></c></row>"
                        + "<row r=\"900000\"><c r=\"ZZ900000\"><v>1</v></c></row>"))
                .lines()
                .get(0);
        assertThat(row.get(0).requireValue().text()).isEqualTo("4");
        assertThatThrownBy(row.get(1)::requireValue).hasMessageContainingAll("no saved result", "limit");
        assertThatThrownBy(row.get(3)::requireValue).hasMessageContaining("no saved result");
    }

    @Test
    void rowsAndCellsOutOfOrderAreReadByTheirAddresses() throws IOException {
        assertThat(rows(read(TestWorkbook.withRows("<row r=\"2\"><c r=\"B2\"><v>4</v></c><c r=\"A2\"><v>3</v></c></row>"
                        + "<row r=\"1\"><c><v>1</v></c><c><v>2</v></c></row>"))))
                .containsExactly("1|2", "3|4");
    }

    @Test
    void aDateThatIsWrittenOutIsNeverANumber() throws IOException {
        Sheet sheet = read(
                TestWorkbook.withRows(
                        "<row><c t=\"d\"><v>2026-01-02</v></c><c t=\"d\"><v>04:30:00</v></c><c t=\"d\"><v>1850-01-02</v></c></row>"));
        assertThat(rows(sheet)).containsExactly("2026-01-02|04:30|1850-01-02");
    }
}
