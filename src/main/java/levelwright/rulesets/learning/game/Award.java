package levelwright.rulesets.learning.game;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/**
 * Some chances in one stat.
 *
 * @param working how the number came about, with a {@code {}} for each of the {@code numbers}
 */
public record Award(Stat stat, int chances, Type type, String working, List<Integer> numbers) {
    public enum Type {
        /** Can finish a point, and feeds level. */
        SUCCESS,
        /** Stops one sub-point short of a point. */
        FAILURE,
        /** Feeds no level, and stops at the training cap. */
        TRAINING;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Award of(Stat stat, int chances) {
        return of(stat, chances, "a fixed award");
    }

    static Award of(Stat stat, int chances, String working, Integer... numbers) {
        return new Award(stat, chances, Type.SUCCESS, working, List.of(numbers));
    }

    /** The same working, for another stat. */
    Award forStat(Stat other) {
        return new Award(other, chances, type, working, numbers);
    }

    Award div(int divisor) {
        return new Award(stat, chances / divisor, type, working + "; " + chances + " div " + divisor, numbers);
    }

    Award withType(Type other) {
        return new Award(stat, chances, other, working, numbers);
    }

    Award failureUnless(boolean succeeded) {
        return succeeded ? this : withType(Type.FAILURE);
    }

    Award scaled(int percent) {
        return percent == 100
                ? this
                : new Award(
                        stat,
                        chances * percent / 100,
                        type,
                        working + "; " + chances + " × " + percent + "% reward" + rounding(chances * percent),
                        numbers);
    }

    private static String rounding(int hundredths) {
        return hundredths % 100 == 0
                ? ""
                : " = " + BigDecimal.valueOf(hundredths, 2).stripTrailingZeros().toPlainString() + ", rounded down";
    }
}
