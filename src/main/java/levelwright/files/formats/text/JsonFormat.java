package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.files.TableJson;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.TreeFormat;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** JSON, also with comments or with one entry on each line. */
public final class JsonFormat implements TreeFormat {
    private static final Pattern START = Pattern.compile(
            "(?:\\s++|//.*+)*+(?:\\{\\s*+[\"}/]|\\[\\s*+(?:[\\[{]|null\\b|[-\\d.]++\\s*+,|\"[^\"]*+\"\\s*+,))");

    @Override
    public List<String> extensions() {
        return List.of("json", "jsonl", "jsonc");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        DataNode root = TreeParser.json(text);
        Optional<DataNode> curves = UnrealFormat.curves(root, "Name");
        if (curves.isEmpty()) {
            return new DataTree(root);
        }
        Map<String, DataNode> bothWays = new LinkedHashMap<>();
        bothWays.put("curves", curves.get());
        bothWays.put("list", root);
        return new DataTree(new DataNode.Fields(bothWays, 1));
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
