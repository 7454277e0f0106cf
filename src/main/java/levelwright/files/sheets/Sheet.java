package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;

/**
 * The rows of a spreadsheet that hold anything.
 *
 *
 * @param hidden the workbook hides it, or it is a lesser list of a data file
 * @param notes what the designer must be told about how the file was read
 */
public record Sheet(
        String name, List<SheetRow> lines, Origin origin, boolean hidden, List<String> notes, Set<Option> options) {
    static final int MAX_ABOVE_HEADER = 50;

    public enum Origin {
        /** Comma-separated text, where a comma is seldom the decimal mark. */
        COMMAS,
        /** Tab-separated text, as a spreadsheet's clipboard holds it. */
        TABS,
        /** A workbook, or text with another separator. */
        OTHER,
        /** A game's data file. The first line is the header, and no row is a title or a total. */
        RECORDS,
        /** Records that are whole files, or the items of inner lists. The first column is a key that was made for them. */
        GATHERED
    }

    /** How messages name a row's cells. */
    public interface Naming {
        Naming USUAL = (row, column) -> "cell " + letter(column) + row;
        Naming TRANSPOSED = (row, column) -> "cell " + letter(row - 1) + (column + 1);

        String cell(int row, int column);
    }

    /** The designer's changes to how a table is read. */
    public enum Option {
        KEEP_TOTALS,
        SKIP_HIDDEN_ROWS,
        /** A chance of 25 means 25%. */
        CHANCES_IN_PERCENT
    }

    /** Something that the designer must be told about how a table was read. */
    public record Note(String text, Topic topic) {
        /** A front end may add how to change what the note tells. */
        public enum Topic {
            TOTALS_LEFT_OUT,
            COLUMNS_LEFT_OUT,
            OTHER
        }

        public Note(String text) {
            this(text, Topic.OTHER);
        }
    }

    public enum Kind {
        TEXT,
        /** A workbook's own number, whose decimal mark is certain. One that is shown as a percentage ends in %. */
        NUMBER,
        /** A data file's own text, which is kept exactly and is never a number. */
        STRING,
        DATE,
        /** A workbook's time, as hours, minutes and seconds: 38:00:00. */
        DURATION,
        /** An error such as #DIV/0!, or a formula that has no result. */
        ERROR
    }

    /** {@code whyUnknown} is empty, except for a formula that has no result. */
    public record Field(String text, Kind kind, String whyUnknown) {
        public static final Field EMPTY = new Field("", Kind.TEXT);
        /** A field that a data file's entry lacks or sets to null. */
        public static final Field ABSENT = new Field("", Kind.STRING);

        private static final Pattern NUMERIC = Pattern.compile("[-+−－]?[.,]?\\p{Nd}.*|[½⅓¼⅙⅛]");

        public Field(String text, Kind kind) {
            this(text, kind, "");
        }

        /** Without the spaces of any kind that surround it. */
        static Field of(String text, Kind kind) {
            int start = 0;
            int end = text.length();
            while (start < end && isSpace(text.charAt(start))) {
                start++;
            }
            while (end > start && isSpace(text.charAt(end - 1))) {
                end--;
            }
            return start == end ? EMPTY : new Field(text.substring(start, end), kind);
        }

        /** Whether it seems meant as a number, even one that cannot be read. */
        boolean startsAsNumber() {
            return kind == Kind.NUMBER
                    || (kind != Kind.STRING && NUMERIC.matcher(text).matches());
        }

        /** Refuses a cell that holds no value, only an error. */
        Field requireValue() {
            if (!whyUnknown.isEmpty()) {
                throw new BadInputException("the formula " + Names.quote(text) + " has no saved result, and "
                        + whyUnknown + ". Open the workbook in your spreadsheet, and save it again");
            }
            if (kind == Kind.ERROR) {
                throw new BadInputException(
                        "the cell holds the error " + Names.quote(text) + "; mend its formula in your spreadsheet");
            }
            return this;
        }

        /** Without the apostrophe by which an export keeps a spreadsheet from running it. */
        String unguarded() {
            return kind == Kind.STRING || !text.startsWith("'") ? text : text.replaceFirst("^'(?=[-=+@])", "");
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
    public record SheetRow(int number, List<Field> entries, boolean hidden, Naming naming) {

        public Field get(int column) {
            return column < entries.size() ? entries.get(column) : Field.EMPTY;
        }

        boolean has(int column) {
            return !get(column).text().isEmpty();
        }

        long filledCells() {
            return entries.stream().filter(cell -> !cell.text().isEmpty()).count();
        }

        /** A date does not count. */
        boolean hasNumber() {
            return entries.stream().anyMatch(cell -> cell.startsAsNumber() && !SheetNumbers.isDate(cell));
        }

        /** Whether it has a number beside another cell, as no title has. */
        boolean isData() {
            return filledCells() > 1 && hasNumber();
        }

        public String cell(int column) {
            return naming.cell(number, column);
        }
    }

    public static String letter(int column) {
        return CellAddress.letters(column);
    }

    public Sheet with(Set<Option> chosen) {
        return new Sheet(name, lines, origin, hidden, notes, Set.copyOf(chosen));
    }

    boolean commaSeparated() {
        return origin == Origin.COMMAS;
    }

    public boolean isRecords() {
        return origin == Origin.RECORDS || isGathered();
    }

    public boolean isGathered() {
        return origin == Origin.GATHERED;
    }

    /** With its rows as columns, for a table whose entries run across. */
    public Sheet transposed() {
        int rows = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
        if ((long) rows * width() > Limits.TABLE_CELLS || isRecords()) {
            throw new BadInputException(
                    isRecords()
                            ? "rows and columns can be swapped only in a spreadsheet's table"
                            : "this table is too large to swap its rows and columns");
        }
        Builder transposed = new Builder(Naming.TRANSPOSED);
        for (int column = 0, width = width(); column < width; column++) {
            Field[] cells = new Field[rows];
            Arrays.fill(cells, Field.EMPTY);
            for (SheetRow line : lines) {
                cells[line.number() - 1] = line.get(column);
            }
            transposed.add(column + 1, List.of(cells), false);
        }
        return withLines(transposed.lines);
    }

    /** Only a block such as B2:F20, whose cells keep their addresses. Empty text means the whole sheet. */
    public Sheet block(String range) {
        if (range.isBlank()) {
            return this;
        }
        if (isRecords()) {
            throw new BadInputException("only a spreadsheet has blocks of cells");
        }
        CellArea area = CellArea.parse(0, range.replace(" ", ""))
                .filter(parsed -> range.contains(":"))
                .orElseThrow(() ->
                        new BadInputException(Names.quote(range) + " is not a block of cells; write it as B2:F20"));
        Builder block = new Builder(Naming.USUAL);
        for (SheetRow line : lines) {
            if (line.number() > area.firstRow() && line.number() <= area.lastRow() + 1) {
                List<Field> fields = IntStream.range(0, Math.min(line.entries().size(), area.lastColumn() + 1))
                        .mapToObj(column -> column < area.firstColumn() ? Field.EMPTY : line.get(column))
                        .toList();
                block.add(line.number(), fields, line.hidden());
            }
        }
        if (block.lines.isEmpty()) {
            throw new BadInputException("the block " + Names.quote(range) + " is empty");
        }
        return withLines(List.copyOf(block.lines));
    }

    public boolean isTransposed() {
        return !lines.isEmpty() && lines.get(0).naming().equals(Naming.TRANSPOSED);
    }

    public Sheet withLines(List<SheetRow> changed) {
        return new Sheet(name, changed, origin, hidden, notes, options);
    }

    /** Its first rows, which are enough to guess what it is for. */
    public Sheet start() {
        return withLines(lines.subList(0, Math.min(lines.size(), 2 * MAX_ABOVE_HEADER)));
    }

    public Sheet withHidden(boolean lesser) {
        return new Sheet(name, lines, origin, lesser, notes, options);
    }

    public Sheet withNotes(List<String> added) {
        return new Sheet(name, lines, origin, hidden, Lists.concat(notes, added), options);
    }

    /** The sheets that hold anything, or a refusal if none does. */
    public static List<Sheet> filled(List<Sheet> all) {
        List<Sheet> sheets =
                all.stream().filter(sheet -> !sheet.lines().isEmpty()).toList();
        if (sheets.isEmpty()) {
            throw new BadInputException("the table is empty");
        }
        return sheets;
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
                .filter(sheet -> sheet.lines().stream().anyMatch(SheetRow::isData))
                .findFirst()
                .orElse(visible.get(0));
    }

    public int width() {
        return lines.stream().mapToInt(line -> line.entries().size()).max().orElse(0);
    }

    public List<Integer> columns(IntPredicate chosen) {
        return IntStream.range(0, width()).filter(chosen).boxed().toList();
    }

    /** Whether one of these rows has a number in the column, or an error in place of one. */
    public static boolean hasNumbers(List<SheetRow> rows, int column) {
        return rows.stream()
                .map(row -> row.get(column))
                .anyMatch(cell -> cell.startsAsNumber() || cell.kind() == Kind.ERROR);
    }

    /** The first of the columns that passes the earliest test that any passes. */
    static Optional<Integer> firstColumn(List<Integer> columns, IntPredicate... tests) {
        return Stream.of(tests)
                .flatMap(test -> columns.stream().filter(test::test).limit(1))
                .findFirst();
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
        if (commaSeparated()
                && header >= 0
                && last >= lines.get(header).entries().size()
                && !used.test(last)) {
            throw new BadInputException(line.cell(last)
                    + ": the row has more cells than the header; put quotes round text or numbers that hold a comma");
        }
    }

    /** Gathers rows, and stops at the limits. */
    static final class Builder {

        private final List<SheetRow> lines = new ArrayList<>();
        private final Naming naming;
        private long cells;
        private long characters;

        Builder(Naming naming) {
            this.naming = naming;
        }

        void add(int number, List<Field> entries, boolean hidden) {
            int width = entries.size();
            while (width > 0 && entries.get(width - 1).text().isEmpty()) {
                width--;
            }
            cells += width;
            characters +=
                    entries.stream().mapToInt(entry -> entry.text().length()).sum();
            if (width > 0) {
                lines.add(new SheetRow(number, List.copyOf(entries.subList(0, width)), hidden, naming));
            }
            if (cells > Limits.TABLE_CELLS
                    || characters > Limits.FILE_BYTES
                    || lines.size() > Limits.LIST_ENTRIES + MAX_ABOVE_HEADER) {
                throw new BadInputException(Numbers.fill(
                        "row {}: the table is past the limit of {} rows, {} cells or 16 MB of text",
                        number,
                        Limits.LIST_ENTRIES,
                        Limits.TABLE_CELLS));
            }
        }

        Sheet build(String name, Origin origin, boolean hidden) {
            return new Sheet(name, List.copyOf(lines), origin, hidden, List.of(), Set.of());
        }
    }
}
