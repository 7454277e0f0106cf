package levelwright.games.nwn.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.games.nwn.text.TwoDaText.Row;

/** A 2DA table, read as the engine's awards ({@code xptable.2da}) or its level thresholds ({@code exptable.2da}). */
public final class TwoDa {

    private static final long NO_FURTHER_LEVEL = 0xFFFFFFFFL;

    private static final Pattern AWARD = Pattern.compile("\\+?(\\d{1,10}(\\.\\d{0,20})?|\\.\\d{1,20})");

    private final TwoDaText text;

    private TwoDa(TwoDaText text) {
        this.text = text;
    }

    public static TwoDa read(byte[] bytes) {
        TwoDaText text = TwoDaText.read(bytes);
        if (text.column("Level") < 0 || (text.column("C0") < 0 && text.column("XP") < 0)) {
            throw new BadInputException("this is some other table: its columns are " + Names.briefQuoted(text.columns())
                    + "; choose an xptable.2da (Level, C0, C1 …) or an exptable.2da (Level, XP)");
        }
        return new TwoDa(text);
    }

    /** Otherwise it holds the thresholds. */
    public boolean isXpTable() {
        return text.column("C0") >= 0;
    }

    /** One list for each level from 1, holding the awards from CR 0 up. */
    public List<List<BigDecimal>> xpTable() {

        List<Integer> columns = crColumns();
        return levels().stream()
                .map(row -> columns.stream().map(column -> award(row, column)).toList())
                .toList();
    }

    /** The XP for levels 1, 2 and so on, each higher than the last. */
    public List<Long> thresholds() {

        int column = text.column("XP");
        List<Long> thresholds = new ArrayList<>();
        long last = -1;
        for (Row row : levels()) {
            long xp = whole(row.cell(column)).orElseThrow(() -> refusal(row, column, "a whole number of XP"));
            if (xp <= last) {
                throw refusal(row, column, "more than the " + last + " XP of the level before");
            }
            thresholds.add(xp);
            last = xp;
        }
        return List.copyOf(thresholds);
    }

    /** Oddities of an XP table or of thresholds that do not stop the reading: at most one line for each sort. */
    public List<String> notes() {

        List<String> notes = new ArrayList<>();
        List<Row> rows = text.rows().subList(0, levelCount());
        int level = text.column("Level");
        IntStream.range(0, rows.size())
                .filter(index -> !rows.get(index).cell(level).equals(Integer.toString(index + 1)))
                .findFirst()
                .ifPresent(index -> notes.add("line " + rows.get(index).line() + ": this row says level "
                        + Names.quote(rows.get(index).cell(level)) + " but was read as level " + (index + 1)
                        + ", because the game goes by position; look for a missing or repeated row"));
        rows.stream()
                .filter(row -> row.cells().size() > text.columns().size())
                .findFirst()
                .ifPresent(
                        row -> notes.add(
                                "line " + row.line()
                                        + ": this is the first row with more cells than there are columns, and the extra ones were not read; look for a stray space"));
        text.rows().stream()
                .skip(rows.size())
                .filter(row -> !endsLevels(row) && !isPadding(row))
                .findFirst()
                .ifPresent(row -> notes.add("line " + row.line() + ": the levels end at " + rows.size()
                        + ", so the rows from here on were not read"));
        return List.copyOf(notes);
    }

    private List<Row> levels() {
        int count = levelCount();
        if (count == 0) {
            throw new BadInputException("the table has no levels under its column names; use a complete copy");
        }
        return text.rows().subList(0, count);
    }

    /** Editors pad a table with rows of {@code ****}. Only those at the end can go, since position counts. */
    private int levelCount() {
        int count =
                (int) text.rows().stream().takeWhile(row -> !endsLevels(row)).count();
        while (count > 0 && isPadding(text.rows().get(count - 1))) {
            count--;
        }
        return count;
    }

    private static boolean isPadding(Row row) {
        return !row.cells().isEmpty()
                && IntStream.range(0, row.cells().size())
                        .allMatch(column -> row.cell(column).isEmpty());
    }

    private boolean endsLevels(Row row) {
        return !isXpTable() && whole(row.cell(text.column("XP"))).orElse(0) == NO_FURTHER_LEVEL;
    }

    private List<Integer> crColumns() {
        List<Integer> columns = new ArrayList<>();
        for (int column = text.column("C0"); column < text.columns().size(); column++) {
            String name = text.columns().get(column);
            if (!name.equalsIgnoreCase("C" + columns.size())) {
                throw new BadInputException("the column " + Names.quote(name) + " stands where C" + columns.size()
                        + " should; give the table one column for each CR, in order from C0");
            }
            columns.add(column);
        }
        return columns;
    }

    private BigDecimal award(Row row, int column) {
        if (!AWARD.matcher(row.cell(column)).matches()) {
            throw refusal(row, column, "an award of 0 or more, such as 50 or 157.5");
        }
        return new BigDecimal(row.cell(column));
    }

    private static OptionalLong whole(String cell) {
        if (cell.matches("0[xX]\\p{XDigit}{1,8}")) {
            return OptionalLong.of(Long.parseLong(cell.substring(2), 16));
        }
        return cell.matches("\\d{1,10}") && Long.parseLong(cell) <= NO_FURTHER_LEVEL
                ? OptionalLong.of(Long.parseLong(cell))
                : OptionalLong.empty();
    }

    private BadInputException refusal(Row row, int column, String wanted) {
        String cell = row.cell(column);
        return new BadInputException("line " + row.line() + ", column "
                + text.columns().get(column) + ": the cell "
                + (cell.isEmpty() ? "is empty" : "holds " + Names.quote(cell))
                + "; it needs " + wanted);
    }
}
