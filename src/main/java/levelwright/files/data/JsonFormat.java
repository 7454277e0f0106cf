package levelwright.files.data;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import levelwright.files.TableJson;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** JSON, also with comments or with one entry on each line. */
final class JsonFormat implements TreeFormat {
    private static final Pattern START = Pattern.compile(
            "(?:\\s++|//.*+)*+(?:\\{\\s*+[\"}/]|\\[\\s*+(?:[\\[{]|null\\b|[-\\d.]++\\s*+,|\"[^\"]*+\"\\s*+,))");

    @Override
    public List<String> extensions() {
        return List.of("json", "jsonl", "jsonc", "json5");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new DataTree(TreeParser.json(text));
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return JsonFormat::write;
    }

    static String write(Content value, ValueStyle style) {
        boolean string = style.kind() == ValueStyle.Kind.TEXT;
        if (value instanceof Content.Empty) {
            return string ? "\"\"" : "null";
        }
        if (string || style.isQuoted()) {
            return TableJson.quoted(style.text(value));
        }
        style.checkKind(value);
        return style.text(value);
    }
}
