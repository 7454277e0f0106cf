package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.TreeFormat;
import levelwright.files.formats.ValueStyle;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** YAML. A value keeps its quotes, and gets none unless it needs them. */
public final class YamlFormat implements TreeFormat {
    private static final Pattern START = Pattern.compile(
            "(?:\\s++|#.*+)*+(?:---(?![ \\t]*+[,;]|\\t)|%YAML|- ++[\\w\"{]++[: ]|\\w++: *+\\R\\s*+(?:- |\\w++:\\s))");
    /** Words, and dice such as 2d6+1, which every YAML reader takes for text. */
    private static final Pattern PLAIN_TEXT = Pattern.compile(
            "(?i)(?!(?:true|false|yes|no|on|off|null)$)(?:\\p{L}|\\d+d\\d)[\\p{L}\\p{M}\\d _./'()+-]*(?<! )");

    @Override
    public List<String> extensions() {
        return List.of("yml", "yaml");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new DataTree(TreeParser.yaml(text));
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return YamlFormat::write;
    }

    public static String write(Content value, ValueStyle style) {
        String text = style.text(value);
        if (style.written().startsWith("'") && !text.isEmpty() && text.chars().noneMatch(Character::isISOControl)) {
            return "'" + text.replace("'", "''") + "'";
        }
        if (style.kind() == ValueStyle.Kind.TEXT
                && !style.isQuoted()
                && PLAIN_TEXT.matcher(text).matches()) {
            return text;
        }
        return JsonFormat.write(value, style);
    }
}
