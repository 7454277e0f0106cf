package levelwright.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.StringJoiner;
import levelwright.core.Numbers;
import levelwright.preset.io.JsonCursor;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Table;

/** A table as JSON: its column ids in order, and an object for each row. */
public final class TableJson {
    private TableJson() {}

    public static String text(String view, Table table) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = JsonCursor.LENIENT.createGenerator(out).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeStringField("view", view);
            json.writeArrayFieldStart("columns");
            json.writeString(table.key().id());
            for (Column column : table.columns()) {
                json.writeString(column.id());
            }
            json.writeEndArray();
            json.writeArrayFieldStart("rows");
            for (Table.Row row : table.rows()) {
                writeRow(json, table, row, table.keyOf(row));
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out + "\n";
    }

    /** A plain list of objects, one to a line, as a game loads it. */
    public static String records(Table table) {
        StringJoiner lines = new StringJoiner(",\n  ", "[\n  ", "\n]\n").setEmptyValue("[]\n");
        boolean numbered = table.rows().stream().allMatch(row -> row.key().matches("0|-?[1-9]\\d{0,14}"));
        for (Table.Row row : table.rows()) {
            StringWriter out = new StringWriter();
            try (JsonGenerator json = JsonCursor.LENIENT.createGenerator(out)) {
                writeRow(
                        json,
                        table,
                        row,
                        numbered ? new Content.Quantity(Double.parseDouble(row.key())) : table.keyOf(row));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            lines.add(out.toString());
        }
        return lines.toString();
    }

    private static void writeRow(JsonGenerator json, Table table, Table.Row row, Content key) throws IOException {
        json.writeStartObject();
        field(json, table.key(), key);
        for (int column = 0; column < table.columns().size(); column++) {
            field(json, table.columns().get(column), row.cells().get(column).content());
        }
        json.writeEndObject();
    }

    private static void field(JsonGenerator json, Column column, Content content) throws IOException {
        json.writeFieldName(column.id());
        if (content instanceof Content.Quantity quantity) {
            json.writeNumber(Numbers.plain(quantity.value()));
        } else if (content instanceof Content.Text words) {
            json.writeString(words.text());
        } else {
            json.writeNull();
        }
    }
}
