package levelwright.formula.syntax;

import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.formula.CostBudget;

/** Reads expressions with a spreadsheet's precedence, and stops at the first thing that it cannot read. */
public final class Parser {

    private static final Expression HUNDRED = new Expression.Constant(100);
    private static final Expression.Link NEGATION = new Expression.Link(Operator.MULTIPLY, new Expression.Constant(-1));

    private static final String NUMBER_FORM = "write decimals with a point, and thousands with no comma";
    private static final Pattern DIE = Pattern.compile("[dD]\\d+");

    private final String text;
    private final Scope scope;
    private final Lexer lexer;
    private final List<NameReference> references = new ArrayList<>();
    private Token token;
    private Token last;
    private String separator = "";
    private int depth;
    private int rowsUp;
    private int steps;
    private int deepest;
    private boolean usesPrevious;
    private boolean rollsDice;
    private boolean usesChance;
    private boolean inFloats;
    /** Where the argument being read starts, if it may be a range. */
    private int rangeAt = -1;
    /** The tables of which a run of rows is read, by their references. */
    private final List<Integer> spans = new ArrayList<>();

    private final List<Integer> loneFields = new ArrayList<>();

    /** Refuses a text that the budget does not cover. */
    public static Parser charging(CostBudget budget, String text, Scope scope) throws SyntaxException {
        if (!budget.spend(text.length())) {
            throw new SyntaxException(0, text.length(), budget.refusal());
        }
        return new Parser(text, scope);
    }

    private Parser(String text, Scope scope) {
        this.text = text;
        this.scope = scope;
        lexer = new Lexer(text);
        token = lexer.next();
        last = token;
    }

    /** The folded names before a bracket or a dot. Any of them may be a table's. */
    public static Set<String> tablesNamedIn(String formula) {
        List<Token> tokens = CostBudget.ofText().covers(formula.length()) ? Lexer.tokens(formula) : List.of();
        Set<String> names = new HashSet<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean beforeBracket = i + 1 < tokens.size() && tokens.get(i + 1).is("[");
            if (token.type() == Token.Type.NAME
                    && (beforeBracket || token.text().contains("."))) {
                names.add(Names.fold(token.text().split("\\.", 2)[0]));
            }
        }
        return names;
    }

    public Token peek() {
        return token;
    }

    Token peekFurther() {
        return lexer.peek();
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

    /** Refuses three dots, since 0...5 would run from 0 to a half. */
    public boolean skipDots() throws SyntaxException {
        boolean found = skip("..");
        if (found && token.from() == last.to() && token.text().startsWith(".")) {
            throw new SyntaxException(token, "a range has two dots, not three; write `1..5`, or `0..0.5`");
        }
        return found;
    }

    public int endOfLast() {
        return last.to();
    }

    public List<NameReference> references() {
        return List.copyOf(references);
    }

    /** What was read, apart from its tree and its names. */
    public Traits traits() {
        return new Traits(
                steps, deepest, usesPrevious, rollsDice, usesChance, List.copyOf(spans), List.copyOf(loneFields));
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
            String written = quote(text.substring(before.from(), token.to()));
            throw new SyntaxException(before.from(), token.to(), written + " looks like one number; " + NUMBER_FORM);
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
            steps += next == Operator.POWER || next == Operator.JOIN ? CostBudget.COSTLY_STEP : 1;
            links.add(new Expression.Link(next, chain(precedence + 1)));
        }
        return links.isEmpty() ? first : new Expression.Chain(first, List.copyOf(links), inFloats);
    }

    /** A sign binds tighter than a power, as in a spreadsheet: -2^2 is 4. */
    private Expression signed() throws SyntaxException {
        boolean negative = false;
        while (Operator.of(token) == Operator.ADD || Operator.of(token) == Operator.SUBTRACT) {
            negative ^= Operator.of(take()) == Operator.SUBTRACT;
        }
        Expression operand = negative ? new Expression.Chain(value(), List.of(NEGATION), false) : value();
        List<Expression.Link> percents = new ArrayList<>();
        while (skip("%")) {
            percents.add(new Expression.Link(Operator.DIVIDE, HUNDRED));
        }
        steps += 1 + 2 * percents.size();
        return percents.isEmpty() ? operand : new Expression.Chain(operand, List.copyOf(percents), inFloats);
    }

    private Expression value() throws SyntaxException {
        if (token.type() == Token.Type.NAME && !peekFurther().is("(")) {
            markWorkbookName();
        }
        if (token.type() == Token.Type.NUMBER) {
            return new Expression.Constant(number(take()));
        }
        if (token.type() == Token.Type.DICE) {
            return dice(take());
        }
        if (token.type() == Token.Type.TEXT) {
            if (!token.isClosed()) {
                throw new SyntaxException(token, "this text is never closed; add a quotation mark after it");
            }
            return new Expression.Text(take().words());
        }
        if (token.type() == Token.Type.SHEET_CELLS) {
            return checked(rangeAt, new CellsParser(this, scope).onSheet(take()));
        }
        if (token.type() == Token.Type.NAME) {
            Token name = take();
            if (token.is("(")) {
                return call(name);
            }
            if (token.is("[")) {
                return checked(rangeAt, new CellsParser(this, scope).inBrackets(name));
            }
            if (isResult(name)) {
                steps += CostBudget.COSTLY_STEP;
                return new CellsParser(this, scope).result(name);
            }
            if (DIE.matcher(name.text()).matches() && !scope.hasName(name.text())) {
                return dice(name);
            }
            Builtin word = Builtin.named(name.text());
            if ((word == Builtin.TRUE || word == Builtin.FALSE) && !scope.declares(name.text())) {
                return new Expression.Call(word, List.of());
            }
            return new Expression.Name(
                    addReference(name, rowsUp > 0 ? NameReference.Use.ROW_ABOVE : NameReference.Use.THIS_ROW));
        }
        if (token.is("(")) {
            Token opening = open();
            Expression inner = expression();
            close(opening, ")");
            return inner;
        }
        if (token.type() == Token.Type.END) {
            throw new SyntaxException(
                    last, "a value is missing after " + quote(last.text()) + "; add a number or a name");
        }
        if (Operator.of(token) != null || token.text().matches("[,;)\\]%]|\\.\\.")) {
            throw new SyntaxException(
                    token, "a value is missing before " + quote(token.text()) + "; add a number or a name");
        }
        throw unexpected();
    }

    /** Makes one token of a name that the workbook gives to cells, such as {@code Growth} or {@code Monsters[Hit points]}. */
    private void markWorkbookName() {
        int end = peekFurther().is("[") ? text.indexOf(']', token.to()) + 1 : token.to();
        if (end > 0 && scope.cellsNamed(text.substring(token.from(), end)).isPresent()) {
            token = new Token(Token.Type.SHEET_CELLS, text.substring(token.from(), end), token.from(), end);
            lexer.skipTo(end);
        }
    }

    public static double number(Token digits) throws SyntaxException {
        double value = Double.parseDouble(digits.text());
        if (Double.isInfinite(value)) {
            throw new SyntaxException(digits, quote(digits.text()) + " is too large to hold; keep numbers below 1e308");
        }
        return value;
    }

    private Expression dice(Token written) throws SyntaxException {
        String[] parts = written.text().split("[dD]", 2);
        double count = parts[0].isEmpty() ? 1 : Double.parseDouble(parts[0]);
        double sides = Double.parseDouble(parts[1]);
        if (sides == 0 || Double.isInfinite(count + sides)) {
            throw new SyntaxException(
                    written,
                    quote(written.text()) + " cannot be rolled; write the number of dice and their sides, as in `2d6`");
        }
        rollsDice = true;
        usesChance = true;
        steps += CostBudget.COSTLY_STEP;
        return new Expression.Call(
                Builtin.DICE, List.of(new Expression.Constant(count), new Expression.Constant(sides)));
    }

    /** {@code argumentStart} must be taken before the cells are read, since a function inside their brackets moves {@link #rangeAt}. */
    private Expression checked(int argumentStart, Expression.Cells cells) throws SyntaxException {
        if (cells.isRange() && !(cells.from() == argumentStart && endsArgument(token))) {
            throw mistakeFrom(
                    cells.from(),
                    "this is a range of cells, where one value belongs; put it alone inside a function such as `SUM` or `MAX`");
        }
        if (cells.rows() instanceof Expression.Span) {
            spans.add(cells.reference());
        }
        steps += CostBudget.COSTLY_STEP;
        return cells;
    }

    private static boolean endsArgument(Token next) {
        return next.isSeparator() || next.is(")") || next.type() == Token.Type.END;
    }

    private Expression argument(Builtin function, int index) throws SyntaxException {
        Token first = token;
        if (function.acceptsRange(index)
                && namesWholeColumn(function, index)
                && scope.cellsNamed(first.text()).isEmpty()) {
            return new CellsParser(this, scope).wholeColumn(take());
        }
        rangeAt = function.acceptsRange(index) ? first.from() : -1;
        Expression argument = index == 0 ? firstArgument(function) : expression();
        if (function.needsRange(index) && !(argument instanceof Expression.Cells)) {
            throw mistakeFrom(
                    first.from(), quote(function.word()) + " needs a range here; write one such as `loot[*,weight]`");
        }
        return argument;
    }

    /** Such as {@code duel.turns}. */
    private boolean isResult(Token name) {
        int dot = name.text().indexOf('.');
        return dot > 0 && scope.isSimulation(name.text().substring(0, dot));
    }

    /** MIN and MAX are older than ranges, and {@code MAX(class.hp, 5)} has always meant this row's. */
    private boolean namesWholeColumn(Builtin function, int index) {
        String[] parts = token.text().split("\\.", 3);
        if (token.type() != Token.Type.NAME || parts.length != 2 || isResult(token) || !endsArgument(peekFurther())) {
            return false;
        }
        if (function == Builtin.MIN || function == Builtin.MAX) {
            return index == 0 && !peekFurther().isSeparator() && !scope.hasAxis(parts[0]);
        }
        return true;
    }

    private Expression call(Token name) throws SyntaxException {
        Builtin function = Builtin.named(name.text());
        if (function == null) {
            throw new SyntaxException(name, NameSuggestions.unknownFunction(name.text()));
        }
        Token opening = open();
        boolean rolledBefore = rollsDice;
        boolean floatsOutside = inFloats;
        inFloats |= function == Builtin.FLOAT32;
        List<Expression> arguments = new ArrayList<>();
        if (!token.is(")")) {
            arguments.add(argument(function, 0));
            while (skipSeparator()) {
                arguments.add(argument(function, arguments.size()));
            }
        }
        close(opening, ")");
        inFloats = floatsOutside;
        usesChance |= function.rollsDice();
        rollsDice = function.summarisesRolls() ? rolledBefore : rollsDice || function.rollsDice();
        if ((function == Builtin.MIN || function == Builtin.MAX)
                && arguments.size() == 1
                && arguments.get(0) instanceof Expression.Name only
                && references.get(only.reference()).name().matches("[^.]+\\.[^.]+")) {
            loneFields.add(only.reference());
        }
        if (!function.accepts(arguments.size())) {
            throw mistakeFrom(
                    name.from(),
                    quote(function.word()) + " takes " + function.argumentCount() + ", not " + arguments.size()
                            + "; write " + quote(function.signature()));
        }
        steps += CostBudget.COSTLY_STEP;
        return new Expression.Call(function, List.copyOf(arguments));
    }

    private Expression firstArgument(Builtin function) throws SyntaxException {
        if (function == Builtin.LOOKUP || function == Builtin.INTERPOLATE) {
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

    int addReference(Token name, NameReference.Use use) {
        references.add(new NameReference(name.text(), name.from(), name.to(), use));
        return references.size() - 1;
    }

    Token open() throws SyntaxException {
        deepest = Math.max(deepest, ++depth);
        if (depth > Limits.NESTING) {
            throw new SyntaxException(
                    token,
                    "brackets are nested more than " + Limits.NESTING + " deep; move a part into a formula of its own");
        }
        return take();
    }

    void close(Token opening, String closing) throws SyntaxException {
        if (token.type() == Token.Type.END) {
            throw new SyntaxException(
                    opening, "this " + quote(opening.text()) + " is never closed; add a " + quote(closing));
        }
        if (token.is(closing.equals(")") ? "]" : ")")) {
            throw new SyntaxException(token, "a " + quote(closing) + " is missing before this; add it");
        }
        if (!skip(closing)) {
            throw unexpected();
        }
        depth--;
    }

    /** A mistake from this character to the end of the last token. */
    private SyntaxException mistakeFrom(int from, String message) {
        return new SyntaxException(from, last.to(), message);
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
                    case ",", ";" -> shown + " belongs between a function's values; " + NUMBER_FORM;
                    case "==" -> "`==` is not an operator; write `=`";
                    case "!=" -> "`!=` is not an operator; write `<>`";
                    case "**" -> "`**` is not an operator; write `^`";
                    case "[", "]" ->
                        shown + " belongs after the name of a table; write a cell as `curve[level,xp_next]`";
                    case "|", "!" -> shown + " is not an operator; use `AND(a, b)`, `OR(a, b)` or `NOT(test)`";
                    case "'" ->
                        "text stands between double quotation marks, as in `\"Deadly\"`; single ones go around a sheet, as in `'Base stats'!B2`";
                    case "”" -> "text stands between double quotation marks; write it as `\"Deadly\"`";
                    case "." ->
                        "this `.` joins nothing; write a column straight after it, as in `class.hp`, or remove it";
                    default -> shown + " has no meaning here; remove it";
                });
    }

    /** Notes the column that the reference to a table names. */
    void addColumn(int reference, String column, int from) {
        NameReference table = references.get(reference);
        references.set(reference, new NameReference(table.name(), table.from(), table.to(), table.use(), column, from));
    }
}
