package levelwright.rulesets.simplexp.game;

/** The game's {@code pow}, which rounds to a float. A slider's move needs thousands, and nearly all have a whole exponent. */
final class FloatPower {
    private static final int MAX_MULTIPLICATIONS = 128;

    /** Well over the relative error of that many multiplications, which is at most 1.5e-14. */
    private static final double MARGIN = 1e-13;

    private FloatPower() {}

    /** Always the same as {@code (float) StrictMath.pow(base, exponent)}. */
    static float of(float base, float exponent) {
        int whole = (int) exponent;
        if (whole == exponent && whole >= 0 && whole <= MAX_MULTIPLICATIONS) {
            double power = 1;
            for (int i = 0; i < whole; i++) {
                power *= base;
            }
            // The exact power lies between these two, so it rounds as they do.
            if ((float) (power * (1 - MARGIN)) == (float) (power * (1 + MARGIN))) {
                return (float) power;
            }
        }
        return (float) StrictMath.pow(base, exponent);
    }
}
