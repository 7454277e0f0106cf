package levelwright.table;

import java.util.Optional;
import levelwright.core.Numbers;

/** What a cell holds. */
public sealed interface Content {
    /** The margin is 0 unless it is sampled. The true figure then lies within it in 95 cases of 100, and it is infinite if it is not known. */
    record Quantity(double value, double margin) implements Content {
        public Quantity(double value) {
            this(value, 0);
        }

        public Quantity {
            if (!Double.isFinite(value)) {
                throw new IllegalArgumentException("a cell cannot hold " + value + "; leave it empty and say why");
            }
            value += 0.0; // turns −0 into 0
        }
    }

    record Text(String text) implements Content {}

    /**
     * No value. Files get an empty field; the window shows the word, if there is one.
     *
     * @param unreached it is empty because something is never reached, which no bound allows
     * @param error it could not be computed, which fails every check
     * @param cause why not, as a sentence without its full stop, where that lies outside the table; mostly empty
     */
    record Empty(String word, boolean unreached, boolean error, String cause) implements Content {
        /** What a designer's own formula could not compute. */
        public static final Empty ERROR = failed("error");

        public static Empty failed(String word) {
            return failed(word, "");
        }

        public static Empty failed(String word, String cause) {
            return new Empty(word, true, true, cause);
        }

        public Empty(String word, boolean unreached) {
            this(word, unreached, unreached && word.equals("error"), "");
        }

        public Empty(String word) {
            this(word, word.equals("never"));
        }
    }

    /** Why it could not be computed, if that is known. */
    default Optional<String> failure() {
        return this instanceof Empty empty && !empty.cause().isEmpty() ? Optional.of(empty.cause()) : Optional.empty();
    }

    /** As a file gets it: a number in full, the text, or nothing. */
    default String plain() {
        return this instanceof Quantity quantity
                ? Numbers.plain(quantity.value())
                : this instanceof Text words ? words.text() : "";
    }

    default String show(Format format) {
        if (this instanceof Quantity quantity) {
            return format.show(quantity.value());
        }
        return this instanceof Text words ? words.text() : ((Empty) this).word();
    }
}
