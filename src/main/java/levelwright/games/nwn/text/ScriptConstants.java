package levelwright.games.nwn.text;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.PatchableText;

/** The number constants of any script, and the same bytes with other values for them. */
public final class ScriptConstants {
    /** A file-level int or float whose value is a plain number. A switch is an int that is spelled TRUE or FALSE. */
    public record Constant(String name, Kind kind, BigDecimal value, int line) {}

    public enum Kind {
        WHOLE,
        SWITCH,
        DECIMAL,
        TEXT
    }

    private record Declared(Kind kind, int line, int start, int end) {}

    /** The constant by which PWFXP is known. */
    public static final String PWFXP_MARK = "PWFXP_GLOBAL_MODIFIER";

    private static final Pattern DECIMAL =
            Pattern.compile("([-+]?)\\s*+(\\d{1,12}(?:\\.\\d{0,12})?|\\.\\d{1,12})([fF]?)");

    private final PatchableText source;
    private final Map<String, Declared> declared = new LinkedHashMap<>();

    private ScriptConstants(PatchableText source) {
        this.source = source;
    }

    /** Refuses a script that is cut short, or that declares a name twice. */
    public static ScriptConstants of(byte[] bytes) {
        ScriptConstants script = new ScriptConstants(new PatchableText(bytes));
        script.scan();
        return script;
    }

    /** Whether it declares PWFXP's constants, as its {@code pwfxp_def.nss} does. */
    public static boolean isPwfxp(byte[] bytes) {
        try {
            return of(bytes).isPwfxp();
        } catch (BadInputException e) {
            return false;
        }
    }

    public boolean isPwfxp() {
        return declared.containsKey(PWFXP_MARK);
    }

    /** In file order. */
    public List<Constant> numbers() {
        return declared.keySet().stream().flatMap(name -> number(name).stream()).toList();
    }

    /** The ints and floats whose value is worked out, or is no number that the game can hold. */
    public List<String> computed() {
        return declared.entrySet().stream()
                .filter(each -> each.getValue().kind() != Kind.TEXT
                        && number(each.getKey()).isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A string constant, without its quotes. */
    public Optional<String> text(String name) {
        return Optional.ofNullable(declared.get(name))
                .filter(own -> own.kind() == Kind.TEXT)
                .map(this::spelling)
                .filter(text -> text.matches("\"[^\"]*\""))
                .map(text -> text.substring(1, text.length() - 1));
    }

    /** The file with these values for some of {@link #numbers} and {@link #text}s. Each number keeps its style. */
    public byte[] patched(Map<String, BigDecimal> numbers, Map<String, String> texts) {
        List<PatchableText.Edit> edits = new ArrayList<>();
        numbers.forEach((name, value) ->
                edits.add(edit(name, respelled(number(name).orElseThrow(), value))));
        texts.forEach((name, text) -> edits.add(edit(name, "\"" + text + "\"")));
        return source.with(edits);
    }

    private PatchableText.Edit edit(String name, String spelling) {
        Declared own = requireNonNull(declared.get(name));
        return new PatchableText.Edit(own.start(), own.end(), spelling);
    }

    private String respelled(Constant old, BigDecimal value) {
        String spelling = spelling(requireNonNull(declared.get(old.name())));
        if (old.kind() == Kind.DECIMAL) {
            BigDecimal plain = value.stripTrailingZeros();
            return plain.setScale(Math.max(1, plain.scale())).toPlainString()
                    + (Names.fold(spelling).endsWith("f") ? spelling.substring(spelling.length() - 1) : "");
        }
        try {
            return IntegerLiteral.of(spelling).orElseThrow().respelled(value.intValueExact());
        } catch (ArithmeticException e) {
            throw new BadInputException(
                    "line " + old.line() + ": " + old.name() + " is an int, which cannot hold " + value.toPlainString()
                            + "; give that input a whole number within ±2,147,483,647",
                    e);
        }
    }

    private Optional<Constant> number(String name) {
        Declared own = requireNonNull(declared.get(name));
        String spelling = spelling(own);
        if (own.kind() == Kind.WHOLE) {
            return IntegerLiteral.of(spelling)
                    .map(literal -> new Constant(
                            name,
                            spelling.matches("TRUE|FALSE") ? Kind.SWITCH : Kind.WHOLE,
                            BigDecimal.valueOf(literal.value()),
                            own.line()));
        }
        Matcher decimal = DECIMAL.matcher(spelling);
        return own.kind() == Kind.DECIMAL && decimal.matches()
                ? Optional.of(new Constant(
                        name, Kind.DECIMAL, new BigDecimal(decimal.group(1) + decimal.group(2)), own.line()))
                : Optional.empty();
    }

    private String spelling(Declared own) {
        return source.words(own.start(), own.end());
    }

    private void scan() {
        ScriptLexer lexer = new ScriptLexer(source.text());
        int depth = 0;
        int opened = 0;
        for (ScriptLexer.Token token = lexer.next(); !token.isEnd(); token = lexer.next()) {
            opened = depth == 0 ? token.line() : opened;
            if (depth == 0 && token.text().charAt(0) > '~') {
                throw new BadInputException(
                        "line " + token.line()
                                + ": there is a no-break space or another character that is not plain ASCII outside a comment; type that line again");
            }
            switch (token.text()) {
                case "{", "(" -> depth++;
                case "}", ")" -> depth = Math.max(0, depth - 1);
                case "int", "float", "string" -> {
                    if (depth == 0) {
                        readDeclarations(
                                lexer, token.is("int") ? Kind.WHOLE : token.is("float") ? Kind.DECIMAL : Kind.TEXT);
                    }
                }
                default -> {}
            }
        }
        if (depth > 0 || lexer.unclosedComment() > 0) {
            throw new BadInputException(
                    "line " + (depth > 0 ? opened : lexer.unclosedComment()) + ": a "
                            + (depth > 0 ? "bracket" : "comment")
                            + " that opens here is never closed; the script is damaged or cut short, so use a copy that compiles");
        }
    }

    /** One type may declare several names, with commas between. A function's name has no equals sign after it. */
    private void readDeclarations(ScriptLexer lexer, Kind kind) {
        while (lexer.peek().isName()) {
            ScriptLexer.Token name = lexer.next();
            if (lexer.peek().is("=")) {
                lexer.next();
                add(name, readValue(lexer, name, kind));
            }
            if (!lexer.peek().is(",")) {
                return;
            }
            lexer.next();
            if (!lexer.peek().isName()) {
                throw new BadInputException("line " + name.line() + ": the value of " + name.text()
                        + " has a comma in it; write it like 1000 or 1.5");
            }
        }
    }

    private static Declared readValue(ScriptLexer lexer, ScriptLexer.Token name, Kind kind) {
        int start = lexer.peek().start();
        int end = start;
        for (int brackets = 0;
                !lexer.peek().is(";") && !(brackets == 0 && lexer.peek().is(",")); ) {
            ScriptLexer.Token token = lexer.next();
            if (token.isEnd() || token.text().matches("const|int|float|string|void")) {
                throw new BadInputException("line " + name.line() + ": " + name.text()
                        + " lacks a semicolon after its value; use a copy that compiles");
            }
            brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            end = token.end();
        }
        return new Declared(kind, name.line(), start, end);
    }

    private void add(ScriptLexer.Token name, Declared own) {
        Declared earlier = declared.putIfAbsent(name.text(), own);
        if (earlier != null) {
            throw new BadInputException("line " + own.line() + ": " + name.text() + " is already declared on line "
                    + earlier.line() + "; put // in front of the one that you do not want");
        }
        if (declared.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException("the script declares more than the limit of 100,000 constants");
        }
    }
}
