package levelwright.preset.io;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Numbers;

/** Collects a file's problems, so that a designer can fix them all at once. */
final class ProblemList {
    private static final int MAX_LISTED = 20;

    private final List<String> listed = new ArrayList<>();
    private int more;

    /** A refusal of the step becomes a problem at this line and place. */
    void attempt(int line, String place, Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            add(line, e.at(place).reason());
        }
    }

    void add(int line, String text) {
        if (isFull()) {
            more++;
        } else {
            listed.add("line " + line + ": " + text);
        }
    }

    /** Whether the list is full. Further problems are only counted. */
    boolean isFull() {
        return listed.size() == MAX_LISTED;
    }

    List<String> list() {
        String rest = "and " + Numbers.count(more, "more problem", "more problems");
        return Lists.concat(listed, more == 0 ? List.of() : List.of(rest));
    }
}
