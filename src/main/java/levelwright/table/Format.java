package levelwright.table;

import java.util.regex.Pattern;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Rational;

/** What a column holds, and how the window formats it. Files always get the full number. */
public enum Format {
    TEXT(2, ""),
    WHOLE(0, ""),
    TENTHS(1, ""),
    HUNDREDTHS(2, ""),
    /** Decimals only where there are some. */
    AS_NEEDED(2, ""),
    /** As needed, and 1/2 for 0.5. */
    FRACTION(2, ""),
    /** A setting, to six decimals where it has them. */
    EXACT(6, ""),
    HOURS(1, " h"),
    RATIO(2, "×"),
    /** The number is already in percent. */
    PERCENT(1, "%"),
    /** The difference of two percentages. */
    POINTS(1, " pt"),
    /** A probability from 0 to 1, shown in percent. */
    CHANCE(1, "%"),
    /** The difference of two such. */
    CHANCE_POINTS(1, " pt");

    private static final Pattern TRAILING_ZEROS = Pattern.compile("\\.?0*$");

    private final int decimals;
    private final String suffix;

    Format(int decimals, String suffix) {
        this.decimals = decimals;
        this.suffix = suffix;
    }

    public String show(double value) {
        if (isChance()) {
            double percent = Math.rint(value * 1e11) / 1e9;
            // A chance below 1 must not be shown as 100%.
            if (this == CHANCE && percent > 0 && percent < 100) {
                return percent > 99.95 ? ">99.9%" : Numbers.fixed(percent, decimals) + suffix;
            }
            return (this == CHANCE ? PERCENT : POINTS).show(percent);
        }
        if (this == FRACTION && value > 0.1 && value < 1 && Math.abs(1 / value - Math.rint(1 / value)) < 1e-9) {
            return "1/" + Math.round(1 / value);
        }
        if (this == EXACT) {
            String text = Numbers.fixed(value, decimals);
            // The last zero of 1E−10 is part of its exponent.
            return text.contains("E") ? text : TRAILING_ZEROS.matcher(text).replaceFirst("");
        }
        boolean bare = (this == AS_NEEDED || this == FRACTION || this == PERCENT) && value == Math.rint(value);
        return Numbers.fixed(value, bare ? 0 : decimals) + suffix;
    }

    /** With its unit, and as many decimals as it has, up to six. */
    public String showExactly(double value) {
        return EXACT.show(value * scale()) + suffix;
    }

    /** What a designer means by a number typed for such a cell: 85 or 85% is a chance of 0.85. */
    public Rational read(String typed) {
        String text = typed.strip();
        String unit = suffix.strip();
        return NumberReader.readStorable(text.endsWith(unit) ? text.substring(0, text.length() - unit.length()) : text)
                .dividedBy(Rational.of(scale()));
    }

    /** The text that {@link #read} takes back. */
    public String typed(Rational number) {
        return number.times(scale()).toString();
    }

    public String unit() {
        return suffix.strip();
    }

    public boolean isChance() {
        return this == CHANCE || this == CHANCE_POINTS;
    }

    private int scale() {
        return isChance() ? 100 : 1;
    }

    /** How the difference of two such numbers is worded: 2× less 1.5× is 0.5, and not 0.5×. */
    public Format ofDifferences() {
        return this == RATIO ? HUNDREDTHS : this == PERCENT ? POINTS : this == CHANCE ? CHANCE_POINTS : this;
    }

    /** "± 0.8%" for a margin of error of 0.008 in a chance. */
    public String showMargin(double margin) {
        return Double.isInfinite(margin)
                ? "with a margin that is not known"
                : "± " + Numbers.forMargin(margin * scale()) + suffix;
    }

    /** As {@link #show}, with a plus sign on a gain. */
    public String showChange(double change) {
        return change == 0 ? "0" : (change > 0 ? "+" : "") + show(change);
    }
}
