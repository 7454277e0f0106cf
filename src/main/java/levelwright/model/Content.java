package levelwright.model;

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

    record Words(String text) implements Content {}

    /** No value. Files get an empty field; the window shows the word ("never"), if there is one. */
    record Empty(String word) implements Content {}

    default String show(Format format) {
        if (this instanceof Quantity quantity) {
            return format.show(quantity.value());
        }
        return this instanceof Words words ? words.text() : ((Empty) this).word();
    }
}
