package levelwright.formula.simulation;

/** The steps that working out exact chances may take. It counts work and never time, so every machine gives up at the same point. */
final class ExactBudget {
    /** The chances cannot be worked out, or not within the budget. */
    static final class NotExact extends RuntimeException {
        private static final long serialVersionUID = 1L;

        NotExact() {
            super(null, null, false, false);
        }
    }

    /** A value that doubles in every turn is still far from overflowing when an even chance has come down to this. */
    static final double LEAST_LEFT_OVER = 1e-200;

    /** The working stops when the chance that is left, times the turns so far, is below this. So even a mean of turns is exact. */
    double leftOver = 1e-12;

    /** Below 0 once it has run out. */
    long left;

    ExactBudget(long steps) {
        left = steps;
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new NotExact();
        }
    }
}
