package levelwright.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.core.ProgressMonitor;
import levelwright.workbook.io.WorkbookFile;
import levelwright.workbook.versions.CellMoves;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sheet has a header, and then a row for each name. */
class CellMovesTest {
    @ParameterizedTest
    @CsvSource({
        "Rat Bat Ant, Ant Bat Rat, B2, B4",
        "Rat Bat Ant, Ant Bat Rat, B3, B3",
        "Rat Bat Ant, Ant Bat Rat, B4, B2",
        "Rat Bat Ant Orc, Ant Bat Imp Orc Rat, B2, B6",
        "Rat Bat Ant Orc, Ant Bat Orc Rat, B2:B5, B2:B5",
        "Rat Bat Ant Orc, Ant Bat Orc Rat, B3:B4, B2:B3",
        "Rat Bat Ant Orc, Ant Bat Orc Rat, B2:B3, gone",
        "Rat Bat Ant, Ant Bat Orc, B2, gone",
        "Rat Bat Ant, Rat Cat Ant, B3, B3",
        "Rat Bat Ant, Rat Imp Bat Ant, B2:B3, B2:B4"
    })
    void cellsFollowTheirRowsAndNeverLandOnOthers(String before, String after, String cells, String expected) {
        CellMoves moves = new CellMoves(workbook(before), workbook(after));
        assertThat(moves.of(CellArea.parse(0, cells).orElseThrow())
                        .map(CellArea::a1)
                        .orElse("gone"))
                .isEqualTo(expected);
    }

    private static Workbook workbook(String names) {
        String[] rows = ("Name|HP " + names.replace(" ", "|5 ") + "|5").split(" ", -1);
        return WorkbookFile.read(new TestWorkbook().rows("A1", rows).bytes(), ProgressMonitor.NONE);
    }
}
