package levelwright.formula;

import levelwright.core.Numbers;

/**
 * What a whole preset may cost, so that a stranger's preset can neither hang the program nor fill 256 MB. Entries
 * draw on it in order, and one that is refused leaves what remains to those after it.
 */
public final class CostBudget {

    /** What a function, a power or a search counts for, where an addition is one step. */
    public static final int COSTLY_STEP = 20;

    private long left;
    private final String refusal;

    /** {@code refusal} has a {@code {}} for the limit. */
    public CostBudget(long limit, String refusal) {
        this.left = limit;
        this.refusal = refusal.replace("{}", Numbers.fixed((double) limit, 0));
    }

    public static CostBudget ofText() {
        return new CostBudget(
                1_000_000,
                "the formulas, lookups and tables come to more than {} characters in all; shorten or remove some");
    }

    public boolean covers(long amount) {
        return amount <= left;
    }

    /** Takes the amount if it is there. */
    public boolean spend(long amount) {
        boolean covered = covers(amount);
        if (covered) {
            left -= amount;
        }
        return covered;
    }

    public String refusal() {
        return refusal;
    }
}
