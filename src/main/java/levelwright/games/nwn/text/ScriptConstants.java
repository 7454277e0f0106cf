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
import levelwright.core.Names;
import levelwright.files.PatchableText;
import levelwright.games.nwn.text.ScriptScan.Declaration;
import levelwright.rulesets.simplexp.award.ScriptInputs.Kind;

/** The number constants of any script, and the same bytes with other values for them. */
public final class ScriptConstants {
    /** A file-level int or float whose value is a plain number. A switch is an int that is spelled TRUE or FALSE. */
    public record Constant(String name, Kind kind, BigDecimal value, int line) {}

    /** The constant by which PWFXP is known. */
    public static final String PWFXP_MARK = "PWFXP_GLOBAL_MODIFIER";

    private static final Pattern DECIMAL =
            Pattern.compile("([-+]?)\\s*+(\\d{1,12}(?:\\.\\d{0,12})?|\\.\\d{1,12})([fF]?)");

    private final PatchableText source;
    private final Map<String, Declaration> declared = new LinkedHashMap<>();

    /** Refuses a script that is cut short, or that declares a name twice. */
    public ScriptConstants(byte[] bytes) {
        source = new PatchableText(bytes);
        ScriptScan scan = new ScriptScan(source.text());
        if (scan.strayCharacter() > 0) {
            throw new BadInputException(
                    "line " + scan.strayCharacter()
                            + ": there is a no-break space or another character that is not plain ASCII outside a comment; type that line again");
        }
        scan.declarations().stream().filter(own -> own.end() > own.start()).forEach(this::add);
        ScriptScan.requireClosed("bracket", scan.unclosedBracket());
        ScriptScan.requireClosed("comment", scan.unclosedComment());
    }

    /** Whether it declares PWFXP's constants, as its {@code pwfxp_def.nss} does. */
    public static boolean isPwfxp(byte[] bytes) {
        try {
            return new ScriptConstants(bytes).isPwfxp();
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
        return declared.values().stream()
                .filter(own ->
                        !own.type().equals("string") && number(own.name()).isEmpty())
                .map(Declaration::name)
                .toList();
    }

    /** A string constant, without its quotes. */
    public Optional<String> text(String name) {
        Declaration own = declared.get(name);
        String text = own != null && own.type().equals("string") ? spelling(own) : "";
        return text.matches("\"[^\"]*\"") ? Optional.of(text.substring(1, text.length() - 1)) : Optional.empty();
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
        Declaration own = requireNonNull(declared.get(name));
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
        Declaration own = requireNonNull(declared.get(name));
        String spelling = spelling(own);
        if (own.isInt()) {
            Kind kind = spelling.matches("TRUE|FALSE") ? Kind.SWITCH : Kind.WHOLE;
            return IntegerLiteral.of(spelling)
                    .map(literal -> new Constant(name, kind, BigDecimal.valueOf(literal.value()), own.line()));
        }
        Matcher decimal = DECIMAL.matcher(spelling);
        return own.type().equals("float") && decimal.matches()
                ? Optional.of(new Constant(
                        name, Kind.DECIMAL, new BigDecimal(decimal.group(1) + decimal.group(2)), own.line()))
                : Optional.empty();
    }

    private String spelling(Declaration own) {
        return source.words(own.start(), own.end());
    }

    private void add(Declaration own) {
        String line = "line " + own.line() + ": ";
        if (!own.finished()) {
            throw new BadInputException(
                    own.last().equals(",")
                            ? line + "the value of " + own.name() + " has a comma in it; write it like 1000 or 1.5"
                            : line + own.name() + " lacks a semicolon after its value; use a copy that compiles");
        }
        Declaration earlier = declared.putIfAbsent(own.name(), own);
        if (earlier != null) {
            throw new BadInputException(line + own.name() + " is already declared on line " + earlier.line()
                    + "; put // in front of the one that you do not want");
        }
    }
}
