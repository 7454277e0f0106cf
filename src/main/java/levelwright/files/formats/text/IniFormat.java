package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** An INI file. Its sections are the rows, and a key that repeats is a list. */
public final class IniFormat implements TreeFormat {
    /** A comment follows a space. Some games also put one right behind a number, where 1;2;3 is a list. */
    private static final Pattern COMMENT =
            Pattern.compile("(?<=\\s)(?:;|#(?=\\s)|//)|^;|(?<=^[-\\d.]{1,20});(?=\\s*+\\p{L})");

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"\\s*+(?:(?:[;#]|//).*+)?");

    @Override
    public List<String> extensions() {
        return List.of("ini");
    }

    /** In a file of another name, such lines are a plain list. */
    @Override
    public boolean recognises(String text) {
        return false;
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new Scanner(text).document();
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return (value, style) -> {
            String written = Literals.bare(value, style);
            if (written.contains("\n") || written.contains("\r")) {
                throw new BadInputException("this file cannot hold a line break in a value");
            }
            return written;
        };
    }

    private static final class Scanner extends TextScanner {
        Scanner(String text) {
            super(text, "INI");
        }

        @Override
        protected boolean skipComment() {
            return skipLineAfter(";") || skipLineAfter("#") || skipLineAfter("//");
        }

        DataTree document() {
            DataNode.Fields root = newFields();
            DataNode.Fields section = root;
            List<Map.Entry<String, DataNode.Fields>> sections = new ArrayList<>();
            List<String> others = new ArrayList<>();
            for (next(); !atEnd(); next()) {
                count(1);
                if (take("[")) {
                    section = newFields();
                    sections.add(Map.entry(
                            takeWhile(each -> "]\r\n".indexOf(each) < 0).strip(), section));
                    expect("]");
                    continue;
                }
                String key = takeWhile(each -> "=\r\n".indexOf(each) < 0).strip();
                if (take("=")) {
                    section.fields().merge(key, value(), (earlier, later) -> {
                        DataNode.Items list = earlier instanceof DataNode.Items own
                                ? own
                                : new DataNode.Items(new ArrayList<>(List.of(earlier)), line());
                        list.items().add(later);
                        return list;
                    });
                } else {
                    others.add(Integer.toString(line()));
                }
            }
            List<DataNode> rows = sections.stream()
                    .map(each -> keyed(each.getKey(), each.getValue()))
                    .toList();
            if (rows.size() == 1) {
                put(root, sections.get(0).getKey(), sections.get(0).getValue());
            } else if (rows.size() > 1) {
                put(root, "sections", new DataNode.Items(rows, 1));
            }
            return new DataTree(
                    root,
                    "",
                    others.isEmpty()
                            ? List.of()
                            : List.of("Left out, since they are not `key=value`: lines " + Names.brief(others)));
        }

        private DataNode value() {
            skipSpaces();
            int start = at;
            String rest = takeWhile(each -> each != '\r' && each != '\n');
            Matcher quoted = QUOTED.matcher(rest);
            if (quoted.matches()) {
                return untyped(quoted.group(1), new Span(start + 1, start + quoted.end(1)));
            }
            Matcher comment = COMMENT.matcher(rest);
            String value = (comment.find() ? rest.substring(0, comment.start()) : rest).stripTrailing();
            return untyped(value, new Span(start, start + value.length()));
        }
    }
}
