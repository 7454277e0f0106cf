package levelwright.ruleset.capability;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;

/** What an editor needs to know about a ruleset's formulas. */
public interface FormulaEditorSupport extends Capability {
    /** A name to complete, and a few words on it. */
    record Completion(String text, String help) {}

    /** A suggested fix for a mistake. */
    record QuickFix(String title, UnaryOperator<Values> change) {}

    /** A mistake in one field, from one character of its text to just before another. */
    record Problem(int from, int to, String message, Optional<QuickFix> quickFix) {}

    /** All that could be written at the caret, whatever letters have been typed there. */
    List<Completion> completions(Evaluator evaluator, String text, int caret);

    /** A line on the function that the caret is in. */
    Optional<String> helpAt(String text, int caret);

    /** Whether a value could be written at the caret, as after an operator. */
    boolean expectsValue(String text, int caret);

    /** A few lines on what can be written. */
    String reference();

    /** Those of one entry, by the id of their field. */
    Map<String, List<Problem>> problems(Evaluator evaluator, ListParameter list, int index);

    /** Whether there is any entry of which {@link #problems} could be asked. */
    boolean hasEntries(Values values);
}
