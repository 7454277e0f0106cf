package levelwright.files;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import levelwright.table.Format;
import levelwright.table.Table;

/** Tables and users' text as Markdown. */
public final class Markdown {
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>|&~#$]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|(?<=[a-z]):(?=//)");

    private Markdown() {}

    public static String table(Table table) {
        StringBuilder text = new StringBuilder(line(table.allColumns(), column -> escape(column.id())));
        text.append(line(table.allColumns(), column -> column.format() == Format.TEXT ? "---" : "---:"));
        table.rows().forEach(row -> text.append(line(table.contents(row), cell -> escape(cell.plain()))));
        return text.toString();
    }

    /** Text that shows as typed, on one line. */
    public static String escape(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0").replaceAll("\\R|\\t", " ");
    }

    private static <T> String line(List<T> cells, Function<T, String> text) {
        return cells.stream().map(text).collect(joining(" | ", "| ", " |\n"));
    }
}
