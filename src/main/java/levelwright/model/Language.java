package levelwright.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What an editor needs to know about a ruleset's formulas. */
public interface Language {
    /** A name to complete, and a few words on it. */
    record Word(String text, String help) {}

    /** A change that would mend a flaw. */
    record Remedy(String title, UnaryOperator<Values> change) {}

    /** A mistake in one field, from one character of its text to just before another. */
    record Flaw(int from, int to, String message, Optional<Remedy> remedy) {}

    List<Word> words(Values values);

    /** A few lines on what can be written. */
    String reference();

    /** Those of one entry, by the id of their field. */
    Map<String, List<Flaw>> flaws(Values values, ListParameter list, int index);
}
