package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** TOML. Its tables, or the entries of an array of tables, are the rows. */
public final class TomlFormat implements TreeFormat {
    private static final Pattern START = Pattern.compile("(?:\\s++|#.*+)*+\\[\\[[A-Za-z_][\\w.-]*+]]\\s");

    @Override
    public List<String> extensions() {
        return List.of("toml");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new DataTree(new Scanner(text).document());
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return Literals.writer("");
    }

    private static final class Scanner extends TextScanner {
        private static final Pattern DATE = Pattern.compile(
                "(?i)\\d{4}-\\d\\d-\\d\\d(?:[t ]\\d\\d:\\d\\d[\\d:.]*+(?:z|[-+]\\d\\d:\\d\\d)?)?|\\d\\d:\\d\\d[\\d:.]*+");

        /** The tables that have had their header. */
        private final Set<DataNode> headed = Collections.newSetFromMap(new IdentityHashMap<>());

        /** Inline tables and arrays, to which no later line may add. */
        private final Set<DataNode> closed = Collections.newSetFromMap(new IdentityHashMap<>());

        private int headerDepth;

        Scanner(String text) {
            super(text, "TOML");
        }

        @Override
        protected boolean skipComment() {
            return skipLineAfter("#");
        }

        @Override
        protected void escape(StringBuilder value) {
            if (take("e")) {
                value.append((char) 0x1B);
            } else if ("btnfr\"\\uUx".indexOf(peek()) < 0) {
                throw broken("a backslash in quotes must be doubled");
            } else {
                super.escape(value);
            }
        }

        DataNode document() {
            DataNode.Fields root = newFields();
            DataNode.Fields table = root;
            for (next(); !atEnd(); next()) {
                if (take("[")) {
                    table = header(root, take("["));
                } else {
                    pair(table);
                }
                skipSpaces();
                skipComment();
                if (!atLineEnd()) {
                    throw expected("a new line");
                }
            }
            return root;
        }

        private DataNode.Fields header(DataNode.Fields root, boolean array) {
            List<String> path = path();
            expect(array ? "]]" : "]");
            headerDepth = path.size();
            String last = path.get(path.size() - 1);
            DataNode known = parentOf(path, root)
                    .fields()
                    .computeIfAbsent(last, key -> array ? new DataNode.Items(new ArrayList<>(), line()) : newFields());
            count(1);
            if (array && known instanceof DataNode.Items list && !closed.contains(list)) {
                DataNode.Fields entry = newFields();
                list.items().add(entry);
                return entry;
            }
            if (!array && known instanceof DataNode.Fields table && !closed.contains(table) && headed.add(table)) {
                return table;
            }
            throw refusal("the table " + Names.quote(String.join(".", path)) + " is given twice; keep one of them");
        }

        private DataNode.Fields parentOf(List<String> path, DataNode.Fields from) {
            DataNode.Fields table = from;
            for (String key : path.subList(0, path.size() - 1)) {
                DataNode child = table.fields().computeIfAbsent(key, absent -> newFields());
                if (child instanceof DataNode.Leaf || closed.contains(child)) {
                    throw refusal("the key " + Names.quote(key) + " already has a value; keep one of them");
                }
                table = (DataNode.Fields)
                        (child instanceof DataNode.Items list
                                ? list.items().get(list.items().size() - 1)
                                : child);
            }
            return table;
        }

        private void pair(DataNode.Fields table) {
            List<String> path = path();
            expect("=");
            skipSpaces();
            headerDepth += path.size();
            checkDepth(headerDepth);
            DataNode value = nested(this::value);
            headerDepth -= path.size();
            put(parentOf(path, table), path.get(path.size() - 1), value);
            if (!(value instanceof DataNode.Leaf)) {
                closed.add(value);
            }
        }

        private List<String> path() {
            List<String> path = new ArrayList<>();
            do {
                skipSpaces();
                int start = at;
                path.add(
                        peek() == '"' || peek() == '\''
                                ? quoted().text()
                                : takeWhile(each -> each == '_' || each == '-' || Character.isLetterOrDigit(each)));
                if (at == start) {
                    throw expected("a key");
                }
                checkDepth(path.size());
                skipSpaces();
            } while (take("."));
            return path;
        }

        private DataNode value() {
            if (peek() == '[') {
                return list(']', this::value);
            }
            if (take("{")) {
                DataNode.Fields table = newFields();
                entries('}', ",", () -> pair(table));
                return table;
            }
            if (peek() == '"' || peek() == '\'') {
                return quoted();
            }
            Matcher date = DATE.matcher(text).region(at, text.length());
            if (date.lookingAt()) {
                at = date.end();
                return fixed(date.group(), "this is a date or a time; change it by hand");
            }
            return bare("", "inf|nan");
        }

        private DataNode.Leaf quoted() {
            int start = at;
            String quote = String.valueOf(peek());
            boolean overLines = take(quote.repeat(3));
            String closing = quote.repeat(overLines ? 3 : 1);
            at += !overLines || sees("\n") ? 1 : sees("\r\n") ? 2 : 0;
            StringBuilder value = new StringBuilder();
            // Of four quotation marks, the first is text.
            while (!sees(closing) || (overLines && sees(closing + quote))) {
                if (overLines ? atEnd() : atLineEnd()) {
                    at = start;
                    throw broken("a quotation mark is never closed");
                }
                if (!quote.equals("\"") || !take("\\")) {
                    value.append(text.charAt(at++));
                } else if (overLines && peek() <= ' ') {
                    takeWhile(each -> each <= ' ');
                } else {
                    escape(value);
                }
            }
            at += closing.length();
            return leaf(value.toString(), DataNode.Type.STRING, start);
        }
    }
}
