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
