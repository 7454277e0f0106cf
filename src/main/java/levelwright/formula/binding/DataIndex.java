package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.Optional;

/** Finds the rows and columns of a data table by name. {@code key} is the heading of the rows' names. */
public record DataIndex(String key, KeyIndex rows, KeyIndex columns) {
    private static final int LONGEST_HEADING = 500;

    /** Whether this name reads the rows' own names, unless a column has it. */
    public boolean isKey(String name) {
        return fold(name).equals(fold(key)) || fold(name).equals(TableDirectory.ROW_NAMES);
    }

    boolean hasField(String name) {
        return columns.find(name) >= 0 || isKey(name);
    }

    /** What is wrong with the first row or column that has a bad name. */
    static Optional<String> headingProblem(KeyIndex headings, String kind) {
        for (int i = 0; i < headings.keys().size(); i++) {
            String name = headings.keys().get(i);
            if (name.isBlank()) {
                return Optional.of(kind + " " + (i + 1) + " has no name; give it one");
            }
            if (name.length() > LONGEST_HEADING) {
                return Optional.of("the name of " + kind + " " + (i + 1) + " is longer than " + LONGEST_HEADING
                        + " characters; shorten it");
            }
            if (headings.find(name) != i) {
                return Optional.of("two " + kind + "s are called " + quote(name) + "; rename one of them");
            }
        }
        return Optional.empty();
    }
}
