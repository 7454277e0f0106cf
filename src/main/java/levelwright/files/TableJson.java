package levelwright.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Numbers;
import levelwright.model.Table;

/** A table as JSON: its column ids in order, and an object for each row. */
public final class TableJson {
    private TableJson() {}

    public static String text(String view, Table table) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = JsonText.LENIENT.createGenerator(out).useDefaultPrettyPrinter()) {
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
                json.writeStartObject();
                field(json, table.key(), table.keyOf(row));
                for (int column = 0; column < table.columns().size(); column++) {
                    field(
                            json,
                            table.columns().get(column),
                            row.cells().get(column).content());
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

    private static void field(JsonGenerator json, Column column, Content content) throws IOException {
        json.writeFieldName(column.id());
        if (content instanceof Content.Quantity quantity) {
            json.writeNumber(Numbers.plain(quantity.value()));
        } else if (content instanceof Content.Words words) {
            json.writeString(words.text());
        } else {
            json.writeNull();
        }
    }
}
