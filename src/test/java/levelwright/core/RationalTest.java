package levelwright.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RationalTest {
    private static final int TRIALS = 2000;

    private final Random random = new Random(1);

    @Test
    void arithmeticIsExactWhereDoublesAreNot() {
        assertThat(Rational.of(new BigDecimal("0.7")).times(90).floor()).isEqualTo(63);
        assertThat(Rational.of(1, 3).times(300)).isEqualTo(Rational.of(100));
        assertThat(Rational.of(1, 10).plus(Rational.of(2, 10))).isEqualTo(Rational.of(3, 10));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 4, 0.25",
        "2, 6, 1/3",
        "1, -3, -1/3",
        "-6, -2, 3",
        "0, -7, 0",
        "1, 1024, 0.0009765625",
        "7, 30, 7/30"
    })
    void isWrittenAsADecimalOnlyWhereThatIsExact(long numerator, long denominator, String text) {
        assertThat(Rational.of(numerator, denominator)).hasToString(text);
    }

    @Test
    void dividingByZeroIsRefused() {
        assertThatThrownBy(() -> Rational.of(1, 0)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> Rational.ONE.dividedBy(Rational.ZERO)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aResultTooLargeForALongIsRefusedAndNeverWrapsRound() {
        Rational largest = Rational.of(Long.MAX_VALUE);
        assertThatThrownBy(() -> largest.plus(Rational.ONE).floor()).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> largest.plus(Rational.of(3, 2)).floor()).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> largest.plus(Rational.of(1, 2)).ceiling()).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> largest.floorOf(2, Rational.ZERO)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void isKeptInLowestTermsWithAPositiveDenominator() {
        for (int trial = 0; trial < TRIALS; trial++) {
            BigInteger factor = nonZero(20);
            BigInteger numerator = integer(80).multiply(factor);
            BigInteger denominator = nonZero(80).multiply(factor);
            Rational number = new Rational(numerator, denominator);
            assertThat(number.denominator()).isPositive();
            assertThat(number.numerator().gcd(number.denominator())).isOne();
            assertThat(number.numerator().multiply(denominator))
                    .isEqualTo(number.denominator().multiply(numerator));
        }
    }

    @Test
    void agreesWithBigDecimalOnDecimals() {
        for (int trial = 0; trial < TRIALS; trial++) {
            BigDecimal a = new BigDecimal(integer(70), random.nextInt(-5, 20));
            BigDecimal b = new BigDecimal(nonZero(70), random.nextInt(-5, 20));
            Rational x = Rational.of(a);
            Rational y = Rational.of(b);
            assertThat(x.plus(y).decimal().orElseThrow()).isEqualByComparingTo(a.add(b));
            assertThat(x.times(y).decimal().orElseThrow()).isEqualByComparingTo(a.multiply(b));
            assertThat(Rational.of(a.multiply(b)).dividedBy(y)).isEqualTo(x);
            assertThat(Integer.signum(x.compareTo(y))).isEqualTo(a.compareTo(b));
            assertThat(x.signum()).isEqualTo(a.signum());
            assertThat(x.isWhole()).isEqualTo(a.stripTrailingZeros().scale() <= 0);
        }
    }

    @Test
    void roundsAsBigDecimalDoesOnBothSidesOfZero() {
        for (int trial = 0; trial < TRIALS; trial++) {
            BigDecimal numerator = new BigDecimal(integer(60));
            BigDecimal denominator = new BigDecimal(nonZero(60));
            Rational number = new Rational(numerator.toBigInteger(), denominator.toBigInteger());
            assertThat(number.floor())
                    .isEqualTo(
                            numerator.divide(denominator, 0, RoundingMode.FLOOR).longValueExact());
            assertThat(number.ceiling())
                    .isEqualTo(numerator
                            .divide(denominator, 0, RoundingMode.CEILING)
                            .longValueExact());
            double nearest =
                    numerator.divide(denominator, MathContext.DECIMAL128).doubleValue();
            assertThat(number.toDouble()).isCloseTo(nearest, within(3 * Math.ulp(nearest)));
        }
    }

    /** The sizes fall on both sides of the limits of the shortcut that {@code floorOf} takes for small numbers. */
    @Test
    void floorOfAgreesWithBigDecimalForSmallAndLargeNumbers() {
        for (int trial = 0; trial < 5 * TRIALS; trial++) {
            BigDecimal numerator = new BigDecimal(integer(50));
            BigDecimal denominator = new BigDecimal(nonZero(70));
            int factor = random.nextBoolean() ? random.nextInt() : random.nextInt(-50, 50);
            BigDecimal offset = new BigDecimal(integer(40), random.nextInt(2));
            BigInteger expected = numerator
                    .multiply(BigDecimal.valueOf(factor))
                    .add(offset.multiply(denominator))
                    .divide(denominator, 0, RoundingMode.FLOOR)
                    .toBigInteger();
            Rational number = new Rational(numerator.toBigInteger(), denominator.toBigInteger());
            if (expected.bitLength() < Long.SIZE) {
                assertThat(number.floorOf(factor, Rational.of(offset))).isEqualTo(expected.longValueExact());
            } else {
                assertThatThrownBy(() -> number.floorOf(factor, Rational.of(offset)))
                        .isInstanceOf(ArithmeticException.class);
            }
        }
    }

    @Test
    void hasADecimalOnlyIfTwoAndFiveAreTheDenominatorsOnlyFactors() {
        for (int denominator = 1; denominator <= TRIALS; denominator++) {
            boolean ends = 1_000_000_000_000L % denominator == 0;
            assertThat(Rational.of(1, denominator).decimal().isPresent())
                    .as("1/%d", denominator)
                    .isEqualTo(ends);
        }
    }

    /** Every length up to the given one is equally likely, so small numbers come up often. */
    private BigInteger integer(int mostBits) {
        BigInteger size = new BigInteger(random.nextInt(mostBits + 1), random);
        return random.nextBoolean() ? size : size.negate();
    }

    private BigInteger nonZero(int mostBits) {
        BigInteger number = integer(mostBits);
        return number.signum() == 0 ? BigInteger.ONE : number;
    }
}
