package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;

/**
 * The rows of a spreadsheet that hold anything.
 *
 * @param commaSeparated it came as comma-separated text, where a comma is seldom the decimal mark
 * @param hidden the workbook hides it
 * @param notes what the designer must be told about how the file was read
 */
public record Sheet(
        String name,
        List<SheetRow> lines,
        boolean commaSeparated,
        boolean hidden,
        List<String> notes,
        Set<Option> options) {
    /** How the note on rows of totals starts, so that the command line can add its option for keeping them. */
    public static final String TOTALS_NOTE = "Left out, as a total of other rows: ";

    static final int MOST_ABOVE_HEADER = 50;

    /** The designer's changes to how a table is read. */
    public enum Option {
        KEEP_TOTALS,
        SKIP_HIDDEN_ROWS,
        /** A chance of 25 means 25%. */
        CHANCES_IN_PERCENT
    }

    public enum Kind {
        TEXT,
        /** A workbook's own number, whose decimal mark is certain. One that is shown as a percentage ends in %. */
        NUMBER,
        DATE,
        /** A workbook's time, as hours, minutes and seconds: 38:00:00. */
        DURATION,
        /** An error such as #DIV/0!, or a formula that has no result. */
        ERROR
    }

    public record SheetCell(String text, Kind kind) {
        static final SheetCell EMPTY = new SheetCell("", Kind.TEXT);

        private static final Pattern NUMERIC = Pattern.compile("[-+−－]?[.,]?\\p{Nd}.*|[½⅓¼⅙⅛]");

        /** Without the spaces of any kind that surround it. */
        static SheetCell of(String text, Kind kind) {
            int start = 0;
            int end = text.length();
            while (start < end && isSpace(text.charAt(start))) {
                start++;
            }
            while (end > start && isSpace(text.charAt(end - 1))) {
                end--;
            }
            return start == end ? EMPTY : new SheetCell(text.substring(start, end), kind);
        }

        /** Whether it seems meant as a number, even one that cannot be read. */
        boolean startsAsNumber() {
            return NUMERIC.matcher(text).matches();
        }

        /** Refuses a cell that holds no value, only an error. */
        SheetCell requireValue() {
            if (kind == Kind.ERROR) {
                throw new BadInputException(
                        text.startsWith("=")
                                ? "the formula " + Names.quote(text)
                                        + " has no saved result, and cannot be calculated here; open the workbook in your spreadsheet and save it again"
                                : "the cell holds the error " + Names.quote(text)
                                        + "; mend its formula in your spreadsheet");
            }
            return this;
        }

        /** Without the apostrophe by which an export keeps a spreadsheet from running it. */
        String unguarded() {
            return text.replaceFirst("^'(?=[-=+@])", "");
        }

        private static boolean isSpace(char character) {
            return Character.isWhitespace(character)
                    || Character.isSpaceChar(character)
                    || character == '\uFEFF'
                    || character == '\u200B'
                    || character == '\u001A';
        }
    }

    /** A row, with the number that a spreadsheet shows beside it. It ends with its last filled cell. */
    public record SheetRow(int number, List<SheetCell> entries, boolean hidden) {
        public SheetCell get(int column) {
            return column < entries.size() ? entries.get(column) : SheetCell.EMPTY;
        }

        long filledCells() {
            return entries.stream().filter(cell -> !cell.text().isEmpty()).count();
        }

        /** A date does not count. */
        boolean hasNumber() {
            return entries.stream().anyMatch(cell -> cell.startsAsNumber() && !SheetNumbers.isDate(cell));
        }

        public String cell(int column) {
            return "cell " + letter(column) + number;
        }
    }

    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    public Sheet with(Set<Option> chosen) {
        return new Sheet(name, lines, commaSeparated, hidden, notes, Set.copyOf(chosen));
    }

    /** Its first rows, which are enough to guess what it is for. */
    public Sheet start() {
        return new Sheet(
                name,
                lines.subList(0, Math.min(lines.size(), 2 * MOST_ABOVE_HEADER)),
                commaSeparated,
                hidden,
                notes,
                options);
    }

    Sheet withNotes(List<String> added) {
        return new Sheet(
                name,
                lines,
                commaSeparated,
                hidden,
                Stream.concat(notes.stream(), added.stream()).toList(),
                options);
    }

    /** The sheets that an import chooses among by itself: the visible ones, unless there are none. */
    public static List<Sheet> visible(List<Sheet> sheets) {
        List<Sheet> visible = sheets.stream().filter(sheet -> !sheet.hidden()).toList();
        return visible.isEmpty() ? sheets : visible;
    }

    /** The first visible sheet that has a number beside another cell, which passes over a cover or a page of notes. */
    public static Sheet firstTable(List<Sheet> sheets) {
        List<Sheet> visible = visible(sheets);
        return visible.stream()
                .filter(sheet -> sheet.lines().stream().anyMatch(row -> row.filledCells() > 1 && row.hasNumber()))
                .findFirst()
                .orElse(visible.get(0));
    }

    /** A column's header, or "Column B" if it has none. */
    public String title(int header, int column) {
        return heading(header, column).isEmpty() ? "Column " + letter(column) : heading(header, column);
    }

    public int width() {
        return lines.stream().mapToInt(line -> line.entries().size()).max().orElse(0);
    }

    /** The lines under a header, which is given by its index among them; −1 for none. */
    public List<SheetRow> under(int header) {
        return lines.subList(header + 1, lines.size());
    }

    /** Empty if the column has none, or there is no header. */
    public String heading(int header, int column) {
        return header < 0 ? "" : lines.get(header).get(column).text();
    }

    /**
     * Refuses a line that runs past its header, because an unquoted comma in a name or a number shifts every cell after it.
     *
     * @param used the columns that are read, which need no heading
     */
    void checkFit(int header, SheetRow line, IntPredicate used) {
        int last = line.entries().size() - 1;
        if (commaSeparated && header >= 0 && last >= lines.get(header).entries().size() && !used.test(last)) {
            throw new BadInputException(line.cell(last)
                    + ": the row has more cells than the header; put quotes round text or numbers that hold a comma");
        }
    }

    /** Gathers rows, and stops at the limits. */
    static final class Builder {

        private final List<SheetRow> lines = new ArrayList<>();
        private long cells;
        private long characters;

        void add(int number, List<SheetCell> entries, boolean hidden) {
            int width = entries.size();
            while (width > 0 && entries.get(width - 1).text().isEmpty()) {
                width--;
            }
            cells += width;
            characters +=
                    entries.stream().mapToInt(entry -> entry.text().length()).sum();
            if (width > 0) {
                lines.add(new SheetRow(number, List.copyOf(entries.subList(0, width)), hidden));
            }
            if (cells > Limits.TABLE_CELLS
                    || characters > Limits.FILE_BYTES
                    || lines.size() > Limits.LIST_ENTRIES + MOST_ABOVE_HEADER) {
                throw new BadInputException(Numbers.fill(
                        "row {}: the table is past the limit of {} rows, {} cells or 16 MB of text",
                        number,
                        Limits.LIST_ENTRIES,
                        Limits.TABLE_CELLS));
            }
        }

        Sheet build(String name, boolean commaSeparated, boolean hidden) {
            return new Sheet(name, List.copyOf(lines), commaSeparated, hidden, List.of(), Set.of());
        }
    }
}
