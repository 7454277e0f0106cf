package levelwright.formula.editing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Lexer;
import levelwright.formula.syntax.Token;

/** Changes a name wherever a formula, an axis or a list of columns uses it. The text need not be free of mistakes. */
public final class NameRewriter {
    private enum Role {
        VALUE,
        TABLE,
        ROW,
        COLUMN
    }

    /**
     * A name or a quoted text.
     *
     * @param other for a row or a column, its table; for a table, the column that is read, if that is plain to see
     */
    private record Use(Token token, Role role, String other) {
        boolean isText() {
            return token.type() == Token.Type.TEXT;
        }

        List<String> parts() {
            return isText() ? List.of(token.words()) : List.of(token.text().split("\\.", -1));
        }

        String last() {
            return parts().get(parts().size() - 1);
        }
    }

    private NameRewriter() {}

    /** Renames an input, lookup, formula or axis. {@code isColumn} tells where {@code table[row,name]} names a column instead. */
    public static String value(String text, String oldName, String newName, BiPredicate<String, String> isColumn) {
        Predicate<Use> isValue =
                use -> use.role() == Role.VALUE || (use.role() == Role.COLUMN && !isColumn.test(use.other(), oldName));
        return rename(
                text,
                oldName,
                newName,
                0,
                isValue.and(use -> !use.isText() && use.parts().size() == 1));
    }

    /** Renames a table in {@code table[row,column]} and {@code table.column}, where it is one of these columns that is read. */
    public static String table(String text, String oldName, String newName, Predicate<String> columns) {
        Predicate<Use> readsOne = use -> use.role() == Role.TABLE
                ? columns.test(use.other())
                : use.parts().size() > 1 && columns.test(use.last());
        return rename(text, oldName, newName, 0, readsOne);
    }

    /**
     * Renames a column, in {@code class.hp}, {@code class.warrior.hp} and {@code class[*,hp]}.
     *
     * @param tables the names under which the column is read, such as those that {@link #namesOf} finds
     */
    public static String field(String text, Collection<String> tables, String oldName, String newName) {
        Predicate<Use> isOfTables = use -> use.parts().size() > 1
                ? isAmong(use.parts().get(0), tables)
                : use.role() == Role.COLUMN && isAmong(use.other(), tables);
        return rename(text, oldName, newName, -1, isOfTables);
    }

    /** Renames a row of a data table, in {@code class.warrior.hp}. */
    public static String row(String text, String table, String oldName, String newName) {
        return rename(
                text,
                oldName,
                newName,
                1,
                use -> use.parts().size() == 3 && isAmong(use.parts().get(0), List.of(table)));
    }

    /** Changes a quoted text, such as a row's name, except where it is a row or a column of one of {@code otherTables}. */
    public static String quoted(String text, Collection<String> otherTables, String oldText, String newText) {
        return rename(text, oldText, newText, 0, use -> use.isText() && !isAmong(use.other(), otherTables));
    }

    /** Renames whatever stands alone or before a dot, by the old names in lower case. */
    public static String firstParts(String text, Map<String, String> names) {
        return rewrite(
                text,
                Lexer.tokens(text),
                token -> token.type() == Token.Type.NAME && names.containsKey(firstPart(token))
                        ? names.get(firstPart(token))
                                + token.text().substring(firstPart(token).length())
                        : token.text());
    }

    /** The names that stand alone or before a dot, in lower case. */
    public static Set<String> namesIn(String text) {
        return Lexer.tokens(text).stream()
                .filter(token -> token.type() == Token.Type.NAME)
                .map(NameRewriter::firstPart)
                .collect(Collectors.toSet());
    }

    private static String firstPart(Token name) {
        return Names.fold(name.text().split("\\.", 2)[0]);
    }

    /** Changes each reference to a workbook's cells, such as {@code Levelling!B19}. */
    public static String sheetCells(String text, UnaryOperator<String> change) {
        return rewrite(
                text,
                Lexer.tokens(text),
                token -> token.type() == Token.Type.SHEET_CELLS ? change.apply(token.text()) : token.text());
    }

    /** The name of a data table, and of each axis that is written {@code c = table}. */
    public static List<String> namesOf(String table, List<String> axes) {
        List<String> names = new ArrayList<>(List.of(table));
        for (String axis : axes) {
            List<Token> tokens = Lexer.tokens(axis);
            if (tokens.size() > 2
                    && tokens.get(1).is("=")
                    && isAmong(tokens.get(2).text(), List.of(table))) {
                names.add(tokens.get(0).text());
            }
        }
        return names.stream().distinct().toList();
    }

    private static boolean isAmong(String name, Collection<String> names) {
        return names.stream().anyMatch(each -> Names.fold(each).equals(Names.fold(name)));
    }

    /** Renames one dotted part of the chosen uses, where it has the old name. Part -1 is the last. */
    private static String rename(String text, String oldName, String newName, int part, Predicate<Use> chosen) {
        Map<Token, Use> uses = uses(Lexer.tokens(text));
        return rewrite(text, uses.keySet(), token -> {
            Use use = requireNonNull(uses.get(token));
            List<String> parts = new ArrayList<>(use.parts());
            int index = Math.floorMod(part, parts.size());
            if (!chosen.test(use) || !isAmong(parts.get(index), List.of(oldName))) {
                return token.text();
            }
            parts.set(index, newName);
            return use.isText() ? Token.quoted(newName) : String.join(".", parts);
        });
    }

    private static String rewrite(String text, Collection<Token> tokens, Function<Token, String> change) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Token token : tokens) {
            result.append(text, copied, token.from()).append(change.apply(token));
            copied = token.to();
        }
        return result.append(text, copied, text.length()).toString();
    }

    private static Map<Token, Use> uses(List<Token> tokens) {
        Map<Token, Use> uses = new LinkedHashMap<>();
        Deque<Bracket> open = new ArrayDeque<>();
        boolean afterValue = false;
        boolean inRange = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token before = i > 0 ? tokens.get(i - 1) : Token.NONE;
            Token after = i + 1 < tokens.size() ? tokens.get(i + 1) : Token.NONE;
            boolean keyword = inRange && afterValue && token.isStep();
            boolean function = after.is("(") && Builtin.named(token.text()) != null;
            boolean name = token.type() == Token.Type.NAME && !keyword && !function && !before.is(".");
            if (name || token.type() == Token.Type.TEXT) {
                Bracket inner = open.peek();
                Use table = inner == null ? null : uses.get(inner.name());
                boolean alone = (before.is("[") || before.isSeparator() || before.is(".."))
                        && (after.is("]") || after.isSeparator() || after.is("..") || after.equals(Token.NONE));
                Use use = new Use(token, name && after.is("[") ? Role.TABLE : Role.VALUE, "");
                if (inner != null && table != null && table.role() == Role.TABLE && alone) {
                    if (inner.pastComma()) {
                        use = new Use(token, Role.COLUMN, table.token().text());
                        uses.put(
                                table.token(),
                                new Use(table.token(), Role.TABLE, use.parts().get(0)));
                    } else if (!name) {
                        use = new Use(token, Role.ROW, table.token().text());
                    }
                }
                uses.put(token, use);
            }
            Bracket.track(open, before, token);
            afterValue = (token.type() != Token.Type.SIGN && !keyword) || token.is(")") || token.is("%");
            inRange |= token.is("..");
        }
        return uses;
    }
}
