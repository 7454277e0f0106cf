package levelwright.table;

/** Whether a table is drawn as a heat map, and which kind. */
public enum Shading {
    NONE,
    /** From little to much. */
    AMOUNT,
    /** Below and above 1. */
    RATIO,
    /** Below and above 0, all cells on one scale. */
    CHANGE,
    /** Below and above 0, each column on its own scale, since their units differ. */
    CHANGE_BY_COLUMN;

    public boolean isChange() {
        return this == CHANGE || this == CHANGE_BY_COLUMN;
    }
}
