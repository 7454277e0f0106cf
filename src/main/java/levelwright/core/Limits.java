package levelwright.core;

/** The sizes past which input is refused at once, so that nothing below them can exhaust time or memory. */
public final class Limits {
    public static final int FILE_BYTES = 16 * 1024 * 1024;
    public static final int NESTING = 64;
    public static final int LIST_ENTRIES = 100_000;
    public static final int TABLE_CELLS = 1_000_000;

    /** In one data file. A value that the file uses in several places counts each time. */
    public static final int DATA_VALUES = 3 * TABLE_CELLS;

    public static final int CHECKS = 1000;

    private Limits() {}
}
