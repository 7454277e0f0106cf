package levelwright.analysis.solve;

/** How hard to search. Work is counted in table cells computed. */
public enum SearchBudget {
    /** While a curve is dragged. Near is as good as exact, so that the sliders glide instead of jumping between exact answers. */
    LIVE(0.005, 0, 0, 40),
    /** For a goal, whose limits already hold it near the answer. */
    BRIEF(0.003, 0, 0, 60),
    /** For a value typed into a cell. */
    QUICK(0.005, 2_000_000, 1_000_000, 1500),
    /** As patient as {@link #THOROUGH}, but it prefers a small change to an exact hit. */
    GENTLE(0.005, 16_000_000, 12_000_000, 12_000),
    THOROUGH(0.001, 16_000_000, 12_000_000, 12_000);

    private static final int MIN_TRIES = 120;

    private final double nearEnough;
    private final long exhaustiveCells;
    private final long searchCells;
    private final int maxTries;

    SearchBudget(double nearEnough, long exhaustiveCells, long searchCells, int maxTries) {
        this.nearEnough = nearEnough;
        this.exhaustiveCells = exhaustiveCells;
        this.searchCells = searchCells;
        this.maxTries = maxTries;
    }

    /** Answers this near their targets count as equally good. A thorough search that tries them all makes no such allowance. */
    double nearEnough(boolean triesAll) {
        return this == THOROUGH && triesAll ? 0 : nearEnough;
    }

    int tries(long cellsPerTry) {
        return (int) Math.min(maxTries, Math.max(MIN_TRIES, searchCells / cellsPerTry));
    }

    /** What is past the sliders' ends is mostly found soon, or not at all. */
    int triesPastSliders(long cellsPerTry) {
        return Math.min(tries(cellsPerTry), Math.max(3 * MIN_TRIES, tries(cellsPerTry) / 4));
    }

    /** One or two whole-number settings on their sliders get the most patience. */
    boolean canTryAll(double cells, boolean patient) {
        return cells <= (double) (patient ? exhaustiveCells : Math.min(exhaustiveCells, searchCells));
    }
}
