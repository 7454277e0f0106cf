package levelwright.formula.syntax;

import static levelwright.core.Names.quote;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.Names;

/** Writes the error for an unknown name, with the nearest match while that is cheap to find. */
public final class NameSuggestions {
    private static final List<String> FUNCTIONS =
            Arrays.stream(Builtin.values()).map(Builtin::word).toList();
    private static final int LONGEST_FUNCTION = 16;
    private static final Pattern SUM_LIKE = Pattern.compile("(?i)(cum|running_?|sub)(sum|total)|total");

    // Each search compares with every known name, so thousands of mistakes among thousands of names would hang.
    private long comparisonsLeft = 30_000_000;

    static String unknownFunction(String name) {
        if (SUM_LIKE.matcher(name).matches()) {
            return message(
                    "function",
                    name,
                    Optional.empty(),
                    "for a running total, add up a range, as in `SUM(curve[1..level,xp_next])`");
        }
        Optional<String> meant = name.length() > LONGEST_FUNCTION ? Optional.empty() : Names.nearest(name, FUNCTIONS);
        return message(
                "function",
                name,
                meant,
                "the ? beside the formula lists the functions, as does the manual; to multiply, put `*` before the bracket");
    }

    public String unknown(String kind, String name, List<String> known, String otherwise) {
        for (int i = 0; i < known.size() && comparisonsLeft > 0; i++) {
            comparisonsLeft -= (name.length() + 4L) * (known.get(i).length() + 4L);
        }
        return message(kind, name, comparisonsLeft > 0 ? Names.nearest(name, known) : Optional.empty(), otherwise);
    }

    private static String message(String kind, String name, Optional<String> meant, String otherwise) {
        return "there is no " + kind + " " + quote(name) + "; "
                + meant.map(near -> "did you mean " + quote(near) + "?").orElse(otherwise);
    }
}
