package levelwright.workbook;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A reference as a formula writes it, such as {@code 'Base stats'!$B2:C9} or {@code A:A}.
 *
 * @param prefix what stands before the cells, with its exclamation mark; empty for the formula's own sheet
 */
public record Reference(String prefix, Corner first, Corner last) {
    /** Stands in place of cells that were removed. */
    public static final String GONE = "#REF!";

    static final String PREFIX =
            "(?:'(?:[^']++|'')++'|(?:\\[[^\\[\\]]*+\\])?[\\w.\\P{ASCII}]*+(?::[\\w.\\P{ASCII}]++)?)!";
    private static final String COLUMN = "\\$?[A-Za-z]{1,3}";
    private static final String ROW = "\\$?\\d{1,7}";

    static final Pattern PATTERN =
            Pattern.compile("(" + PREFIX + ")?(?:(" + COLUMN + ")(" + ROW + ")(?::(" + COLUMN + ")(" + ROW + "))?|("
                    + COLUMN + "):(" + COLUMN + ")|(" + ROW + "):(" + ROW + "))(?![\\w.(\\[!\\P{ASCII}])");

    private static final Pattern BARE_NAME =
            Pattern.compile("(?![A-Za-z]{1,3}\\d+$|(?i:R\\d*C?\\d*|C\\d*)$)[\\p{L}_][\\p{L}\\d_.]*");

    /** A row or a column from 0, or −1 where the reference takes them all. A fixed one has a dollar sign. */
    public record Coordinate(int index, boolean fixed) {
        private static final Coordinate ALL = new Coordinate(-1, true);

        private static Coordinate of(@Nullable String text) {
            if (text == null) {
                return ALL;
            }
            boolean fixed = text.charAt(0) == '$';
            String bare = fixed ? text.substring(1) : text;
            return new Coordinate(
                    Character.isDigit(bare.charAt(0)) ? Integer.parseInt(bare) - 1 : CellAddress.columnOf(bare), fixed);
        }

        private Coordinate plus(int step, int size) {
            return fixed ? this : new Coordinate(Math.floorMod(index + step, size), false);
        }

        private String relativeTo(int own) {
            return fixed ? "$" + index : Integer.toString(index - own);
        }
    }

    public record Corner(Coordinate row, Coordinate column) {
        private static Corner of(Matcher match, int rowGroup, int columnGroup) {
            return new Corner(Coordinate.of(match.group(rowGroup)), Coordinate.of(match.group(columnGroup)));
        }

        /** {@code $B2} and the like, from a word of capitals, digits and dollar signs. Null if it is no cell. */
        static @Nullable Corner ofPlainCell(String word) {
            int letters = word.startsWith("$") ? 1 : 0;
            int at = letters;
            int column = 0;
            for (; at < word.length() && at < letters + 3 && word.charAt(at) >= 'A'; at++) {
                column = column * 26 + word.charAt(at) - 'A' + 1;
            }
            boolean fixedRow = word.startsWith("$", at);
            int digits = at + (fixedRow ? 1 : 0);
            int row = 0;
            for (at = digits; at < word.length() && at < digits + 7 && Character.isDigit(word.charAt(at)); at++) {
                row = row * 10 + word.charAt(at) - '0';
            }
            Corner corner = new Corner(new Coordinate(row - 1, fixedRow), new Coordinate(column - 1, letters > 0));
            return at == word.length() && row > 0 && column > 0 && corner.isOnSheet() ? corner : null;
        }

        private Corner plus(int rows, int columns) {
            return new Corner(row.plus(rows, CellArea.MAX_ROWS), column.plus(columns, CellArea.MAX_COLUMNS));
        }

        private Corner at(CellAddress cell) {
            return new Corner(
                    row.index < 0 ? row : new Coordinate(cell.row(), row.fixed),
                    column.index < 0 ? column : new Coordinate(cell.column(), column.fixed));
        }

        private String text() {
            return (column.index < 0 ? "" : (column.fixed ? "$" : "") + CellAddress.letters(column.index))
                    + (row.index < 0 ? "" : (row.fixed ? "$" : "") + (row.index + 1));
        }

        private String relativeTo(CellAddress own) {
            return row.relativeTo(own.row()) + "," + column.relativeTo(own.column());
        }

        private boolean isOnSheet() {
            return row.index < CellArea.MAX_ROWS && column.index < CellArea.MAX_COLUMNS;
        }
    }

    public static Optional<Reference> parse(String text) {
        Matcher matcher = PATTERN.matcher(text.strip());
        return matcher.matches() ? of(matcher) : Optional.empty();
    }

    /** Empty for a name that only looks like a cell, such as {@code XYZ1} or {@code A0}. */
    static Optional<Reference> of(Matcher match) {
        // The groups hold a cell and perhaps a second, or else two whole columns, or else two whole rows.
        Corner first = match.start(2) >= 0 ? Corner.of(match, 3, 2) : Corner.of(match, 8, 6);
        Corner last = match.start(2) < 0 ? Corner.of(match, 9, 7) : match.start(4) < 0 ? first : Corner.of(match, 5, 4);
        boolean rowZero = match.start(6) < 0 && Math.min(first.row.index, last.row.index) < 0;
        return first.isOnSheet() && last.isOnSheet() && !rowZero
                ? Optional.of(new Reference(Objects.requireNonNullElse(match.group(1), ""), first, last))
                : Optional.empty();
    }

    /** The sheet's name without its quotes; "First:Last" for a run of sheets. */
    public String sheetName() {
        return sheetOf(prefix);
    }

    /** A sheet's name, in quotes if a formula needs them. */
    public static String quoted(String sheet) {
        return BARE_NAME.matcher(sheet).matches() ? sheet : "'" + sheet.replace("'", "''") + "'";
    }

    /** What stands before the exclamation mark of a reference or a name, without its quotes. */
    public static String sheetOf(String text) {
        String name = text.substring(0, Math.max(0, text.lastIndexOf('!'))).strip();
        boolean quoted = name.length() > 1 && name.startsWith("'") && name.endsWith("'");
        return quoted ? name.substring(1, name.length() - 1).replace("''", "'") : name;
    }

    /** Whether it points into another file. */
    public boolean isExternal() {
        return prefix.indexOf('[') >= 0;
    }

    /** Whether it stays the same when its formula is copied. */
    public boolean isFixed() {
        return first.row.fixed && first.column.fixed && last.row.fixed && last.column.fixed;
    }

    public CellArea on(int sheet) {
        int lastRow = last.row.index < 0 ? CellArea.MAX_ROWS - 1 : last.row.index;
        int lastColumn = last.column.index < 0 ? CellArea.MAX_COLUMNS - 1 : last.column.index;
        CellAddress start = new CellAddress(sheet, Math.max(0, first.row.index), Math.max(0, first.column.index));
        return CellArea.between(start, new CellAddress(sheet, lastRow, lastColumn));
    }

    /** What it becomes once its formula is copied this far down and to the right. */
    public Reference plus(int rows, int columns) {
        return new Reference(prefix, first.plus(rows, columns), last.plus(rows, columns));
    }

    /** Its text once its formula is copied this far down and to the right. */
    String copied(int rows, int columns) {
        return text(prefix, first.plus(rows, columns), last.plus(rows, columns));
    }

    /** Its text for other cells, with its dollar signs. Whole rows and columns stay whole. */
    public String movedTo(String newPrefix, CellArea area) {
        return text(newPrefix, first.at(area.first()), last.at(area.last()));
    }

    /** The same for cells of a later version of the workbook, with the sheet's new name if it has one. */
    public String movedTo(CellArea area, Workbook later) {
        boolean sameName = prefix.isEmpty() || later.sheetIndex(sheetName()) >= 0;
        return movedTo(sameName ? prefix : later.sheet(area.sheet()).prefix(), area);
    }

    private String text(String start, Corner from, Corner to) {
        boolean oneCell = first.equals(last) && first.row.index >= 0 && first.column.index >= 0;
        return start + from.text() + (oneCell ? "" : ":" + to.text());
    }

    /** A text that is the same for this reference in every copy of its formula. */
    String relativeTo(CellAddress own) {
        return prefix + "[" + first.relativeTo(own) + (first.equals(last) ? "" : ":" + last.relativeTo(own)) + "]";
    }
}
