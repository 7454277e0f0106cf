package levelwright.rulesets.learning.game;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
        return new Award(stat, chances, Type.SUCCESS, "a fixed award", List.of());
    }

    static Award nothing(Stat stat, String why) {
        return of(stat, 0).because(why);
    }

    Award because(String formula, Integer... itsNumbers) {
        return new Award(stat, chances, type, formula, List.of(itsNumbers));
    }

    /** After one more step, whose words follow the working so far. */
    Award then(int result, String step) {
        return new Award(stat, result, type, working + step, numbers);
    }

    /** The same working, for another stat. */
    Award forStat(Stat other) {
        return new Award(other, chances, type, working, numbers);
    }

    Award div(int divisor) {
        return then(chances / divisor, "; " + chances + " div " + divisor);
    }

    Award plus(Award other) {
        String sum = working + "; " + other.working + "; " + chances + " + " + other.chances;
        return new Award(
                stat,
                chances + other.chances,
                type,
                sum,
                Stream.concat(numbers.stream(), other.numbers.stream()).toList());
    }

    Award withType(Type other) {
        return new Award(stat, chances, other, working, numbers);
    }

    Award asFailure() {
        return withType(Type.FAILURE);
    }

    Award failureUnless(boolean succeeded) {
        return succeeded ? this : asFailure();
    }

    Award scaled(int percent) {
        if (percent == 100) {
            return this;
        }
        int hundredths = chances * percent;
        String exact = BigDecimal.valueOf(hundredths, 2).stripTrailingZeros().toPlainString();
        String rounding = hundredths % 100 == 0 ? "" : " = " + exact + ", rounded down";
        return then(hundredths / 100, "; " + chances + " × " + percent + "% reward" + rounding);
    }
}
