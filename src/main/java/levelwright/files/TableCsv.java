package levelwright.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import levelwright.core.Lists;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * A table as delimited text, for a file or the clipboard.
 *
 * @param byteOrderMark start with the mark by which Excel knows UTF-8
 */
public record TableCsv(char separator, boolean decimalComma, boolean byteOrderMark) {
    public static final TableCsv STANDARD = file(false, false);

    private static final String FORMULA_STARTS = "=+-@\t\r";

    public static TableCsv file(boolean semicolons, boolean byteOrderMark) {
        return new TableCsv(semicolons ? ';' : ',', semicolons, byteOrderMark);
    }

    public static TableCsv clipboard(boolean decimalComma) {
        return new TableCsv('\t', decimalComma, false);
    }

    public String text(Table table) {
        return text(table, TableCsv::guarded);
    }

    /** {@code guard} keeps a spreadsheet from running a text as a formula. */
    public String text(Table table, UnaryOperator<String> guard) {
        Position last = new Position(table.rows().size() - 1, table.columns().size() - 1);
        return text(table, new Position(0, 0), last, true, guard);
    }

    /** The cells from one corner to the other; with {@code headers}, under their ids and beside their row keys. */
    public String text(Table table, Position first, Position last, boolean headers) {
        return text(table, first, last, headers, TableCsv::guarded);
    }

    private String text(Table table, Position first, Position last, boolean headers, UnaryOperator<String> guard) {
        StringWriter out = new StringWriter();
        out.write(byteOrderMark ? "\uFEFF" : "");
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(out)) {
            if (headers) {
                List<Column> columns =
                        Lists.concat(List.of(table.key()), table.columns().subList(first.column(), last.column() + 1));
                csv.writeRecord(columns.stream().map(Column::id).map(guard).toList());
            }
            for (Table.Row row : table.rows().subList(first.row(), last.row() + 1)) {
                List<String> fields = new ArrayList<>(headers ? List.of(field(table.keyOf(row), guard)) : List.of());
                row.cells()
                        .subList(first.column(), last.column() + 1)
                        .forEach(cell -> fields.add(field(cell.content(), guard)));
                csv.writeRecord(fields);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    private String field(Content content, UnaryOperator<String> guard) {
        return content instanceof Content.Text words
                ? guard.apply(words.text())
                : content.plain().replace('.', decimalComma ? ',' : '.');
    }

    /** A spreadsheet would run such text as a formula. */
    public static String guarded(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
