package levelwright.formula;

import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Limits the work of ranges, dice and text, whose cost shows only while they are computed. Each formula has a budget in
 * each table, so one that runs away leaves the others working, and all of them draw on the preset's. Memory that stays
 * in use is charged as work too.
 */
public final class WorkBudget {
    /** What one kept outcome of a roll counts for, where an addition is one step. */
    public static final int KEPT_OUTCOME = 50;

    private static final long FOR_A_FORMULA = 100_000_000;
    private static final long FOR_A_PRESET = 300_000_000;

    /** Ends the computing of one cell. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Exceeded(String message) {
            super(message, null, false, false);
        }
    }

    private final @Nullable WorkBudget whole;
    private final long limit;
    private long left;
    private boolean renewed;

    private WorkBudget(@Nullable WorkBudget whole, long limit) {
        this.whole = whole;
        this.limit = limit;
        this.left = limit;
    }

    public static WorkBudget ofPreset() {
        return new WorkBudget(null, FOR_A_PRESET);
    }

    public WorkBudget forFormula() {
        return new WorkBudget(this, FOR_A_FORMULA);
    }

    public void spend(long steps) {
        if (steps > left) {
            left = 0;
            throw new Exceeded("more work than the limit of "
                    + Numbers.fixed((double) limit, 0)
                    + " steps for the ranges, dice and text of " + (whole == null ? "a preset" : "one formula"));
        }
        left -= steps;
        if (whole != null) {
            whole.spend(steps);
        }
    }

    /** False once working out dice exactly has used up the budget. */
    public boolean allowsExactDice() {
        return !renewed;
    }

    /** If exact dice have used up a formula's budget, gives it a second for sampling them. The preset's is never renewed. */
    public void renewForSampling(Exceeded cause) {
        if (whole != null && whole.left == 0) {
            throw cause;
        }
        if (left == 0) {
            renewed = true;
            left = limit;
        }
    }

    public long spent() {
        return limit - left;
    }
}
