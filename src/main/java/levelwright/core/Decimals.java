package levelwright.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Makes binary numbers behave like the decimals that were typed, as spreadsheets do: what lies beyond the fifteenth
 * digit is noise, and must not decide a rounding or a comparison.
 */
public final class Decimals {
    /** Above this, fifteen digits leave too few decimals to tell noise from a real fraction. */
    public static final double TOO_COARSE = 0x1p41;

    private static final double NOISE = 0x1p-48;
    private static final double EXACT_WHOLE = 0x1p53;
    private static final MathContext FIFTEEN_DIGITS = new MathContext(15, RoundingMode.HALF_UP);
    private static final double[] TENS = IntStream.rangeClosed(0, 308)
            .mapToDouble(power -> Double.parseDouble("1e" + power))
            .toArray();

    private Decimals() {}

    public static boolean isWhole(double x) {
        return x == Math.rint(x) && Math.abs(x) < EXACT_WHOLE;
    }

    public static boolean same(double a, double b) {
        return a == b || (Math.abs(a - b) < Math.min(Math.abs(a), Math.abs(b)) * NOISE && !(isWhole(a) && isWhole(b)));
    }

    public static int compare(double a, double b) {
        return same(a, b) ? 0 : Double.compare(a, b);
    }

    public static double add(double a, double b) {
        double sum = a + b;
        return Math.abs(sum) < Math.abs(a) * NOISE && same(a, -b) ? 0 : sum;
    }

    public static double floor(double x) {
        // Most numbers are positive and far from a whole one, and a cast is much quicker than Math.floor.
        int whole = (int) x;
        return x >= 0 && x < 1e9 && x - whole < 0.9999 ? whole : Math.floor(withoutNoise(x));
    }

    public static double ceiling(double x) {
        return Math.ceil(withoutNoise(x));
    }

    public static double round(double x, double digits) {
        return toDigits(x, digits, size -> size - Math.floor(size) >= 0.5 ? Math.ceil(size) : Math.floor(size));
    }

    public static double roundUp(double x, double digits) {
        return toDigits(x, digits, Math::ceil);
    }

    public static double roundDown(double x, double digits) {
        return toDigits(x, digits, Math::floor);
    }

    private static double toDigits(double x, double digits, DoubleUnaryOperator toWhole) {
        double places = floor(Math.abs(digits));
        double scale = TENS[(int) Math.min(places, TENS.length - 1)];
        double size = digits < 0 ? Math.abs(x) / scale : Math.abs(x) * scale;
        if (size >= EXACT_WHOLE) {
            return x;
        }
        double whole = toWhole.applyAsDouble(withoutNoise(size));
        return Math.copySign(digits < 0 ? whole * scale : whole / scale, x);
    }

    /** Cut to fifteen digits. That is slow, and matters only beside a whole number or a half. */
    public static double withoutNoise(double x) {
        double gap = Math.abs(x - Math.rint(2 * x) / 2);
        return gap > 0 && gap < Math.abs(x) * 1e-14 && Math.abs(x) < TOO_COARSE
                ? new BigDecimal(x).round(FIFTEEN_DIGITS).doubleValue()
                : x;
    }

    /** A negative number has odd roots, as in a spreadsheet: (-8)^(1/3) is -2. Its other roots are NaN. */
    public static double power(double x, double exponent) {
        if (x >= 0 || exponent == Math.rint(exponent)) {
            return Math.pow(x, exponent);
        }
        double root = Math.rint(1 / exponent);
        return Math.abs(root % 2) == 1 && same(1 / root, exponent) ? -Math.pow(-x, exponent) : Double.NaN;
    }

    /** The number of ways to choose k things out of n. Both are whole, and k is from 0 to n. */
    public static double combinations(double n, double k) {
        double fewer = Math.min(k, n - k);
        double ways = 1;
        // Each factor is at least 2, so this overflows, and ends, within about a thousand rounds.
        for (int i = 1; i <= fewer && Double.isFinite(ways); i++) {
            double factor = n - fewer + i;
            ways = ways * factor < EXACT_WHOLE ? ways * factor / i : Math.rint(ways / i * factor);
        }
        return ways;
    }
}
