package levelwright.table;

import java.util.Optional;
import levelwright.core.Numbers;

/**
 * One step of an explanation: what it finds, how, and the outcome. The last step's outcome is the cell's value.
 *
 * @param inside the steps behind this one, for a designer who asks
 */
public record Step(String title, String working, String outcome, Optional<Explanation> inside) {
    public Step(String title, String working, String outcome) {
        this(title, working, outcome, Optional.empty());
    }

    public Step(String title, String working, double outcome) {
        this(title, working, Numbers.forExplanation(outcome));
    }

    @Override
    public String toString() {
        return title + ": " + (working.isEmpty() ? "" : working + " → ") + outcome;
    }
}
