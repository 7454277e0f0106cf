package levelwright.files;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import levelwright.preset.io.JsonCursor;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Table;

/** A table as JSON: its column ids in order, and an object for each row. */
public final class TableJson {
    private TableJson() {}

    public static String text(String view, Table table) {
        List<Column> columns = table.allColumns();
        StringWriter out = new StringWriter();
        try (JsonGenerator json = JsonCursor.LENIENT.createGenerator(out).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeStringField("view", view);
            json.writeArrayFieldStart("columns");
            for (Column column : columns) {
                json.writeString(column.id());
            }
            json.writeEndArray();
            json.writeArrayFieldStart("rows");
            for (Table.Row row : table.rows()) {
                json.writeStartObject();
                List<Content> cells = table.contents(row);
                for (int column = 0; column < cells.size(); column++) {
                    json.writeFieldName(columns.get(column).id());
                    json.writeRawValue(literal(cells.get(column)));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out + "\n";
    }

    /** A plain list of objects, one to a line, as a game loads it. A column of nothing but true and false holds switches. */
    public static String records(Table table) {
        List<Column> columns = table.columns();
        List<Boolean> switches = IntStream.range(0, columns.size())
                .mapToObj(column -> holdsSwitches(table, column))
                .toList();
        boolean numbered = table.rows().stream().allMatch(row -> row.key().matches("0|-?[1-9]\\d{0,14}"));
        StringJoiner lines = new StringJoiner(",\n  ", "[\n  ", "\n]\n").setEmptyValue("[]\n");
        for (Table.Row row : table.rows()) {
            StringJoiner fields = new StringJoiner(",", "{", "}");
            fields.add(quoted(table.key().id()) + ":" + (numbered ? row.key() : literal(table.keyOf(row))));
            for (int column = 0; column < columns.size(); column++) {
                Content cell = row.cells().get(column).content();
                String value = literal(cell);
                if (switches.get(column) && cell instanceof Content.Text word) {
                    value = Boolean.toString(Boolean.parseBoolean(word.text()));
                } else if (!switches.get(column)
                        && cell instanceof Content.Empty
                        && columns.get(column).format() == Format.TEXT) {
                    value = quoted("");
                }
                fields.add(quoted(columns.get(column).id()) + ":" + value);
            }
            lines.add(fields.toString());
        }
        return lines.toString();
    }

    private static boolean holdsSwitches(Table table, int column) {
        List<String> words = table.rows().stream()
                .map(row -> row.cells().get(column).content().show(Format.TEXT))
                .filter(word -> !word.isEmpty())
                .toList();
        return !words.isEmpty() && words.stream().allMatch(word -> word.matches("(?i)true|false"));
    }

    private static String literal(Content cell) {
        return cell instanceof Content.Text words
                ? quoted(words.text())
                : cell instanceof Content.Empty ? "null" : cell.plain();
    }

    /** A text as a JSON string. */
    public static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
