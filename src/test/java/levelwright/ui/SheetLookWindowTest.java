package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.ui.grid.CellSelection;
import levelwright.workbook.TestWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A sheet in the window: its own look, and numbers that are dragged where they stand. */
class SheetLookWindowTest extends WindowFixture {
    /** Eighty waves under headers in row 2, saved while scrolled to row 40. Column C and row 43 are hidden. */
    @BeforeEach
    void openTheWaves() {
        TestWorkbook book = new TestWorkbook().rows("A1", "Bonus|2", "Wave|HP|Secret|Total");
        for (int row = 3; row <= 82; row++) {
            book.rows("A" + row, row - 2 + "|" + 10 * row + "|7|=B" + row + "*$B$1");
        }
        Sheet sheet = book.cell("A1").getSheet();
        CellStyle yellow = sheet.getWorkbook().createCellStyle();
        yellow.setFillForegroundColor(IndexedColors.YELLOW.getIndex());
        yellow.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        book.cell("B2").setCellStyle(yellow);
        sheet.setColumnHidden(2, true);
        sheet.getRow(42).setZeroHeight(true);
        ((XSSFSheet) sheet)
                .getCTWorksheet()
                .getSheetViews()
                .getSheetViewArray(0)
                .setTopLeftCell("A40");
        Path file = book.write(folder.resolve("waves.xlsx"));
        interact(() -> window.dropHandler().open(file));
        sees("80 formulas");
        waitForTheSliders();
    }

    private void select(Position anchor, Position focus) {
        interact(() -> {
            grid().requestFocus();
            grid().select(new CellSelection(anchor, focus), true);
        });
    }

    private Bounds bounds(int row, int column) {
        return fx(() -> grid().boundsOf(new Position(row, column)));
    }

    @Test
    void itOpensWhereItWasSavedUnderItsHeadersAndTheKeysPassOverHiddenCells() {
        eventually(
                () -> assertThat(bounds(39, 1).getMinY()).isEqualTo(bounds(1, 1).getMaxY()));
        Bounds header = bounds(1, 1);
        assertThat(fx(() -> grid().snapshot(null, null).getPixelReader().getArgb((int) header.getMaxX() - 3, (int)
                        header.getCenterY())))
                .isEqualTo(0xFFFFFF00);

        select(new Position(41, 1), new Position(41, 1));
        push(KeyCode.DOWN).push(KeyCode.RIGHT);
        sees("D44");

        interact(() -> document().viewModel().select(new CellReference("Sheet1", 43, "C")));
        eventually(() -> assertThat(bounds(42, 2).getHeight()).isPositive());
    }

    @Test
    void aTypedNumberIsDraggedOrSteppedInItsCellAsOneUndoStep() {
        // The cells may still move while a new tab is laid out.
        eventually(() -> {
            moveTo(placeOf("41", "B"));
            Node grip = lookup(".number-grip").query();
            assertThat(fx(() -> grip.isVisible()
                            && grid().boundsOf(new Position(40, 1)).contains(grip.getBoundsInParent())))
                    .isTrue();
            drag(".number-grip").moveBy(6, 0).moveBy(4, 0).drop();
            assertThat(fx(() -> document().nextUndo())).isPresent();
        });
        // 410 has a slider from 10 to 1,000 in steps of 10, which 200 pixels cover.
        showsCell("41", "D", "920");

        push(KeyCode.ALT, KeyCode.DOWN);
        showsCell("41", "B", "450");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        showsCell("41", "B", "460");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        showsCell("41", "B", "410");
        assertThat(fx(() -> document().nextUndo())).isEmpty();
    }

    @Test
    void oneSliderScalesTheTypedNumbersInSightFromWhereTheyStarted() {
        select(new Position(40, 1), new Position(43, 3));
        sees("Scale 3 typed numbers, rounded");
        Slider slider = lookup("#slider-block-scale").query();

        interact(() -> slider.setValue(-100));
        showsCell("41", "B", "0");
        interact(() -> slider.setValue(15));
        showsCell("41", "B", "472");
        showsCell("44", "D", "1012");
        showsCell("43", "B", "430");
        showsCell("41", "C", "7");
    }

    @Test
    void eachSheetOpensAtItsSavedZoomWithinWhatCanBeRead() {
        TestWorkbook book = new TestWorkbook().rows("A1", "Small|1|=B1*2");
        book.cell("A1").getSheet().setZoom(40);
        book.sheet("Large").rows("A1", "Large|2").cell("A1").getSheet().setZoom(200);
        Path file = book.write(folder.resolve("zoomed.xlsx"));
        interact(() -> window.dropHandler().open(file));
        eventually(() -> assertThat(fx(() -> grid().viewport().zoom())).isEqualTo(0.75));

        interact(() -> document().viewModel().select(new CellReference("Large", 1, "B")));
        eventually(() -> assertThat(fx(() -> grid().viewport().zoom())).isEqualTo(1));
    }
}
