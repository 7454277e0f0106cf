package levelwright.workbook;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A formula that Google Sheets exported as text, because Excel lacks one of its functions:
 * {@code IFERROR(__xludf.DUMMYFUNCTION("the formula"),its last result)}. Excel always shows that last result.
 *
 * @param wrapper the formula up to and including the comma before the result
 * @param formula the real one
 */
public record GoogleFormula(String wrapper, String formula) {
    /** What Google writes for each further cell that a formula spills into. */
    public static final GoogleFormula SPILLED =
            new GoogleFormula("IFERROR(__xludf.DUMMYFUNCTION(\"\"\"COMPUTED_VALUE\"\"\"),", "\"COMPUTED_VALUE\"");

    private static final String TEXT = "\"(?:[^\"]++|\"\")*+\"";

    /** A text in a formula may have 255 characters, so a longer one is written in pieces. */
    private static final String PIECES = TEXT + "(?:&" + TEXT + ")*+";

    private static final int PIECE = 255;
    private static final Pattern ONE_PIECE = Pattern.compile(TEXT);
    private static final Pattern WHOLE = Pattern.compile(
            "(IFERROR\\(__xludf\\.DUMMYFUNCTION\\((" + PIECES + ")\\),) *+(?:" + PIECES + "|[^\"(),]*+|NA\\(\\))\\)");

    public static Optional<GoogleFormula> of(String exported) {
        Matcher match = exported.startsWith("IFERROR(__xludf.") ? WHOLE.matcher(exported) : null;
        if (match == null || !match.matches()) {
            return Optional.empty();
        }
        String formula = ONE_PIECE
                .matcher(match.group(2))
                .results()
                .map(piece -> FormulaText.unquoted(piece.group()))
                .collect(joining());
        return Optional.of(new GoogleFormula(match.group(1), formula.startsWith("=") ? formula.substring(1) : formula));
    }

    /** The formula as Google Sheets shows it, whether or not it is wrapped. */
    public static String unwrapped(String exported) {
        return of(exported).map(GoogleFormula::formula).orElse(exported);
    }

    /** As Google Sheets would export it, with no result yet. */
    public static String wrapped(String formula) {
        return new GoogleFormula(wrapperOf(formula), formula).showing(CellValue.Blank.VALUE);
    }

    /** Any formula after a change to its text. One that is wrapped has it made inside, and keeps its last result. */
    public static String changed(String exported, UnaryOperator<String> change) {
        GoogleFormula real = of(exported).orElse(null);
        if (real == null) {
            return change.apply(exported);
        }
        String formula = change.apply(real.formula);
        return formula.equals(real.formula) ? exported : wrapperOf(formula) + exported.substring(real.wrapper.length());
    }

    private static String wrapperOf(String formula) {
        return "IFERROR(__xludf.DUMMYFUNCTION(" + inPieces(formula) + "),";
    }

    /** Whether an exported formula only stands for a further cell of a spill. */
    public static boolean isSpilled(String exported) {
        return of(exported).filter(real -> real.formula.equals(SPILLED.formula)).isPresent();
    }

    /** The exported formula with a new result in it. An unknown result is #N/A, so that Excel shows no stale number. */
    public String showing(CellValue result) {
        String literal = result.plain();
        if (result instanceof CellValue.Text || result instanceof CellValue.Blank) {
            literal = inPieces(literal);
        } else if (result instanceof CellValue.Unknown || result instanceof CellValue.ErrorValue) {
            literal = "NA()";
        }
        return wrapper + literal + ")";
    }

    private static String inPieces(String text) {
        return Stream.of(text.split("(?s)(?<=\\G.{" + PIECE + "})(?=.)", -1))
                .map(piece -> '"' + piece.replace("\"", "\"\"") + '"')
                .collect(joining("&"));
    }
}
