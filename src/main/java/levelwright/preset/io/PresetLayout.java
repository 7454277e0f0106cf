package levelwright.preset.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** The white space of a preset file: one member to a line, indented by two spaces, so that files diff well. */
final class PresetLayout extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    /** Pass one to {@code writeStartObject} or {@code writeStartArray}. The default is {@code MEMBER_PER_LINE}. */
    enum Style {
        MEMBER_PER_LINE,
        ONE_LINE
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        separate(json, " ", 0);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        json.writeRaw(',');
        separate(json, " ", 0);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int members) throws IOException {
        if (members > 0) {
            separate(json, " ", 1);
        }
        json.writeRaw('}');
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        separate(json, "", 0);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(',');
        separate(json, " ", 0);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int elements) throws IOException {
        if (elements > 0) {
            separate(json, "", 1);
        }
        json.writeRaw(']');
    }

    /** Starts a new line, {@code outdent} levels to the left of the members. In a one-line value it writes the gap. */
    private static void separate(JsonGenerator json, String gap, int outdent) throws IOException {
        json.writeRaw(
                json.currentValue() == Style.ONE_LINE
                        ? gap
                        : "\n" + "  ".repeat(json.getOutputContext().getNestingDepth() - outdent));
    }
}
