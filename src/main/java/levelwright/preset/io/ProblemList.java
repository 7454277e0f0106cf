package levelwright.preset.io;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Numbers;

/** Gathers what is wrong with a file, so that a designer can mend it all at once. */
final class ProblemList {
    private static final int MOST_LISTED = 20;

    private final List<String> listed = new ArrayList<>();
    private int more;

    void add(int line, String text) {
        add("line " + line + ": " + text);
    }

    void add(String text) {
        if (isFull()) {
            more++;
        } else {
            listed.add(text);
        }
    }

    /** Further problems are only counted, so they need not be worded with care. */
    boolean isFull() {
        return listed.size() == MOST_LISTED;
    }

    List<String> list() {
        return more == 0
                ? List.copyOf(listed)
                : Stream.concat(
                                listed.stream(),
                                Stream.of("and " + Numbers.count(more, "more problem", "more problems")))
                        .toList();
    }
}
