package levelwright.preset.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Rational;
import levelwright.parameter.DataCellText;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLayout.Style;

/** Writes a preset with every setting, one to a line and in a fixed order, so that files diff well. */
public final class PresetWriter {
    static final int FORMAT = 1;
    static final String STARRED = "starred-settings";
    static final String LOCKED = "locked-settings";
    static final String UNLOCKED = "unlocked-settings";

    /** Past this, an entry takes one line instead of one to a field, which keeps a full list within the file limit. */
    private static final int MAX_SPREAD_ENTRIES = 1000;

    /** Half a surrogate pair has no UTF-8 form. Unless it is escaped, it comes back as a question mark. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("[\\uD800-\\uDFFF]");

    private interface ElementWriter<T> {
        void write(T element) throws IOException;
    }

    private final JsonGenerator json;

    private PresetWriter(JsonGenerator json) {
        this.json = json;
    }

    public static byte[] bytes(Preset preset) {
        byte[] bytes = text(preset).getBytes(UTF_8);
        if (bytes.length > Limits.FILE_BYTES) {
            throw new BadInputException(
                    "this preset would be larger than the limit of 16 MB, and could not be opened again; shorten its lists");
        }
        return bytes;
    }

    public static String text(Preset preset) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = JsonCursor.LENIENT.createGenerator(out).setPrettyPrinter(PresetLayout.printer())) {
            new PresetWriter(json).writePreset(preset);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return LONE_SURROGATE
                .matcher(out.toString())
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    private void writePreset(Preset preset) throws IOException {
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        json.writeStringField("ruleset", preset.ruleset().id());
        json.writeStringField("name", preset.name());
        json.writeStringField("description", preset.description());
        json.writeFieldName("settings");
        writeValues(preset.ruleset().parameters(), preset.settings().values(), Style.MEMBER_PER_LINE);
        writeUnlessEmpty("checks", preset.checks(), this::writeCheck);
        writeUnlessEmpty("muted-advice", preset.mutedAdvice(), json::writeString);
        writeUnlessEmpty("overlays", preset.overlays(), this::writeOverlay);
        writeUnlessEmpty(STARRED, preset.starred(), json::writeString);
        List<String> locks = preset.locks().keySet().stream().sorted().toList();
        Predicate<String> locked = path -> preset.locks().getOrDefault(path, false);
        writeUnlessEmpty(LOCKED, locks.stream().filter(locked).toList(), json::writeString);
        writeUnlessEmpty(UNLOCKED, locks.stream().filter(locked.negate()).toList(), json::writeString);
        writeUnknownKeys(preset.unknownKeys());
        json.writeEndObject();
    }

    private void writeValues(List<? extends Parameter> parameters, Values values, Style style) throws IOException {
        json.writeStartObject(style);
        for (Parameter parameter : parameters) {
            if (parameter.info().optional() && values.get(parameter).equals(parameter.defaultValue())) {
                continue;
            }
            json.writeFieldName(parameter.id());
            if (parameter instanceof ListParameter list) {
                List<Values> entries = values.entries(list);
                Style entryStyle = entries.size() > MAX_SPREAD_ENTRIES ? Style.ONE_LINE : Style.MEMBER_PER_LINE;
                writeArray(entries, entry -> writeValues(list.fieldsOf(entry), entry, entryStyle));
            } else if (parameter instanceof SublistParameter inner) {
                writeArray(
                        inner.entries(values.get(inner)),
                        entry -> writeValues(inner.list().fields(), entry, Style.ONE_LINE));
            } else {
                writeValue(values.get(parameter));
            }
        }
        json.writeEndObject();
    }

    private void writeValue(Value value) throws IOException {
        if (value instanceof Value.Amount amount) {
            writeNumber(amount.number());
        } else if (value instanceof Value.Flag flag) {
            json.writeBoolean(flag.on());
        } else if (value instanceof Value.DataTable table) {
            writeDataTable(table);
        } else {
            json.writeString(((Value.Text) value).text());
        }
    }

    private void writeDataTable(Value.DataTable table) throws IOException {
        json.writeStartArray();
        if (!table.equals(Value.DataTable.EMPTY)) {
            writeRow(table.key(), table.columns(), json::writeString);
            for (var row : table.rows()) {
                writeRow(row.name(), row.cells(), this::writeCell);
            }
        }
        json.writeEndArray();
    }

    private void writeCell(Value cell) throws IOException {
        if (cell instanceof Value.Amount amount) {
            writeNumber(amount.number());
        } else if (cell.equals(Value.DataTable.BLANK)) {
            json.writeNull();
        } else {
            json.writeString(DataCellText.of(cell));
        }
    }

    private <T> void writeRow(String name, List<T> cells, ElementWriter<T> writer) throws IOException {
        json.writeStartArray(Style.ONE_LINE);
        json.writeString(name);
        for (T cell : cells) {
            writer.write(cell);
        }
        json.writeEndArray();
    }

    private void writeCheck(Check check) throws IOException {
        json.writeStartObject(Style.ONE_LINE);
        json.writeStringField("name", check.name());
        json.writeStringField("cells", check.cells());
        writeIfPresent("min", check.min(), this::writeNumber);
        writeIfPresent("max", check.max(), this::writeNumber);
        writeIfPresent("trend", check.trend().map(Check.Trend::id), json::writeString);
        writeIfPresent("max-jump", check.maxJump(), this::writeNumber);
        if (!check.forEach().isEmpty()) {
            json.writeFieldName(ChecksReader.FOR_EACH);
            json.writeStartObject(Style.ONE_LINE);
            for (Check.ForEach each : check.forEach()) {
                json.writeStringField(each.setting(), each.values());
            }
            json.writeEndObject();
        }
        writeUnknownKeys(check.unknownKeys());
        json.writeEndObject();
    }

    private void writeOverlay(Overlay overlay) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", overlay.name());
        json.writeStringField("view", overlay.target().view());
        json.writeStringField("column", overlay.target().column());
        json.writeObjectFieldStart("values");
        for (Map.Entry<Rational, List<Rational>> row : overlay.byKey().entrySet()) {
            json.writeFieldName(row.getKey().toString());
            if (row.getValue().size() == 1) {
                writeNumber(row.getValue().get(0));
            } else {
                writeArray(row.getValue(), this::writeNumber);
            }
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeUnknownKeys(List<Preset.UnknownKey> unknownKeys) throws IOException {
        for (Preset.UnknownKey unknown : unknownKeys) {
            json.writeFieldName(unknown.key());
            json.writeRawValue(unknown.json());
        }
    }

    private <T> void writeUnlessEmpty(String key, List<T> elements, ElementWriter<T> writer) throws IOException {
        if (!elements.isEmpty()) {
            json.writeFieldName(key);
            writeArray(elements, writer);
        }
    }

    private <T> void writeArray(List<T> elements, ElementWriter<T> writer) throws IOException {
        json.writeStartArray();
        for (T element : elements) {
            writer.write(element);
        }
        json.writeEndArray();
    }

    private <T> void writeIfPresent(String key, Optional<T> value, ElementWriter<T> writer) throws IOException {
        if (value.isPresent()) {
            json.writeFieldName(key);
            writer.write(value.get());
        }
    }

    /** A number with no decimal form is written as text, such as "1/3". */
    private void writeNumber(Rational number) throws IOException {
        if (number.isWhole() || number.decimal().isPresent()) {
            json.writeNumber(number.toString());
        } else {
            json.writeString(number.toString());
        }
    }
}
