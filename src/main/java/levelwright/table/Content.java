package levelwright.table;

/** What a cell holds. */
public sealed interface Content {
    record Quantity(double value) implements Content {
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
     */
    record Empty(String word, boolean unreached, boolean error) implements Content {
        /** What a designer's own formula could not compute. */
        public static final Empty ERROR = failed("error");

        public static Empty failed(String word) {
            return new Empty(word, true, true);
        }

        public Empty(String word, boolean unreached) {
            this(word, unreached, unreached && word.equals("error"));
        }

        public Empty(String word) {
            this(word, word.equals("never"));
        }
    }

    default String show(Format format) {
        if (this instanceof Quantity quantity) {
            return format.show(quantity.value());
        }
        return this instanceof Text words ? words.text() : ((Empty) this).word();
    }
}
