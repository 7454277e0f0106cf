package levelwright.formula.syntax;

import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Limits;
import levelwright.formula.CostBudget;

/** Reads expressions with a spreadsheet's precedence, and stops at the first thing that it cannot read. */
public final class Parser {

    private static final Expression HUNDRED = new Expression.Constant(100);

    private final String text;
    private final Lexer lexer;
    private final List<NameReference> references = new ArrayList<>();
    private Token token;
    private Token last;
    private String separator = "";
    private int depth;
    private int rowsUp;
    private int steps;
    private boolean usesPrevious;

    public Parser(String text) {
        this.text = text;
        lexer = new Lexer(text);
        token = lexer.next();
        last = token;
    }

    public Token peek() {
        return token;
    }

    public Token take() {
        last = token;
        token = lexer.next();
        return last;
    }

    public boolean skip(String sign) {
        boolean found = token.is(sign);
        if (found) {
            take();
        }
        return found;
    }

    public int endOfLast() {
        return last.to();
    }

    public List<NameReference> references() {
        return List.copyOf(references);
    }

    /** The most that computing what was read can cost, in additions. */
    public int steps() {
        return steps;
    }

    public boolean usesPrevious() {
        return usesPrevious;
    }

    public Expression formula() throws SyntaxException {
        skip("=");
        if (token.type() == Token.Type.END) {
            throw new SyntaxException(0, text.length(), "the formula is empty; type a number, a name or a calculation");
        }
        Expression whole = expression();
        end();
        return whole;
    }

    public Expression expression() throws SyntaxException {
        return chain(0);
    }

    public void end() throws SyntaxException {
        if (token.type() != Token.Type.END) {
            throw unexpected();
        }
    }

    /** Refuses the commas that may be part of a number, which would otherwise give a wrong value in silence. */
    public boolean skipSeparator() throws SyntaxException {
        if (!token.isSeparator()) {
            return false;
        }
        if (!separator.isEmpty() && !token.is(separator)) {
            throw new SyntaxException(
                    token,
                    "both `,` and `;` stand between values here; use only one of them, and write decimals with a point");
        }
        Token before = last;
        separator = take().text();
        if (separator.equals(",")
                && before.type() == Token.Type.NUMBER
                && token.type() == Token.Type.NUMBER
                && token.from() == before.to() + 1
                && token.text().matches("0\\d.*")) {
            throw new SyntaxException(
                    before.from(),
                    token.to(),
                    quote(text.substring(before.from(), token.to()))
                            + " looks like one number; write decimals with a point, and thousands with no comma");
        }
        return true;
    }

    private Expression chain(int precedence) throws SyntaxException {
        if (precedence > Operator.POWER.precedence()) {
            return signed();
        }
        Expression first = chain(precedence + 1);
        List<Expression.Link> links = new ArrayList<>();
        for (Operator next = Operator.of(token);
                next != null && next.precedence() == precedence;
                next = Operator.of(token)) {
            take();
            steps += next == Operator.POWER ? CostBudget.COSTLY_STEP : 1;
            links.add(new Expression.Link(next, chain(precedence + 1)));
        }
        return links.isEmpty() ? first : new Expression.Chain(first, List.copyOf(links));
    }

    /** A sign binds tighter than a power, as in a spreadsheet: -2^2 is 4. */
    private Expression signed() throws SyntaxException {
        boolean negative = false;
        while (Operator.of(token) == Operator.ADD || Operator.of(token) == Operator.SUBTRACT) {
            negative ^= Operator.of(take()) == Operator.SUBTRACT;
        }
        Expression operand = negative ? new Expression.Negation(value()) : value();
        List<Expression.Link> percents = new ArrayList<>();
        while (skip("%")) {
            percents.add(new Expression.Link(Operator.DIVIDE, HUNDRED));
        }
        steps += 1 + 2 * percents.size();
        return percents.isEmpty() ? operand : new Expression.Chain(operand, List.copyOf(percents));
    }

    private Expression value() throws SyntaxException {
        if (token.type() == Token.Type.NUMBER) {
            return new Expression.Constant(number(take()));
        }
        if (token.type() == Token.Type.NAME) {
            Token name = take();
            if (token.is("(")) {
                return call(name);
            }
            Builtin word = Builtin.named(name.text());
            if (word == Builtin.TRUE || word == Builtin.FALSE) {
                return new Expression.Call(word, List.of());
            }
            return new Expression.Name(
                    addReference(name, rowsUp > 0 ? NameReference.Use.ROW_ABOVE : NameReference.Use.THIS_ROW));
        }
        if (token.is("(")) {
            Token opening = open();
            Expression inner = expression();
            close(opening);
            return inner;
        }
        if (token.type() == Token.Type.END) {
            throw new SyntaxException(
                    last, "a value is missing after " + quote(last.text()) + "; add a number or a name");
        }
        if (Operator.of(token) != null || token.isSeparator() || token.is(")") || token.is("%") || token.is("..")) {
            throw new SyntaxException(
                    token, "a value is missing before " + quote(token.text()) + "; add a number or a name");
        }
        throw unexpected();
    }

    public static double number(Token digits) throws SyntaxException {
        double value = Double.parseDouble(digits.text());
        if (Double.isInfinite(value)) {
            throw new SyntaxException(digits, quote(digits.text()) + " is too large to hold; keep numbers below 1e308");
        }
        return value;
    }

    private Expression call(Token name) throws SyntaxException {
        Builtin function = Builtin.named(name.text());
        if (function == null) {
            throw new SyntaxException(name, NameSuggestions.unknownFunction(name.text()));
        }
        Token opening = open();
        List<Expression> arguments = new ArrayList<>();
        if (!token.is(")")) {
            arguments.add(firstArgument(function));
            while (skipSeparator()) {
                arguments.add(expression());
            }
        }
        close(opening);
        if (!function.takes(arguments.size())) {
            throw new SyntaxException(
                    name.from(),
                    last.to(),
                    quote(function.name()) + " takes " + function.argumentCount() + ", not " + arguments.size()
                            + "; write " + quote(function.signature()));
        }
        steps += CostBudget.COSTLY_STEP;
        return readsLookup(function) && arguments.get(0) instanceof Expression.Name lookup
                ? new Expression.LookupCall(function, lookup.reference(), arguments.get(1))
                : new Expression.Call(function, List.copyOf(arguments));
    }

    private Expression firstArgument(Builtin function) throws SyntaxException {
        if (readsLookup(function)) {
            Token name = take();
            if (name.type() != Token.Type.NAME || Operator.of(token) != null || token.is("(")) {
                throw new SyntaxException(
                        name, "the name of a lookup comes first; write " + quote(function.signature()));
            }
            return new Expression.Name(addReference(name, NameReference.Use.LOOKUP));
        }
        if (function != Builtin.PREVIOUS) {
            return expression();
        }
        usesPrevious = true;
        rowsUp++;
        Expression above = expression();
        rowsUp--;
        return above;
    }

    private static boolean readsLookup(Builtin function) {
        return function == Builtin.LOOKUP || function == Builtin.INTERPOLATE;
    }

    private int addReference(Token name, NameReference.Use use) {
        references.add(new NameReference(name.text(), name.from(), name.to(), use));
        return references.size() - 1;
    }

    private Token open() throws SyntaxException {
        if (++depth > Limits.NESTING) {
            throw new SyntaxException(
                    token,
                    "brackets are nested more than " + Limits.NESTING + " deep; move a part into a formula of its own");
        }
        return take();
    }

    private void close(Token opening) throws SyntaxException {
        if (token.type() == Token.Type.END) {
            throw new SyntaxException(opening, "this `(` is never closed; add a `)`");
        }
        if (!skip(")")) {
            throw unexpected();
        }
        depth--;
    }

    private SyntaxException unexpected() {
        String shown = quote(token.text());
        if (token.type() != Token.Type.SIGN || token.is("(")) {
            return new SyntaxException(
                    token,
                    last.is("%")
                            ? "`%` means per cent, so no value can follow it; for a remainder write `MOD(x, divisor)`"
                            : "an operator is missing before " + shown + "; add one, such as `*` or `+`");
        }
        return new SyntaxException(
                token,
                switch (token.text()) {
                    case ")" -> "this `)` closes nothing; remove it, or add a `(` before it";
                    case ",", ";" ->
                        shown
                                + " belongs between a function's values; write decimals with a point, and thousands with no comma";
                    case "==" -> "`==` is not an operator; write `=`";
                    case "!=" -> "`!=` is not an operator; write `<>`";
                    case "**" -> "`**` is not an operator; write `^`";
                    case "&", "|", "!" -> shown + " is not an operator; use `AND(a, b)`, `OR(a, b)` or `NOT(test)`";
                    case "\"", "'" -> "a formula works with numbers, not text; remove the quotation marks";
                    case "." ->
                        "this `.` joins nothing; write a column straight after it, as in `class.hp`, or remove it";
                    default -> shown + " has no meaning here; remove it";
                });
    }
}
