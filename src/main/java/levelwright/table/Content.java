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
     */
    record Empty(String word, boolean unreached) implements Content {
        /** What a designer's own formula could not compute. It fails every check. */
        public static final Empty ERROR = new Empty("error", true);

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
