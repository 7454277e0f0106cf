package levelwright.workbook.calc;

import java.util.stream.IntStream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Workbook;
import org.apache.poi.ss.usermodel.Table;
import org.apache.poi.ss.usermodel.TableStyleInfo;
import org.jspecify.annotations.Nullable;

/** An Excel table, as POI's parser asks for it. */
record PoiTable(Workbook.NamedTable table, String sheet) implements Table {
    @Override
    public int getStartColIndex() {
        return table.area().firstColumn();
    }

    @Override
    public int getStartRowIndex() {
        return table.area().firstRow();
    }

    @Override
    public int getEndColIndex() {
        return table.area().lastColumn();
    }

    @Override
    public int getEndRowIndex() {
        return table.area().lastRow();
    }

    @Override
    public String getName() {
        return table.name();
    }

    /** A formula puts an apostrophe before a bracket, a hash sign or an apostrophe in a column's name. */
    @Override
    public int findColumnIndex(String header) {
        String name = header.replaceAll("'(.)", "$1");
        return IntStream.range(0, table.columns().size())
                .filter(at -> table.columns().get(at).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public String getSheetName() {
        return sheet;
    }

    @Override
    public boolean isHasTotalsRow() {
        return table.totalsRows() > 0;
    }

    @Override
    public int getTotalsRowCount() {
        return table.totalsRows();
    }

    @Override
    public int getHeaderRowCount() {
        return table.headerRows();
    }

    @Override
    public @Nullable String getStyleName() {
        return null;
    }

    @Override
    public @Nullable TableStyleInfo getStyle() {
        return null;
    }

    @Override
    public boolean contains(org.apache.poi.ss.util.CellReference cell) {
        return sheet.equals(cell.getSheetName())
                && table.area().contains(new CellAddress(table.area().sheet(), cell.getRow(), cell.getCol()));
    }
}
