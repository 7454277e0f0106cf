package levelwright.formula.dice;

import org.apache.commons.math3.special.Erf;

/** The normal distribution with a mean of 0 and a standard deviation of 1. */
public final class BellCurve {
    private static final double FAR_TAIL = 1e-6;

    private BellCurve() {}

    /** The value that this share of it lies below. */
    public static double at(double share) {
        double value = Math.sqrt(2) * Erf.erfInv(2 * Math.max(FAR_TAIL, share) - 1);
        // 2 * share - 1 would lose a tiny share's digits, so Newton's method goes the rest of the way.
        for (int step = 0; step < 12 && share < FAR_TAIL; step++) {
            double below = Erf.erfc(-value / Math.sqrt(2)) / 2;
            double density = Math.exp(-value * value / 2) / Math.sqrt(2 * Math.PI);
            value = Math.max(-37.5, value - Math.log(below / share) * below / density);
        }
        return value;
    }
}
