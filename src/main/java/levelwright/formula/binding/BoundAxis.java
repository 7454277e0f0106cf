package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Names;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.Lexer;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.syntax.Token;

/**
 * An axis as written. Its values wait for the inputs, which change without the text being read again.
 *
 * @param name empty if even that could not be read
 */
public record BoundAxis(
        SourceLocation location,
        String text,
        String name,
        Form form,
        List<NameReference> references,
        List<FormulaProblem> problems) {
    private static final String FORMS =
            "write `level = 1..50`, `cr = 0.5, 1, 2` or the name of a data table or a built-in view";

    sealed interface Form {}

    public record Range(Term from, Term to, Term step) implements Form {}

    public record Listed(List<Term> values) implements Form {}

    public record OverData(int data) implements Form {}

    public record OverView(int view) implements Form {}

    record Unreadable() implements Form {}

    public record Term(Expression expression, int from, int to) {
        public SyntaxException mistake(String message) {
            return new SyntaxException(from, to, message);
        }
    }

    /** One that runs over a data table or a view. */
    BoundAxis(SourceLocation location, String text, String name, Form form) {
        this(location, text, name, form, List.of(), List.of());
    }

    static BoundAxis unreadable(String text, String name, FormulaProblem problem) {
        return new BoundAxis(problem.location(), text, name, new Unreadable(), List.of(), List.of(problem));
    }

    static BoundAxis bind(SourceLocation location, String text, Declarations declarations, CostBudget budget) {
        Token first = Lexer.first(text);
        String name = first.type() == Token.Type.NAME ? first.text() : "";
        try {
            Parser parser = Parser.charging(budget, text, word -> declarations.find(word) != null);
            parser.take();
            boolean alone = parser.peek().type() == Token.Type.END;
            if (alone && !name.isEmpty() && declarations.find(name) instanceof Symbol.Data data) {
                return new BoundAxis(location, text, name, new OverData(data.index()));
            }
            Symbol.Table view = declarations.tables().findShown(name);
            if (alone && view != null && view.kind() == Symbol.Table.Kind.VIEW) {
                return overView(location, text, view.index(), declarations);
            }
            if (name.isEmpty() || !parser.skip("=")) {
                String cause = text.isBlank() ? "the axis is empty; " : quote(text) + " is not an axis; ";
                throw new SyntaxException(0, text.length(), cause + FORMS);
            }
            if (name.length() > Declarations.LONGEST_NAME || name.contains(".")) {
                throw new SyntaxException(
                        first,
                        name.contains(".") ? quote(name) + " cannot be a name; remove its dot" : Declarations.TOO_LONG);
            }
            Form form = form(parser, declarations);
            parser.end();
            if (parser.traits().usesPrevious()) {
                throw new SyntaxException(0, text.length(), "an axis has no row above; remove `PREVIOUS`");
            }
            boolean ownName =
                    form instanceof OverData over && new Symbol.Data(over.data()).equals(declarations.find(name));
            List<FormulaProblem> clash = declarations
                    .clash(name)
                    .filter(message -> !ownName)
                    .map(message -> new FormulaProblem(location, first.from(), first.to(), message))
                    .stream()
                    .toList();
            return new BoundAxis(
                    location, text, name, form, form instanceof OverData ? List.of() : parser.references(), clash);
        } catch (SyntaxException e) {
            return unreadable(text, name, e.at(location));
        }
    }

    /** The axis has the name of the view's row keys, such as {@code level}. */
    static BoundAxis overView(SourceLocation location, String text, int index, Declarations declarations) {
        ProgramSource.ViewShape view = declarations.tables().view(index);
        return view.error().isEmpty()
                ? new BoundAxis(location, text, Names.asWord(view.key()), new OverView(index))
                : unreadable(text, "", location.problem(text, view.error()));
    }

    private static Form form(Parser parser, Declarations declarations) throws SyntaxException {
        Term first = term(parser);
        if (parser.skipDots()) {
            return range(parser, first);
        }
        List<Term> values = new ArrayList<>(List.of(first));
        while (parser.skipSeparator()) {
            values.add(term(parser));
        }
        if (values.size() == 1
                && first.expression() instanceof Expression.Name
                && declarations.find(parser.references().get(0).name()) instanceof Symbol.Data data) {
            return new OverData(data.index());
        }
        if (parser.peek().is("..")) {
            throw new SyntaxException(parser.peek(), "an axis is a range or a list, not both; " + FORMS);
        }
        return new Listed(List.copyOf(values));
    }

    private static Range range(Parser parser, Term from) throws SyntaxException {
        Term to = term(parser);
        Term step = new Term(new Expression.Constant(1), 0, 0);
        if (parser.peek().isStep()) {
            parser.take();
            step = term(parser);
        }
        if (parser.peek().type() != Token.Type.END) {
            throw new SyntaxException(
                    parser.peek(),
                    quote(parser.peek().text()) + " does not belong in a range; write it as `level = 1..50 step 5`");
        }
        return new Range(from, to, step);
    }

    private static Term term(Parser parser) throws SyntaxException {
        int from = parser.peek().from();
        Expression expression = parser.expression();
        return new Term(expression, from, parser.endOfLast());
    }

    public String key() {
        return fold(name);
    }
}
