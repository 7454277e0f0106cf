package levelwright.model;

import java.util.Optional;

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
        this(title, working, Numbers.working(outcome));
    }

    @Override
    public String toString() {
        return title + ": " + (working.isEmpty() ? "" : working + " → ") + outcome;
    }

    /** Fills each {@code {}} of a template with the next number, worded for an explanation. */
    public static String fill(String template, double... numbers) {
        String[] parts = template.split("\\{}", -1);
        if (parts.length != numbers.length + 1) {
            throw new IllegalArgumentException(numbers.length + " numbers for " + template);
        }
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 0; i < numbers.length; i++) {
            text.append(Numbers.working(numbers[i])).append(parts[i + 1]);
        }
        return text.toString();
    }
}
