package levelwright.formula.evaluation;

/** The cells of the built-in views that a program names, by their places in its source. */
@FunctionalInterface
public interface ViewCells {
    /** For a program that names none. */
    ViewCells NONE = (view, row, column) -> {
        throw new IndexOutOfBoundsException(view);
    };

    /** A number, a text or an empty cell. */
    Outcome cell(int view, int row, int column);
}
