package levelwright.workbook.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Workbook;
import org.apache.commons.collections4.ListUtils;

/**
 * What stands in brackets after an Excel table's name, such as {@code [HP]}, {@code [@HP]} or {@code [[#Totals],[HP]:[XP]]}.
 *
 * @param rows keywords such as {@code #Totals}; none for the rows of data
 * @param columns none, one, or the first and the last. An apostrophe in them keeps the next character plain
 */
record TablePart(List<String> rows, List<String> columns) {
    private static final String OWN_ROW = "#This Row";
    private static final List<String> KEYWORDS = List.of("#All", "#Data", "#Headers", "#Totals", OWN_ROW);
    private static final Pattern ITEM = Pattern.compile("(?s)\\[((?:'.|[^\\[\\]'])++)]");

    static TablePart parse(String brackets) {
        List<String> rows = new ArrayList<>(brackets.startsWith("[@") ? List.of(OWN_ROW) : List.of());
        List<String> columns = new ArrayList<>();
        Matcher items = ITEM.matcher(rows.isEmpty() ? brackets : "[" + brackets.substring(2));
        while (items.find()) {
            Optional<String> keyword = Names.find(items.group(1), KEYWORDS, word -> word);
            (keyword.isPresent() ? rows : columns).add(keyword.orElse(items.group(1)));
        }
        return new TablePart(rows, columns);
    }

    boolean isOwnRow() {
        return rows.contains(OWN_ROW);
    }

    boolean fits(Workbook.NamedTable table) {
        return columns.size() <= 2 && columns.stream().allMatch(column -> position(table, column) >= 0);
    }

    private static int position(Workbook.NamedTable table, String column) {
        return ListUtils.indexOf(table.columns(), column.replaceAll("(?s)'(.)", "$1")::equalsIgnoreCase);
    }

    /** Empty if the table has no such rows. */
    Optional<CellArea> cells(Workbook.NamedTable table, int ownRow) {
        CellArea all = table.area();
        int firstData = all.firstRow() + table.headerRows();
        int lastData = all.lastRow() - table.totalsRows();
        boolean whole = rows.contains("#All");
        boolean data = whole || rows.isEmpty() || rows.contains("#Data");
        int first = whole || rows.contains("#Headers") ? all.firstRow() : data ? firstData : lastData + 1;
        int last = whole || rows.contains("#Totals") ? all.lastRow() : data ? lastData : firstData - 1;
        if (isOwnRow()) {
            first = Math.max(ownRow, firstData);
            last = Math.min(ownRow, lastData);
        }
        int left = columns.isEmpty() ? 0 : position(table, columns.get(0));
        int right = columns.isEmpty() ? all.width() - 1 : position(table, columns.get(columns.size() - 1));
        return first > last
                ? Optional.empty()
                : Optional.of(CellArea.between(
                        new CellAddress(all.sheet(), first, all.firstColumn() + left),
                        new CellAddress(all.sheet(), last, all.firstColumn() + right)));
    }

    String forFile() {
        List<String> items =
                new ArrayList<>(rows.stream().map(row -> "[" + row + "]").toList());
        if (!columns.isEmpty()) {
            items.add(columns.stream().map(column -> "[" + column + "]").collect(joining(":")));
        }
        return rows.size() + columns.size() == 1 ? items.get(0) : "[" + String.join(",", items) + "]";
    }
}
