package levelwright.files;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Table;

/** Tables and users' text as Markdown. */
public final class Markdown {
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>|&~#$]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|(?<=[a-z]):(?=//)");

    private Markdown() {}

    public static String table(Table table) {
        List<Column> columns =
                Stream.concat(Stream.of(table.key()), table.columns().stream()).toList();
        StringBuilder text = new StringBuilder()
                .append(line(columns.stream().map(column -> escape(column.id()))))
                .append(line(columns.stream().map(column -> column.format() == Format.TEXT ? "---" : "---:")));
        for (Table.Row row : table.rows()) {
            text.append(line(Stream.concat(
                            Stream.of(table.keyOf(row)), row.cells().stream().map(Cell::content))
                    .map(Markdown::field)));
        }
        return text.toString();
    }

    /** Text that shows as typed, on one line. */
    public static String escape(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0").replaceAll("\\R|\\t", " ");
    }

    private static String field(Content content) {
        if (content instanceof Content.Quantity quantity) {
            return Numbers.plain(quantity.value());
        }
        return content instanceof Content.Text words ? escape(words.text()) : "";
    }

    private static String line(Stream<String> fields) {
        return fields.collect(joining(" | ", "| ", " |\n"));
    }
}
