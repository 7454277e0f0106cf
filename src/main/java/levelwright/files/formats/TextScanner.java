package levelwright.files.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/** The parts that our readers of data formats share. Each reads its text once from the start, and runs nothing in it. */
public abstract class TextScanner {

    private static final int MAX_NUMBER = 40;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?(?:0[xob])?\\p{XDigit}++(?:(?:[_.]|[-+])\\p{XDigit}++)*+");
    private static final Pattern OTHER_BASE = Pattern.compile("0(?:[xX]\\p{XDigit}{1,12}|o[0-7]{1,16}|b[01]{1,38})");

    protected final String text;
    protected int at;

    private final String language;
    private int depth;
    private long values;
    private int line = 1;
    private int counted;

    protected TextScanner(String text, String language) {
        this.text = text;
        this.language = language;
    }

    /** Passes a comment, if one starts here. */
    protected boolean skipComment() {
        return false;
    }

    protected final boolean atEnd() {
        return at >= text.length();
    }

    /** 0 at the end. */
    protected final char peek() {
        return atEnd() ? 0 : text.charAt(at);
    }

    protected final boolean sees(String word) {
        return text.startsWith(word, at);
    }

    protected final boolean take(String word) {
        boolean seen = sees(word);
        at += seen ? word.length() : 0;
        return seen;
    }

    protected final void expect(String word) {
        if (!take(word)) {
            throw expected(Names.quote(word));
        }
    }

    /** Passes spaces, line breaks and comments, and gives what follows. */
    protected final char next() {
        do {
            takeWhile(each -> each <= ' ' || Character.isSpaceChar(each));
        } while (skipComment());
        return peek();
    }

    protected final void skipSpaces() {
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
    }

    protected final boolean atLineEnd() {
        return atEnd() || peek() == '\n' || peek() == '\r';
    }

    protected final boolean skipLineAfter(String opening) {
        boolean seen = take(opening);
        while (seen && !atLineEnd()) {
            at++;
        }
        return seen;
    }

    protected final void skipPast(String closing) {
        int end = text.indexOf(closing, at);
        if (end < 0) {
            throw broken("what starts here is never closed with " + Names.quote(closing));
        }
        at = end + closing.length();
    }

    protected final String takeWhile(IntPredicate wanted) {
        int start = at;
        while (!atEnd() && wanted.test(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    protected final String word() {
        return takeWhile(each -> each == '_' || Character.isLetterOrDigit(each));
    }

    /** A number, or a word such as true. */
    protected final String token() {
        return takeWhile(each -> Character.isLetterOrDigit(each) || "_+-.".indexOf(each) >= 0);
    }

    /** The line break that the file uses. */
    protected final String newline() {
        int feed = text.indexOf('\n');
        return feed > 0 && text.charAt(feed - 1) == '\r' ? "\r\n" : feed < 0 && text.contains("\r") ? "\r" : "\n";
    }

    protected final int line() {
        for (; counted < Math.min(at, text.length()); counted++) {
            line += text.charAt(counted) == '\n' ? 1 : 0;
        }
        while (counted > at) {
            line -= text.charAt(--counted) == '\n' ? 1 : 0;
        }
        return line;
    }

    /** Reads a value that is one level further in. */
    protected final <T> T nested(Supplier<T> read) {
        count(1);
        checkDepth(++depth);
        T value = read.get();
        depth--;
        return value;
    }

    protected final void checkDepth(int levels) {
        if (levels > Limits.NESTING) {
            throw refusal("the values are nested deeper than the limit of " + Limits.NESTING);
        }
    }

    public final void count(long more) {
        values += more;
        if (values > Limits.DATA_VALUES) {
            throw refusal(Numbers.fill("the file holds more than the limit of {} values", Limits.DATA_VALUES));
        }
    }

    /** A value for use in another place, where it counts towards the limits again. */
    protected final DataNode copy(DataNode node, UnaryOperator<DataNode.Leaf> change) {
        return nested(() -> {
            if (node instanceof DataNode.Leaf leaf) {
                return change.apply(leaf);
            }
            if (node instanceof DataNode.Items list) {
                List<DataNode> items = new ArrayList<>();
                list.items().forEach(item -> items.add(copy(item, change)));
                return new DataNode.Items(items, list.line());
            }
            Map<String, DataNode> fields = new LinkedHashMap<>();
            ((DataNode.Fields) node).fields().forEach((key, value) -> fields.put(key, copy(value, change)));
            return new DataNode.Fields(fields, ((DataNode.Fields) node).line());
        });
    }

    /** Reads entries up to a closing bracket. A separator may follow the last. */
    protected final void entries(char closing, String separators, Runnable entry) {
        while (next() != closing) {
            entry.run();
            if (separators.indexOf(next()) >= 0) {
                at++;
            } else if (peek() != closing) {
                throw expected("a comma or " + Names.quote(String.valueOf(closing)));
            }
        }
        at++;
    }

    /** From an opening bracket to its closing one. */
    protected final DataNode.Items list(char closing, Supplier<DataNode> value) {
        DataNode.Items list = new DataNode.Items(new ArrayList<>(), line());
        at++;
        entries(closing, ",", () -> list.items().add(nested(value)));
        return list;
    }

    /** Between braces, with the sign between each key and its value. */
    protected final DataNode.Fields map(Supplier<String> key, String sign, Supplier<DataNode> value) {
        DataNode.Fields map = newFields();
        at++;
        entries('}', ",", () -> {
            String name = key.get();
            next();
            expect(sign);
            put(map, name, nested(value));
        });
        return map;
    }

    protected final DataNode.Fields newFields() {
        return new DataNode.Fields(new LinkedHashMap<>(), line());
    }

    protected final void put(DataNode.Fields owner, String key, DataNode value) {
        if (owner.fields().putIfAbsent(key, value) != null) {
            throw refusal("the key " + Names.quote(key) + " is given twice in one entry; keep one of them");
        }
    }

    /** Text between two of the quotation mark that stands here, with backslashes as in C. */
    protected final DataNode.Leaf string(boolean overLines) {
        int start = at;
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (peek() != quote) {
            if (overLines ? atEnd() : atLineEnd()) {
                at = start;
                throw broken("a quotation mark is never closed");
            }
            if (take("\\")) {
                escape(value);
            } else {
                value.append(text.charAt(at++));
            }
        }
        at++;
        return leaf(value.toString(), DataNode.Type.STRING, start);
    }

    /** Reads what follows a backslash. */
    protected void escape(StringBuilder value) {
        if (atLineEnd()) {
            at += sees("\r\n") ? 2 : 1;
            return;
        }
        char letter = text.charAt(at++);
        int control = "0abtnvfr".indexOf(letter);
        int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (digits > 0) {
            value.appendCodePoint(codePoint(digits));
        } else {
            value.append(control < 0 ? letter : "\0\7\b\t\n\13\f\r".charAt(control));
        }
    }

    protected final int codePoint(int digits) {
        String hex = text.substring(at, Math.min(text.length(), at + digits));
        if (!hex.matches("\\p{XDigit}{1,8}") || Long.parseLong(hex, 16) > Character.MAX_CODE_POINT) {
            throw broken("a backslash is not followed by a letter's code");
        }
        at += hex.length();
        return Integer.parseInt(hex, 16);
    }

    /** The value that ends here. */
    protected final DataNode.Leaf leaf(String value, DataNode.Type type, int start) {
        return new DataNode.Leaf(value, type, new Span(start, at));
    }

    /** A number or a word. {@code unusual} matches the format's words for infinity and the like. */
    protected final DataNode.Leaf bare(String nothing, String unusual) {
        int start = at;
        String token = token();
        // 010 is 8 to some programs and 10 to others.
        boolean doubtful = token.matches("[-+]?0[\\d_].*");
        DataNode.Leaf literal = doubtful ? null : literal(token, start, nothing);
        if (literal != null) {
            return literal;
        }
        if (doubtful || token.matches("[-+]?(?:" + unusual + "|0[xob][\\p{XDigit}_]+)")) {
            return fixed(token, "this is no ordinary number; change it by hand");
        }
        at = start;
        throw expected("a value");
    }

    /** A word without quotes: a number, true, false, the format's word for nothing, or else null. */
    public static DataNode.@Nullable Leaf literal(String token, int start, String nothing) {
        Span span = new Span(start, start + token.length());
        if (token.equals("true") || token.equals("false")) {
            return new DataNode.Leaf(token, DataNode.Type.SWITCH, span);
        }
        if (!token.isEmpty() && token.equals(nothing)) {
            return new DataNode.Leaf("", DataNode.Type.NULL, span);
        }
        boolean grouped = token.contains("_")
                && token.length() <= MAX_NUMBER
                && GROUPED.matcher(token).matches();
        String bare = grouped ? token.replace("_", "") : token;
        if (isNumber(bare)) {
            UnaryOperator<String> inThousands =
                    number -> number.replaceAll("(?<=\\d)(?<!\\.\\d{1,40})(?=(?:\\d{3})++(?!\\d))", "_");
            return new DataNode.Leaf(bare, DataNode.Type.NUMBER, grouped ? span.encoded(bare, inThousands) : span);
        }
        if (!OTHER_BASE.matcher(bare).matches()) {
            return null;
        }
        int base = bare.charAt(1) == 'b' ? 2 : bare.charAt(1) == 'o' ? 8 : 16;
        String decimal = Long.toString(Long.parseLong(bare.substring(2), base));
        return new DataNode.Leaf(decimal, DataNode.Type.NUMBER, span.encoded(decimal, number -> {
            if (!number.matches("\\d{1,11}")) {
                return number;
            }
            String digits = Long.toString(Long.parseLong(number), base);
            return bare.substring(0, 2) + (bare.matches(".*[a-f].*") ? digits : digits.toUpperCase(Locale.ROOT));
        }));
    }

    public static boolean isNumber(String token) {
        return !token.isEmpty()
                && token.charAt(0) <= '9'
                && token.length() <= MAX_NUMBER
                && DECIMAL.matcher(token).matches();
    }

    /** For formats in which text needs no quotes. 007 stays text, as an id would. */
    public static DataNode.Leaf untyped(String value, Span span) {
        int first = value.startsWith("-") ? 1 : 0;
        boolean number = isNumber(value)
                && !(value.charAt(first) == '0'
                        && value.length() > first + 1
                        && Character.isDigit(value.charAt(first + 1)));
        return new DataNode.Leaf(value, number ? DataNode.Type.NUMBER : DataNode.Type.STRING, span);
    }

    /** Text that is shown, and cannot be changed. */
    public static DataNode.Leaf fixed(String shown, String why) {
        return new DataNode.Leaf(shown, DataNode.Type.STRING, Span.refused(why));
    }

    /** An entry with its row's name as its first field. */
    public static DataNode keyed(String key, DataNode.Fields entry) {
        Map<String, DataNode> fields =
                new LinkedHashMap<>(Map.of("key", fixed(key, "this is the row's name; change it by hand")));
        entry.fields().forEach((name, value) -> fields.put(name.equals("key") ? "own_key" : name, value));
        return new DataNode.Fields(fields, entry.line());
    }

    /** Keeps a value, and refuses to change it. */
    public static UnaryOperator<DataNode.Leaf> refusing(String why) {
        Span refused = Span.refused(why);
        return leaf -> new DataNode.Leaf(leaf.text(), leaf.type(), refused);
    }

    /** A field's text; empty if it is missing or is no single value. */
    public static String textOf(@Nullable DataNode owner, String key) {
        return fieldOf(owner, key) instanceof DataNode.Leaf leaf ? leaf.text() : "";
    }

    public static @Nullable DataNode fieldOf(@Nullable DataNode owner, String key) {
        return owner instanceof DataNode.Fields fields ? fields.fields().get(key) : null;
    }

    /** None if the field is missing or is no list. */
    public static List<DataNode> itemsOf(@Nullable DataNode owner, String key) {
        return fieldOf(owner, key) instanceof DataNode.Items list ? list.items() : List.of();
    }

    protected final BadInputException expected(String wanted) {
        String found = text.substring(Math.min(at, text.length()), Math.min(at + 20, text.length()))
                .lines()
                .findFirst()
                .orElse("");
        return broken(wanted + " should come "
                + (atEnd()
                        ? "before the file ends"
                        : found.isEmpty() ? "before the line ends" : "before " + Names.quote(found)));
    }

    protected final BadInputException broken(String cause) {
        return refusal("this is not valid " + language + " (" + cause + "); mend the file there");
    }

    protected final BadInputException refusal(String cause) {
        return new BadInputException("line " + line() + ": " + cause);
    }
}
