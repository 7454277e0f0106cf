package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Numbers;

/**
 * The rows of a spreadsheet that hold anything.
 *
 * @param commaSeparated it came as comma-separated text, where a comma is seldom the decimal mark
 */
public record Sheet(String name, List<SheetRow> lines, boolean commaSeparated) {
    static final int MOST_ABOVE_HEADER = 50;

    public enum Kind {
        TEXT,
        /** A workbook's own number, whose decimal mark is certain. One that is shown as a percentage ends in %. */
        NUMBER,
        DATE
    }

    public record SheetCell(String text, Kind kind) {
        static final SheetCell EMPTY = new SheetCell("", Kind.TEXT);

        private static final Pattern NUMERIC = Pattern.compile("[-+−]?[.,]?\\d.*|[½⅓¼⅙⅛]");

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
    public record SheetRow(int number, List<SheetCell> entries) {
        public SheetCell get(int column) {
            return column < entries.size() ? entries.get(column) : SheetCell.EMPTY;
        }

        public String cell(int column) {
            return "cell " + letter(column) + number;
        }
    }

    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    public int width() {
        return lines.stream().mapToInt(line -> line.entries().size()).max().orElse(0);
    }

    /** The lines under a header, which is given by its index among them; −1 for none. */
    List<SheetRow> under(int header) {
        return lines.subList(header + 1, lines.size());
    }

    /** Empty if the column has none, or there is no header. */
    String heading(int header, int column) {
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

        void add(int number, List<SheetCell> entries) {
            int width = entries.size();
            while (width > 0 && entries.get(width - 1).text().isEmpty()) {
                width--;
            }
            cells += width;
            characters +=
                    entries.stream().mapToInt(entry -> entry.text().length()).sum();
            if (width > 0) {
                lines.add(new SheetRow(number, List.copyOf(entries.subList(0, width))));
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

        Sheet build(String name, boolean commaSeparated) {
            return new Sheet(name, List.copyOf(lines), commaSeparated);
        }
    }
}
