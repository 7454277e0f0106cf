package levelwright.preset.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;

/** The white space of a preset file: one member to a line, indented by two spaces, so that files diff well. */
final class PresetLayout extends DefaultPrettyPrinter.NopIndenter {
    private static final long serialVersionUID = 1;

    /** Pass one to {@code writeStartObject} or {@code writeStartArray}. The default is {@code MEMBER_PER_LINE}. */
    enum Style {
        MEMBER_PER_LINE,
        ONE_LINE
    }

    static DefaultPrettyPrinter printer() {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators)
                .withObjectIndenter(new PresetLayout())
                .withArrayIndenter(new PresetLayout());
    }

    /** Jackson asks before each member, and before the closing bracket. On one line they look like {@code { "a": [1, 2] }}. */
    @Override
    public void writeIndentation(JsonGenerator json, int level) throws IOException {
        JsonStreamContext within = json.getOutputContext();
        if (json.currentValue() != Style.ONE_LINE) {
            json.writeRaw("\n" + "  ".repeat(level));
        } else if (within.inObject() || (within.getEntryCount() > 1 && level == within.getNestingDepth())) {
            json.writeRaw(' ');
        }
    }

    @Override
    public boolean isInline() {
        return false;
    }
}
