package levelwright.games.nwn.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.files.PatchableText;

/** The columns and rows of any 2DA file, as text. */
record TwoDaText(List<String> columns, List<TwoDaText.Row> rows) {
    /** The cells after the row's number, which the game ignores. There may be more or fewer than there are columns. */
    record Row(int line, List<String> cells) {
        /** Empty for {@code ****}, and past the end of a short row. */
        String cell(int column) {
            return column >= cells.size() || cells.get(column).matches("\\*{4,}") ? "" : cells.get(column);
        }
    }

    static TwoDaText read(byte[] bytes) {
        List<Row> lines = lines(new PatchableText(bytes));
        if (lines.isEmpty() || !String.join("", lines.get(0).cells()).equalsIgnoreCase("2DAV2.0")) {
            throw new BadInputException(
                    "this is not a 2DA table in text form, which begins with the line `2DA V2.0`; choose an xptable.2da or an exptable.2da");
        }
        boolean hasDefault = lines.size() > 1
                && lines.get(1).cells().get(0).toUpperCase(Locale.ROOT).matches("DEFAULT(:.*)?");
        int names = hasDefault ? 2 : 1;
        if (lines.size() <= names) {
            throw new BadInputException("the table ends before its column names; use a complete copy");
        }
        return new TwoDaText(
                List.copyOf(lines.get(names).cells()),
                lines.stream()
                        .skip(names + 1L)
                        .map(row -> new Row(
                                row.line(), row.cells().subList(1, row.cells().size())))
                        .toList());
    }

    /** The place of the column with this name in any letter case, or −1. */
    int column(String name) {
        for (int column = 0; column < columns.size(); column++) {
            if (columns.get(column).equalsIgnoreCase(name)) {
                return column;
            }
        }
        return -1;
    }

    /** Blank lines are not rows: the game's own XP table has them before and after its rows. */
    private static List<Row> lines(PatchableText source) {
        List<Row> lines = new ArrayList<>();
        int cellsLeft = Limits.TABLE_CELLS;
        int start = 0;
        for (int line = 1; start < source.text().length(); line++) {
            int end = source.endOfLine(start);
            List<String> cells = cells(source, start, end, cellsLeft);
            cellsLeft -= cells.size();
            if (!cells.isEmpty()) {
                lines.add(new Row(line, cells));
            }
            if (lines.size() > Limits.LIST_ENTRIES) {
                throw new BadInputException("the table has more than the limit of 100,000 lines");
            }
            start = end + 1;
        }
        return lines;
    }

    private static List<String> cells(PatchableText source, int start, int end, int cellsLeft) {
        String text = source.text();
        List<String> cells = new ArrayList<>();
        for (int at = start; at < end; at++) {
            if (text.charAt(at) <= ' ') {
                continue;
            }
            boolean quoted = text.charAt(at) == '"';
            int from = quoted ? at + 1 : at;
            at = from;
            while (at < end && (quoted ? text.charAt(at) != '"' : text.charAt(at) > ' ')) {
                at++;
            }
            if (cells.size() == cellsLeft) {
                throw new BadInputException("the table has more than the limit of a million cells");
            }
            cells.add(source.words(from, at).strip());
        }
        return cells;
    }
}
