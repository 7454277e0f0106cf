package levelwright.formula.syntax;

import static levelwright.core.Names.quote;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import levelwright.core.Names;

/** Writes the error for an unknown name, with the nearest match while that is cheap to find. */
public final class NameSuggestions {
    private static final List<String> FUNCTIONS =
            Arrays.stream(Builtin.values()).map(Builtin::word).toList();
    private static final String RUNNING_TOTAL =
            "for a running total, add up a range, as in `SUM(curve[1..level,xp_next])`";
    private static final String FUNCTION_LIST =
            "the ? beside the formula lists the functions, as does the manual; to multiply, put `*` before the bracket";
    private static final int LONGEST_FUNCTION = 16;
    private static final Pattern SUM_LIKE = Pattern.compile("(?i)(cum|running_?|sub)(sum|total)|total");

    // Each search compares with every known name, so thousands of mistakes among thousands of names would hang.
    private long comparisonsLeft = 30_000_000;

    static String unknownFunction(String name) {
        if (SUM_LIKE.matcher(name).matches()) {
            return message("function", name, List.of(), RUNNING_TOTAL);
        }
        return message("function", name, name.length() > LONGEST_FUNCTION ? List.of() : FUNCTIONS, FUNCTION_LIST);
    }

    /** The mistake of a name that starts at this character. */
    public SyntaxException unknown(String kind, String name, int from, List<String> known, String otherwise) {
        for (int i = 0; i < known.size() && comparisonsLeft > 0; i++) {
            comparisonsLeft -= (name.length() + 4L) * (known.get(i).length() + 4L);
        }
        String message = message(kind, name, comparisonsLeft > 0 ? known : List.of(), otherwise);
        return new SyntaxException(from, from + name.length(), message);
    }

    private static String message(String kind, String name, List<String> known, String otherwise) {
        return "there is no " + kind + " " + quote(name) + "; "
                + Names.nearest(name, known)
                        .map(near -> "did you mean " + quote(near) + "?")
                        .orElse(otherwise);
    }
}
