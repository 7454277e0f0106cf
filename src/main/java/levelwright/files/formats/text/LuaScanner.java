package levelwright.files.formats.text;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.NoTableException;
import levelwright.files.formats.TextScanner;
import org.jspecify.annotations.Nullable;

/** Reads what a Lua file returns, assigns or hands to a function, outside its blocks. An expression is kept as text. */
final class LuaScanner extends TextScanner {
    private static final String EXPRESSION =
            "this is Lua code, which Levelwright does not run or change; change it by hand";
    private static final int MAX_SHOWN = 200;
    private static final int RECORD_NUMBERS = 3;
    private static final Pattern LONG_BRACKET = Pattern.compile("\\[(=*+)\\[");
    private static final Pattern NUMBER =
            Pattern.compile("-?(?=\\.?\\d)(?:0[xX](?:[pP][-+]|[\\w.])++|(?:[eE][-+]|[\\w.])++)");
    private static final Pattern UNARY = Pattern.compile("[-#~]|not\\b");
    private static final Pattern BINARY = Pattern.compile("\\.\\.|[=~<>]=|//|<<|>>|[-+*/%^<>&|~]|(?:and|or)\\b");
    private static final Pattern BLOCK = Pattern.compile("(?:local\\s++function|function|if|for|while|do|repeat)\\b");
    private static final Pattern LABEL = Pattern.compile("::\\w++::|goto\\s++\\w++");
    private static final Pattern ATTRIBUTE = Pattern.compile("<\\s*+(?:const|close)\\s*+>");

    /** A name such as {@code foes.newt}, which is empty unless its keys are plain, and the arguments of a call to it. */
    private record Reference(List<String> path, boolean called, List<DataNode> arguments) {}

    private final DataNode.Fields variables = newFields();
    private final List<String> blockLines = new ArrayList<>();
    private final List<String> repeated = new ArrayList<>();
    /** How many numbers were set one by one, as in {@code monster.health = 40}. */
    private int numbersSet;

    private final Matcher matcher = NUMBER.matcher(text);

    LuaScanner(String text) {
        super(text, "Lua");
    }

    private boolean take(Pattern pattern) {
        boolean seen = matcher.usePattern(pattern).region(at, text.length()).lookingAt();
        at = seen ? matcher.end() : at;
        return seen;
    }

    @Override
    protected boolean skipComment() {
        if (!take("--")) {
            return false;
        }
        return longString() != null || skipLineAfter("");
    }

    private DataNode.@Nullable Leaf longString() {
        int start = at;
        if (!take(LONG_BRACKET)) {
            return null;
        }
        String closing = "]" + matcher.group(1) + "]";
        int from = at;
        skipPast(closing);
        return leaf(
                text.substring(from, at - closing.length()).replaceFirst("^\\r?\\n", ""), DataNode.Type.STRING, start);
    }

    /** Lua gives a letter by its decimal code, and text beyond ASCII as the codes of its UTF-8 bytes. */
    @Override
    protected void escape(StringBuilder value) {
        if (take("z")) {
            takeWhile(each -> each <= ' ');
        } else if (take("u{")) {
            value.appendCodePoint(codePoint(Math.max(0, text.indexOf('}', at) - at)));
            at++;
        } else if (atLineEnd()) {
            value.append('\n');
            super.escape(value);
        } else if (peek() >= '0' && peek() <= '9') {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            do {
                int start = at;
                bytes.write(Integer.parseInt(takeWhile(each -> each >= '0' && each <= '9' && at < start + 3)));
            } while (text.substring(at, Math.min(at + 2, text.length())).matches("\\\\\\d") && take("\\"));
            value.append(bytes.toString(StandardCharsets.UTF_8));
        } else {
            super.escape(value);
        }
    }

    DataTree chunk(String fileName) {
        skipLineAfter("#!");
        boolean hasCode = false;
        for (next(); !atEnd(); next()) {
            hasCode |= !take(";") && !statement();
        }
        Map<String, DataNode> found = variables.fields();
        found.values()
                .removeIf(value ->
                        value instanceof DataNode.Fields table && table.fields().isEmpty());
        if (found.isEmpty()) {
            throw NoTableException.refusal(
                    "this Lua file holds only code, which is never run; it needs a table such as return { rat = { hp = 20 } }");
        }
        // A file's only table is the file, whatever its variable is called.
        DataNode first = found.values().iterator().next();
        boolean alone = found.size() == 1 && (first instanceof DataNode.Fields || found.containsKey("return"));
        List<String> notes = new ArrayList<>();
        if (hasCode) {
            notes.add("The Lua code beside the tables was left out, and is never run");
        }
        if (!blockLines.isEmpty()) {
            notes.add("What a loop or a condition does to the values is not shown: see "
                    + (blockLines.size() == 1 ? "line " : "lines ") + Names.brief(blockLines));
        }
        if (!repeated.isEmpty()) {
            notes.add("Given twice in one table, where the last counts: " + Names.brief(repeated));
        }
        // A table that is filled field by field is one record, however long its lists are.
        String variable = found.keySet().iterator().next();
        String kind = !alone || numbersSet < RECORD_NUMBERS
                ? ""
                : variable.equalsIgnoreCase(fileName) || variable.length() == 1 ? "record" : variable;
        return new DataTree(alone ? first : variables, kind, notes);
    }

    /** Says whether it was data. */
    private boolean statement() {
        int start = at;
        if (take(BLOCK)) {
            if (!matcher.group().endsWith("function")) {
                blockLines.add(Integer.toString(line()));
            }
            at = start;
            skipBlock(0);
            return false;
        }
        if (take(LABEL)) {
            return false;
        }
        String keyword = word();
        if (keyword.equals("return")) {
            List<DataNode> values = next() == ';' || atEnd() ? List.of() : expressions();
            if (values.size() == 1 && values.get(0) instanceof DataNode.Leaf name) {
                return variables.fields().containsKey(name.text());
            }
            return values.size() == 1 && assign(List.of("return"), values.get(0));
        }
        at = keyword.equals("local") ? at : start;
        List<Reference> targets = new ArrayList<>();
        do {
            targets.add(reference());
            next();
            take(ATTRIBUTE);
        } while (next() == ',' && take(","));
        if (!take("=")) {
            if (!keyword.equals("local") && !targets.get(0).called()) {
                throw expected("`=`");
            }
            return !targets.get(0).called() || register(targets.get(0));
        }
        List<DataNode> values = expressions();
        boolean data = values.size() == targets.size();
        for (int index = 0; index < Math.min(values.size(), targets.size()); index++) {
            data &= !targets.get(index).called() && assign(targets.get(index).path(), values.get(index));
        }
        return data;
    }

    /** As in Lua, the last assignment counts. */
    private boolean assign(List<String> path, DataNode value) {
        boolean code =
                value instanceof DataNode.Leaf leaf && !leaf.span().refusal().isEmpty();
        if (path.isEmpty() || (code && path.size() == 1 && !variables.fields().containsKey(path.get(0)))) {
            return false;
        }
        DataNode.Fields table = variables;
        for (String key : path.subList(0, path.size() - 1)) {
            DataNode inner = table.fields().computeIfAbsent(key, absent -> newFields());
            if (inner instanceof DataNode.Items list) {
                inner = numbered(list.items());
                table.fields().put(key, inner);
            }
            if (!(inner instanceof DataNode.Fields own)) {
                return false;
            }
            table = own;
        }
        String key = path.get(path.size() - 1);
        numbersSet += path.size() == 2 && value.is(DataNode.Type.NUMBER) && Names.isWord(key) ? 1 : 0;
        // In `Foes = Foes or {}` the table stays.
        if (!code || !((DataNode.Leaf) value).text().startsWith(String.join(".", path) + " or ")) {
            table.fields().put(key, value);
        }
        return true;
    }

    /** The tables in calls such as {@code data:extend{...}} or {@code register("rat", {...})} are a list under the function's name. */
    private boolean register(Reference call) {
        List<DataNode> arguments = call.arguments();
        if (call.path().isEmpty() || arguments.isEmpty() || arguments.size() > 2) {
            return false;
        }
        DataNode table = arguments.get(arguments.size() - 1);
        List<DataNode> entries;
        if (arguments.size() == 1 && !(table instanceof DataNode.Leaf)) {
            entries = table instanceof DataNode.Items list ? list.items() : List.of(table);
        } else if (arguments.get(0) instanceof DataNode.Leaf name
                && name.span().refusal().isEmpty()
                && table instanceof DataNode.Fields own) {
            entries = List.of(keyed(name.text(), own));
        } else {
            return false;
        }
        DataNode known = variables
                .fields()
                .computeIfAbsent(
                        String.join("_", call.path()), absent -> new DataNode.Items(new ArrayList<>(), line()));
        return known instanceof DataNode.Items list && list.items().addAll(entries);
    }

    private List<DataNode> expressions() {
        List<DataNode> values = new ArrayList<>();
        do {
            values.add(nested(this::expression));
        } while (next() == ',' && take(","));
        return values;
    }

    private DataNode expression() {
        next();
        int start = at;
        DataNode value = operand();
        int end = at;
        for (next(); take(BINARY); next()) {
            operand();
            value = null;
            end = at;
        }
        at = end;
        return value != null
                ? value
                : fixed(
                        text.substring(start, Math.min(end, start + MAX_SHOWN)).replaceAll("\\s++", " ")
                                + (end > start + MAX_SHOWN ? "…" : ""),
                        EXPRESSION);
    }

    /** Null unless it is a literal. */
    private @Nullable DataNode operand() {
        boolean plain = true;
        for (next(); !take(NUMBER); next()) {
            if (!take(UNARY)) {
                DataNode value = simple();
                return plain ? value : null;
            }
            plain = false;
        }
        return plain ? literal(matcher.group(), matcher.start(), "") : null;
    }

    private @Nullable DataNode simple() {
        DataNode argument = argument();
        int start = at;
        if (argument != null || take("...")) {
            return argument;
        }
        String word = word();
        if (word.equals("function")) {
            skipBlock(1);
            return null;
        }
        DataNode.Leaf literal = literal(word, start, "nil");
        if (literal == null) {
            at = start;
            reference();
        }
        return literal;
    }

    /** A table or a text, which a function may also be called with. Null if neither starts here. */
    private @Nullable DataNode argument() {
        return peek() == '{' ? table() : peek() == '"' || peek() == '\'' ? string(false) : longString();
    }

    private Reference reference() {
        List<String> path = new ArrayList<>();
        boolean plain = next() != '(';
        if (plain) {
            path.add(name());
        } else {
            at++;
            enclosed(")");
        }
        List<DataNode> arguments = new ArrayList<>();
        boolean called = false;
        while (true) {
            int end = at;
            next();
            DataNode argument = argument();
            if (argument != null) {
                arguments.add(argument);
                called = true;
            } else if (take("(")) {
                entries(')', ",", () -> arguments.add(nested(this::expression)));
                called = true;
            } else if (take("[")) {
                DataNode key = enclosed("]");
                plain &= !called
                        && key instanceof DataNode.Leaf leaf
                        && leaf.span().refusal().isEmpty();
                path.add(key instanceof DataNode.Leaf leaf ? leaf.text() : "");
            } else if (!sees("..") && !sees("::") && (take(".") || take(":"))) {
                plain &= !called;
                path.add(name());
            } else {
                at = end;
                return new Reference(plain && path.size() < Limits.NESTING ? path : List.of(), called, arguments);
            }
        }
    }

    private DataNode enclosed(String closing) {
        DataNode value = nested(this::expression);
        next();
        expect(closing);
        return value;
    }

    private String name() {
        next();
        String name = word();
        if (name.isEmpty()) {
            throw expected("a name or a value");
        }
        return name;
    }

    private DataNode table() {
        DataNode.Fields keyed = newFields();
        List<DataNode> items = new ArrayList<>();
        at++;
        entries('}', ",;", () -> {
            String key = key();
            if (key == null) {
                items.add(nested(this::expression));
            } else {
                String place = Names.quote(key) + " in line " + line();
                if (keyed.fields().put(key, nested(this::expression)) != null) {
                    repeated.add(place);
                }
            }
        });
        // Only entries make a list. Other values are given Lua's own indexes, which start at 1.
        if (keyed.fields().isEmpty()
                && !items.isEmpty()
                && items.stream().allMatch(item -> item instanceof DataNode.Fields || item.is(DataNode.Type.NULL))) {
            return new DataNode.Items(items, keyed.line());
        }
        numbered(items).fields().forEach((index, item) -> put(keyed, index, item));
        return keyed;
    }

    /** Null if the entry has none. */
    private @Nullable String key() {
        int start = at;
        if (!take(LONG_BRACKET) && take("[")) {
            String key = enclosed("]") instanceof DataNode.Leaf leaf ? leaf.text() : text.substring(start, at);
            next();
            expect("=");
            return key;
        }
        at = start;
        String name = word();
        if (!name.isEmpty() && next() == '=' && !sees("==")) {
            at++;
            return name;
        }
        at = start;
        return null;
    }

    private DataNode.Fields numbered(List<DataNode> items) {
        DataNode.Fields table = newFields();
        items.forEach(item -> table.fields().put(Integer.toString(table.fields().size() + 1), item));
        return table;
    }

    /** Passes code until the blocks that are open, or else the next one, have ended. */
    private void skipBlock(int alreadyOpen) {
        int start = at;
        int open = alreadyOpen;
        for (next(); !atEnd(); next()) {
            String word = word();
            if (word.isEmpty() && (peek() == '"' || peek() == '\'' ? string(false) : longString()) == null) {
                at++;
            }
            open += switch (word) {
                case "function", "if", "do", "repeat" -> 1;
                case "end", "until" -> -1;
                default -> 0;
            };
            if (open == 0 && word.equals("until")) {
                nested(this::expression);
            }
            if (open == 0 && (word.equals("end") || word.equals("until"))) {
                return;
            }
        }
        at = start;
        throw broken("the block that starts here has no `end`");
    }
}
