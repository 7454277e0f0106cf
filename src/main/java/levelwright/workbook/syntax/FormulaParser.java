package levelwright.workbook.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.Omitted;

/** Parses one formula. The grammar is ours, because POI's lacks LET, LAMBDA, {@code A1#} and {@code @}. */
final class FormulaParser {
    /** Excel allows 64 levels of functions. Brackets count here too. */
    private static final int MAX_DEPTH = 200;

    private static final int MAX_TEXT = 255;

    /** The operators between two values, from the loosest. */
    private static final List<List<String>> LEVELS =
            List.of(List.of("=", "<", ">"), List.of("&"), List.of("+", "-"), List.of("*", "/"), List.of("^"));

    enum Source {
        FILE,
        TYPED,
        /** A defined name, whose relative references are written as seen from A1. */
        NAME,
        /** The text of a {@link GoogleFormula}. */
        GOOGLE
    }

    private final Tokens tokens;
    private final Findings found;
    private final References references;
    private final Calls calls;
    private final boolean google;
    private final Deque<String> locals = new ArrayDeque<>();
    private int depth;

    FormulaParser(FormulaCompiler compiler, String formula, CellAddress own, Source source, Findings found) {
        this.found = found;
        tokens = new Tokens(formula);
        google = source == Source.GOOGLE || compiler.isGoogle();
        references = new References(compiler, own, source == Source.NAME, found);
        calls = new Calls(source, google, found);
    }

    Node parse() {
        try {
            Node root = expression();
            Tokens.require(tokens.isAt(""));
            return root;
        } catch (CannotComputeException e) {
            found.noteMistake(e.reason());
            return found.failBlind(e.reason());
        }
    }

    String spelling() {
        return tokens.spelling();
    }

    private Node expression() {
        if (++depth > MAX_DEPTH) {
            throw new CannotComputeException("its brackets are nested more than " + MAX_DEPTH + " deep");
        }
        Node node = binary(0);
        depth--;
        return node;
    }

    private Node binary(int level) {
        if (level == LEVELS.size()) {
            return signed();
        }
        Node left = binary(level + 1);
        while (LEVELS.get(level).contains(tokens.peek().text())) {
            String sign = tokens.take().text();
            if (level == 0 && !sign.equals("=") && (tokens.isAt("=") || (sign.equals("<") && tokens.isAt(">")))) {
                sign += tokens.take().text();
            }
            left = calls.operator(sign, left, binary(level + 1));
        }
        return left;
    }

    /** A minus sign binds more tightly than a power, so -2^2 is 4. */
    private Node signed() {
        int negations = 0;
        while (tokens.isAt("-") || tokens.isAt("+")) {
            negations += tokens.take().text().equals("-") ? 1 : 0;
        }
        Node node;
        if (tokens.skip("@")) {
            int sign = tokens.last();
            node = calls.builtIn("SINGLE", ranges());
            tokens.respellAsCall("_xlfn.SINGLE", sign, sign);
        } else {
            node = ranges();
        }
        for (; negations > 0; negations--) {
            node = calls.operator("neg", node);
        }
        while (tokens.skip("%")) {
            node = calls.operator("%", node);
        }
        return node;
    }

    /** A colon spans two references, and a space intersects them. */
    private Node ranges() {
        Node left = spans();
        while (tokens.isAfterSpace()
                && (tokens.isAt("(")
                        || (tokens.peek().kind() != FormulaText.Kind.SYMBOL
                                && tokens.peek().kind() != FormulaText.Kind.LITERAL))) {
            left = calls.operator("intersect", left, spans());
        }
        return left;
    }

    private Node spans() {
        Node left = operand();
        while (tokens.skip(":")) {
            if (google
                    && left instanceof Node.Cells start
                    && (tokens.skip("$") || tokens.peek().text().matches("[A-Za-z]{1,2}"))) {
                // Google Sheets writes A2:A for the rest of a column.
                int column = CellAddress.columnOf(tokens.take().text());
                Tokens.require(column >= 0 && column < CellArea.MAX_COLUMNS);
                found.noteMistake("it has a range with no last row, which Excel lacks");
                left = references.restOfColumns(start.area().first(), column);
            } else {
                left = calls.span(left, operand());
            }
        }
        return left;
    }

    private Node operand() {
        int start = tokens.next();
        Node node = primary();
        while (tokens.isAt("(") && !tokens.isAfterSpace()) {
            Tokens.require(!(node instanceof Node.Constant || node instanceof Node.Cells) || !found.problem.isEmpty());
            node = new Node.Invoke(node, arguments());
        }
        if (tokens.skip("#")) {
            tokens.respellAsCall("_xlfn.ANCHORARRAY", start, tokens.last());
            return calls.builtIn("ANCHORARRAY", node);
        }
        return node;
    }

    private Node primary() {
        FormulaText.Token token = tokens.take();
        int position = tokens.last();
        return switch (token.kind()) {
            case LITERAL -> new Node.Constant(literal(token.text()));
            case REFERENCE -> references.cells(requireNonNull(token.reference()));
            case TABLE_PART -> references.tablePart(token.text(), text -> tokens.respell(position, text));
            case NAME -> name(token);
            case FUNCTION -> call(token);
            case SYMBOL -> {
                Tokens.require(token.text().equals("(") || token.text().equals("{"));
                yield token.text().equals("(") ? bracketed() : array();
            }
        };
    }

    private CellValue literal(String text) {
        if (text.startsWith("\"")) {
            Tokens.require(text.chars().filter(each -> each == '"').count() % 2 == 0);
            if (FormulaText.unquoted(text).length() > MAX_TEXT) {
                found.noteMistake("it has a text of more than " + MAX_TEXT + " characters; join shorter ones with &");
            }
            return CellValue.of(FormulaText.unquoted(text));
        }
        if (text.contains("#")) {
            return text.contains("#REF!") ? CellValue.ErrorValue.REF : new CellValue.ErrorValue(text);
        }
        double number = Conversions.numberIn(text);
        Tokens.require(!Double.isNaN(number));
        return CellValue.of(number);
    }

    /** In brackets, a comma joins references. */
    private Node bracketed() {
        Node node = expression();
        while (tokens.skip(",")) {
            node = calls.operator(",", node, expression());
        }
        tokens.expect(")");
        return node;
    }

    private Node array() {
        List<List<Node>> rows = new ArrayList<>();
        do {
            rows.add(new ArrayList<>());
            do {
                rows.get(rows.size() - 1).add(expression());
            } while (tokens.skip(","));
        } while (tokens.skip(";"));
        tokens.expect("}");
        return calls.array(rows);
    }

    private Node name(FormulaText.Token token) {
        String name = token.shown();
        if (locals.contains(Names.fold(name))) {
            tokens.respell(tokens.last(), "_xlpm." + name);
            return new Node.Local(Names.fold(name));
        }
        if (name.equalsIgnoreCase("TRUE") || name.equalsIgnoreCase("FALSE")) {
            return new Node.Constant(CellValue.of(name.equalsIgnoreCase("TRUE")));
        }
        if (!references.isName(name)
                && token.kind() == FormulaText.Kind.NAME
                && calls.acceptsOneArgument(token.functionName())) {
            Tokens.require(!tokens.isAt("("));
            // BYROW(A1:C9,SUM) is short for BYROW(A1:C9,LAMBDA(x,SUM(x))).
            tokens.respell(tokens.last(), "_xleta." + token.functionName());
            return calls.asLambda(token.functionName());
        }
        return references.name(name);
    }

    private Node call(FormulaText.Token token) {
        int position = tokens.last();
        String name = token.functionName();
        if (name.equals("LET") || name.equals("LAMBDA")) {
            tokens.respell(position, "_xlfn." + name);
            tokens.expect("(");
            Node node = name.equals("LET") ? let() : lambda();
            tokens.expect(")");
            return node;
        }
        if (locals.contains(Names.fold(name)) || (!calls.isKnown(name) && references.isName(token.shown()))) {
            return name(token);
        }
        return calls.function(token, arguments(), text -> tokens.respell(position, text));
    }

    private List<Node> arguments() {
        tokens.expect("(");
        List<Node> arguments = new ArrayList<>();
        if (!tokens.isAt(")")) {
            do {
                arguments.add(
                        tokens.isAt(",") || tokens.isAt(")") ? new Node.Constant(Omitted.ARGUMENT) : expression());
            } while (tokens.skip(","));
        }
        tokens.expect(")");
        return arguments;
    }

    /** Takes a name that LET or LAMBDA gives, and the comma after it. One in square brackets may be left out. */
    private String declaration() {
        FormulaText.Token token = tokens.take();
        boolean optional = token.text().matches("_xlop\\..*|\\[.*]");
        String name = token.shown().replaceAll("^\\[|]$", "");
        if (token.kind() == FormulaText.Kind.REFERENCE || !name.matches("[\\p{L}_\\\\][\\p{L}\\d_.]*")) {
            throw new CannotComputeException("it uses " + Names.quote(name)
                    + " as a name in LET or LAMBDA, and a name must be a word that is not a cell");
        }
        tokens.respell(tokens.last(), (optional ? "_xlop." : "_xlpm.") + name);
        tokens.expect(",");
        return Names.fold(name);
    }

    private Node let() {
        String name = declaration();
        Node value = expression();
        tokens.expect(",");
        locals.push(name);
        Tokens.require(locals.size() < MAX_DEPTH);
        Node body = tokens.afterNext().equals(",") ? let() : expression();
        locals.pop();
        return new Node.Let(name, value, body);
    }

    private Node lambda() {
        List<String> parameters = new ArrayList<>();
        int required = 0;
        while (tokens.afterNext().equals(",")) {
            required += tokens.peek().text().matches("_xlop\\..*|\\[.*]") ? 0 : 1;
            parameters.add(declaration());
        }
        Tokens.require(Set.copyOf(parameters).size() == parameters.size());
        parameters.forEach(locals::push);
        Node body = expression();
        parameters.forEach(each -> locals.pop());
        return new Node.LambdaOf(parameters, required, body);
    }
}
