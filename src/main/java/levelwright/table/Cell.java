package levelwright.table;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import levelwright.core.Lists;

/** A value, what there is to know about it, and how it came about. */
public record Cell(Content content, List<Mark> marks, Explanation explanation) {
    public static Cell of(double value, Explanation explanation) {
        return new Cell(new Content.Quantity(value), List.of(), explanation);
    }

    public static Cell of(String text, Explanation explanation) {
        return new Cell(new Content.Text(text), List.of(), explanation);
    }

    /** A number that one step explains. The step's outcome is the number itself, so the two cannot differ. */
    public static Cell worked(double value, String title, Supplier<String> working) {
        return of(value, () -> List.of(new Step(title, working.get(), value)));
    }

    /** The same, as the last step after some earlier ones. */
    public static Cell worked(double value, Explanation before, String title, Supplier<String> working) {
        return of(value, before.then(() -> List.of(new Step(title, working.get(), value))));
    }

    /** Words that one step explains. */
    public static Cell stated(String text, String title, String working) {
        return of(text, Explanation.of(title, working, text));
    }

    /** A cell with no value, whose explanation ends with the reason. */
    public static Cell empty(String word, Explanation before, String reason) {
        Explanation last = Explanation.of("No value", reason, word.isEmpty() ? "empty" : word);
        return new Cell(new Content.Empty(word), List.of(), before.then(last));
    }

    public static Cell empty(String word, String reason) {
        return empty(word, List::of, reason);
    }

    /** As {@link #empty}, for what is never reached. The word "never" says so by itself. */
    public static Cell unreached(String word, Explanation before, String reason) {
        return new Cell(
                new Content.Empty(word, true),
                List.of(),
                empty(word, before, reason).explanation());
    }

    /** A value that the designer set, repeated in a table. */
    public static Cell given(double value, String label) {
        return of(value, () -> List.of(new Step(label, "as you set it", value)));
    }

    /** This cell, with some steps in front of its own. */
    public Cell after(Explanation earlier) {
        return new Cell(content, marks, earlier.then(explanation));
    }

    /** A number that one more step makes of this cell's. It keeps the marks. */
    public Cell then(double value, String title, Supplier<String> working) {
        return new Cell(new Content.Quantity(value), marks, worked(value, explanation, title, working).explanation);
    }

    public Cell marked(Mark mark) {
        return new Cell(content, marks.isEmpty() ? List.of(mark) : Lists.concat(marks, List.of(mark)), explanation);
    }

    public Cell markedIf(boolean applies, Mark mark) {
        return applies ? marked(mark) : this;
    }

    public OptionalDouble number() {
        return content instanceof Content.Quantity quantity
                ? OptionalDouble.of(quantity.value())
                : OptionalDouble.empty();
    }
}
