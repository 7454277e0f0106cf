package levelwright.rulesets.custom.formula;

import levelwright.model.Limits;
import levelwright.model.Numbers;

/**
 * What a whole workbook may cost, so that a stranger's preset can neither hang the program nor fill 256 MB. Entries
 * draw on it in order, and one that is refused leaves what remains to those after it.
 */
final class Budget {

    /** What a function, a power or a search counts for, where an addition is one step. */
    static final int COSTLY_STEP = 20;

    private long left;
    private final String refusal;

    private Budget(long limit, String refusal) {
        this.left = limit;
        this.refusal = refusal.replace("{}", Numbers.fixed((double) limit, 0));
    }

    static Budget ofText() {
        return new Budget(
                1_000_000,
                "the formulas, lookups and tables come to more than {} characters in all; shorten or remove some");
    }

    static Budget ofNames() {
        return new Budget(
                500_000,
                "the tables use names more than {} times in all, counting their formulas; remove some tables or formulas");
    }

    static Budget ofCells() {
        return new Budget(
                2L * Limits.TABLE_CELLS,
                "the tables have more than {} cells in all; shorten an axis or remove a table");
    }

    static Budget ofValues() {
        return new Budget(
                6_000_000,
                "the tables need more than {} values in all (cells times formulas), which is too much to hold; shorten an axis or use fewer formulas");
    }

    static Budget ofSteps() {
        return new Budget(
                100_000_000,
                "the tables need more than {} steps of arithmetic in all, which would take too long; shorten an axis or simplify the formulas");
    }

    static Budget ofOverrides() {
        return new Budget(
                200_000, "overrides reach the tables more than {} times in all; remove some overrides or tables");
    }

    boolean covers(long amount) {
        return amount <= left;
    }

    /** Takes the amount if it is there. */
    boolean spend(long amount) {
        boolean covered = covers(amount);
        if (covered) {
            left -= amount;
        }
        return covered;
    }

    String refusal() {
        return refusal;
    }
}
