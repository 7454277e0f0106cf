package levelwright.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.preset.io.JsonCursor;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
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
                writeRow(json, table, row);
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
        StringJoiner lines = new StringJoiner(",\n  ", "[\n  ", "\n]\n").setEmptyValue("[]\n");
        List<Boolean> switches = IntStream.range(0, table.columns().size())
                .mapToObj(column -> {
                    List<String> words = table.rows().stream()
                            .map(row -> row.cells().get(column).content().show(Format.TEXT))
                            .filter(word -> !word.isEmpty())
                            .toList();
                    return !words.isEmpty() && words.stream().allMatch(word -> word.matches("(?i)true|false"));
                })
                .toList();
        boolean numbered = table.rows().stream().allMatch(row -> row.key().matches("0|-?[1-9]\\d{0,14}"));
        for (Table.Row row : table.rows()) {
            StringWriter out = new StringWriter();
            try (JsonGenerator json = JsonCursor.LENIENT.createGenerator(out)) {
                json.writeStartObject();
                field(
                        json,
                        table.key(),
                        numbered ? new Content.Quantity(Double.parseDouble(row.key())) : table.keyOf(row));
                for (int column = 0; column < switches.size(); column++) {
                    Column header = table.columns().get(column);
                    Content content = row.cells().get(column).content();
                    if (switches.get(column) && content instanceof Content.Text word) {
                        json.writeBooleanField(header.id(), Boolean.parseBoolean(word.text()));
                    } else {
                        field(
                                json,
                                header,
                                content instanceof Content.Empty
                                                && header.format() == Format.TEXT
                                                && !switches.get(column)
                                        ? new Content.Text("")
                                        : content);
                    }
                }
                json.writeEndObject();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            lines.add(out.toString());
        }
        return lines.toString();
    }

    private static void writeRow(JsonGenerator json, Table table, Table.Row row) throws IOException {
        json.writeStartObject();
        field(json, table.key(), table.keyOf(row));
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
