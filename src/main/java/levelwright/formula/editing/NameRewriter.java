package levelwright.formula.editing;

import static levelwright.core.Names.fold;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import levelwright.formula.ProgramSource;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.Token;

/** Changes a name wherever a formula, an axis or a list of columns uses it. The text need not be free of mistakes. */
public final class NameRewriter {
    private NameRewriter() {}

    /** Renames an input, lookup, formula, axis or data table. Functions and what follows a dot stay as they are. */
    public static String in(String text, String oldName, String newName) {
        return rewrite(text, parts -> replace(parts, 0, oldName, newName));
    }

    /**
     * Renames a column of a data table, in {@code class.hp} and {@code class.warrior.hp}.
     *
     * @param tables the table's own name and the names of the axes over it, as {@link #namesOf} finds them
     */
    public static String field(String text, Collection<String> tables, String oldName, String newName) {
        return rewrite(
                text,
                parts -> parts.size() > 1 && isAmong(parts.get(0), tables)
                        ? replace(parts, parts.size() - 1, oldName, newName)
                        : parts);
    }

    /** Renames a row of a data table, in {@code class.warrior.hp}. */
    public static String row(String text, String table, String oldName, String newName) {
        return rewrite(
                text,
                parts -> parts.size() == 3 && isAmong(parts.get(0), List.of(table))
                        ? replace(parts, 1, oldName, newName)
                        : parts);
    }

    /** The name of a data table, and of each axis that is written {@code c = table}. */
    public static List<String> namesOf(String table, List<ProgramSource.TableDefinition> definitions) {
        List<String> names = new ArrayList<>(List.of(table));
        for (ProgramSource.TableDefinition definition : definitions) {
            for (String axis : List.of(definition.rows(), definition.across())) {
                Parser parser = new Parser(axis);
                String name = parser.take().text();
                if (parser.skip("=") && fold(parser.take().text()).equals(fold(table))) {
                    names.add(name);
                }
            }
        }
        return names.stream().distinct().toList();
    }

    private static boolean isAmong(String name, Collection<String> names) {
        return names.stream().anyMatch(each -> fold(each).equals(fold(name)));
    }

    private static List<String> replace(List<String> parts, int index, String oldName, String newName) {
        List<String> changed = new ArrayList<>(parts);
        if (fold(parts.get(index)).equals(fold(oldName))) {
            changed.set(index, newName);
        }
        return changed;
    }

    private static String rewrite(String text, UnaryOperator<List<String>> change) {
        StringBuilder result = new StringBuilder();
        Parser parser = new Parser(text);
        int copied = 0;
        boolean afterValue = false;
        boolean afterDot = false;
        boolean inRange = false;
        while (parser.peek().type() != Token.Type.END) {
            Token token = parser.take();
            boolean keyword = inRange && afterValue && token.isStep();
            boolean function = parser.peek().is("(") && Builtin.named(token.text()) != null;
            if (token.type() == Token.Type.NAME && !keyword && !function && !afterDot) {
                result.append(text, copied, token.from())
                        .append(String.join(
                                ".", change.apply(List.of(token.text().split("\\.", -1)))));
                copied = token.to();
            }
            afterValue = (token.type() != Token.Type.SIGN && !keyword) || token.is(")") || token.is("%");
            afterDot = token.is(".");
            inRange |= token.is("..");
        }
        return result.append(text, copied, text.length()).toString();
    }
}
