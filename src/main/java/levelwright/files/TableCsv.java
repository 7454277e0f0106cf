package levelwright.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.table.Cell;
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
        return text(
                table,
                new Position(0, 0),
                new Position(table.rows().size() - 1, table.columns().size() - 1),
                true);
    }

    /** The cells from one corner to the other; with {@code headers}, under their ids and beside their row keys. */
    public String text(Table table, Position first, Position last, boolean headers) {
        StringWriter out = new StringWriter();
        out.write(byteOrderMark ? "\uFEFF" : "");
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(out)) {
            int skipped = headers ? 0 : 1;
            if (headers) {
                csv.writeRecord(Stream.concat(
                                Stream.of(table.key()),
                                table.columns().subList(first.column(), last.column() + 1).stream())
                        .map(column -> guarded(column.id()))
                        .toList());
            }
            for (Table.Row row : table.rows().subList(first.row(), last.row() + 1)) {
                csv.writeRecord(Stream.concat(
                                Stream.of(table.keyOf(row)),
                                row.cells().subList(first.column(), last.column() + 1).stream()
                                        .map(Cell::content))
                        .skip(skipped)
                        .map(this::field)
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    private String field(Content content) {
        if (content instanceof Content.Quantity quantity) {
            return Numbers.plain(quantity.value()).replace('.', decimalComma ? ',' : '.');
        }
        return content instanceof Content.Text words ? guarded(words.text()) : "";
    }

    /** A spreadsheet would run such text as a formula. */
    public static String guarded(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
