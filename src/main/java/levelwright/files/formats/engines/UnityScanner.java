package levelwright.files.formats.engines;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;

/**
 * Reads the YAML that Unity writes. A YAML library will not do: Unity's files break YAML's rules with {@code stripped} after an
 * anchor, with repeated keys, and with quotes that close at the start of a line.
 */
final class UnityScanner extends TextScanner {
    /** One object of the file. A stripped one only stands for an object of another prefab. */
    record UnityObject(String id, String type, boolean stripped, DataNode.Fields fields) {
        /** The guid of its script. */
        String script() {
            return textOf(fieldOf(fields, "m_Script"), "guid");
        }
    }

    private static final Pattern HEADER = Pattern.compile("--- !u!\\d+ &(-?\\d+)( stripped)?");
    /** The others are Unity's own components, of which only the type is needed. */
    private static final Set<String> READ = Set.of("MonoBehaviour", "PrefabInstance", "Transform", "RectTransform");

    private int lineStart;

    private UnityScanner(String text) {
        super(text, "Unity YAML");
    }

    static List<UnityObject> objects(String text) {
        return new UnityScanner(text).objects();
    }

    private List<UnityObject> objects() {
        nextLine();
        while (skipLineAfter("%")) {
            nextLine();
        }
        List<UnityObject> objects = new ArrayList<>();
        do {
            Matcher header = HEADER.matcher(text).region(at, text.length());
            if (!header.lookingAt()) {
                throw expected("an object's header such as `--- !u!114 &11400000`");
            }
            at = header.end();
            nextLine();
            String type = word();
            expect(":");
            DataNode.Fields fields = newFields();
            int indent = nextLine();
            if (indent > 0 && READ.contains(type)) {
                fields = block(indent);
            }
            while (!READ.contains(type) && !atEnd() && !(column() == 0 && sees("--- "))) {
                skipLineAfter("");
                nextLine();
            }
            objects.add(new UnityObject(header.group(1), type, header.group(2) != null, fields));
        } while (!atEnd());
        return objects;
    }

    /** Moves to the next thing that is not a space or a line break, and gives its column. */
    private int nextLine() {
        for (; !atEnd() && peek() <= ' '; at++) {
            lineStart = atLineEnd() ? at + 1 : lineStart;
        }
        return column();
    }

    private int column() {
        return atEnd() ? -1 : at - lineStart;
    }

    private DataNode.Fields block(int indent) {
        DataNode.Fields block = newFields();
        while (column() == indent) {
            int colon = colon();
            if (colon < 0) {
                throw expected("a field's name and a colon");
            }
            String key = text.substring(at, colon);
            at = colon + 1;
            DataNode value = nested(() -> afterKey(indent));
            // Unity 5 repeats this key for each entry of a map.
            put(
                    block,
                    key.equals("data") && block.fields().containsKey(key)
                            ? key + block.fields().size()
                            : key,
                    value);
        }
        if (column() > indent) {
            throw broken("the line is indented too far");
        }
        return block;
    }

    /** Where the key that starts here ends, or −1 if none does. */
    private int colon() {
        for (int end = at; "{[\"'".indexOf(peek()) < 0 && end < text.length() && text.charAt(end) >= ' '; end++) {
            if (text.charAt(end) == ':' && (end + 1 == text.length() || text.charAt(end + 1) <= ' ')) {
                return end;
            }
        }
        return -1;
    }

    private boolean seesDash() {
        return peek() == '-' && (at + 1 == text.length() || text.charAt(at + 1) <= ' ');
    }

    private DataNode afterKey(int indent) {
        skipSpaces();
        if (!atLineEnd()) {
            return inline(indent);
        }
        DataNode empty = empty();
        int inner = nextLine();
        if (inner >= indent && seesDash()) {
            return sequence(inner);
        }
        return inner > indent ? block(inner) : empty;
    }

    private DataNode empty() {
        List<Span.Wrapper> space = text.charAt(at - 1) == ' ' ? List.of() : List.of(new Span.Wrapper(" ", ""));
        return new DataNode.Leaf("", DataNode.Type.STRING, Span.inserted(at, "", space));
    }

    private DataNode sequence(int indent) {
        DataNode.Items list = new DataNode.Items(new ArrayList<>(), line());
        while (column() == indent && seesDash()) {
            at++;
            skipSpaces();
            list.items().add(nested(() -> {
                if (atLineEnd()) {
                    return afterKey(indent + 1);
                }
                return seesDash() ? sequence(column()) : colon() >= 0 ? block(column()) : inline(indent);
            }));
        }
        return list;
    }

    /** A value that starts on this line. Lines that are indented further may continue it. */
    private DataNode inline(int indent) {
        if ("{[\"'".indexOf(peek()) >= 0) {
            DataNode value = flow();
            skipSpaces();
            if (!atLineEnd()) {
                throw expected("a new line");
            }
            nextLine();
            return value;
        }
        int start = at;
        int end;
        int lines = 0;
        do {
            if (lines++ > 0 && colon() >= 0) {
                throw broken("the line is indented too far");
            }
            end = at
                    + takeWhile(each -> each != '\n' && each != '\r')
                            .stripTrailing()
                            .length();
        } while (nextLine() > indent);
        String value = text.substring(start, end);
        return untyped(lines > 1 ? value.replaceAll("\\s++", " ") : value, new Span(start, end));
    }

    private DataNode flow() {
        char first = next();
        if (first == '{') {
            return map(() -> takeWhile(each -> ":,}".indexOf(each) < 0), ":", this::flow);
        }
        if (first == '[') {
            return list(']', this::flow);
        }
        if (first == '"' || first == '\'') {
            return quoted(first);
        }
        int start = at;
        String value = takeWhile(each -> each >= ' ' && ",}]".indexOf(each) < 0).stripTrailing();
        return untyped(value, new Span(start, start + value.length()));
    }

    private DataNode quoted(char quote) {
        int start = at++;
        StringBuilder value = new StringBuilder();
        while (peek() != quote || (quote == '\'' && take("''") && at-- > 0)) {
            if (atEnd()) {
                at = start;
                throw broken("a quotation mark is never closed");
            }
            if (quote == '"' && take("\\")) {
                boolean joinsLines = atLineEnd();
                escape(value);
                if (joinsLines) {
                    skipSpaces();
                }
            } else if (peek() <= ' ') {
                // One line break is a space, and each further one is a line break.
                String gap = takeWhile(each -> each <= ' ');
                int breaks = gap.split("\\R", -1).length - 1;
                value.append(breaks == 0 ? gap : breaks == 1 ? " " : "\n".repeat(breaks - 1));
            } else {
                value.append(text.charAt(at++));
            }
        }
        at++;
        return leaf(value.toString(), DataNode.Type.STRING, start);
    }

    @Override
    protected void escape(StringBuilder value) {
        int special = "_NLPe".indexOf(peek());
        if (special < 0) {
            super.escape(value);
        } else {
            value.append((char) new int[] {0xA0, 0x85, 0x2028, 0x2029, 0x1B}[special]);
            at++;
        }
    }
}
