package levelwright.formula.function;

/** A compiled expression. It holds no values, so every table and thread can share it. */
@FunctionalInterface
public interface Calculation {
    /** A {@code Packed} value. The row differs from the cell's own only inside {@code PREVIOUS}. */
    double at(Frame frame, int row);
}
