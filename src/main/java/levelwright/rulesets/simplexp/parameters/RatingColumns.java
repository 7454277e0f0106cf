package levelwright.rulesets.simplexp.parameters;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.table.Column;
import levelwright.table.Format;

/** The challenge ratings across the top of an award table. */
public final class RatingColumns {
    public static final List<Rational> FRACTIONS =
            IntStream.of(8, 6, 4, 3, 2).mapToObj(n -> Rational.of(1, n)).toList();

    private static final double FOUR_DECIMALS = 0.00005;

    private RatingColumns() {}

    public static Rational rating(int column) {
        return column < FRACTIONS.size() ? FRACTIONS.get(column) : Rational.of(column - FRACTIONS.size() + 1L);
    }

    public static List<Column> upTo(int highestCr) {
        return IntStream.range(0, FRACTIONS.size() + highestCr)
                .mapToObj(column -> name(rating(column).toDouble()))
                .map(name -> new Column(name, name, "", Format.WHOLE))
                .toList();
    }

    /** With "CR" in front, since a spreadsheet would take a bare 1/8 for a date. */
    public static String name(double cr) {
        return "CR " + written(cr);
    }

    /** As every table writes it. The game's 32-bit 0.33333334, and the 0.3333 of source files, are 1/3. */
    public static String written(double cr) {
        return Format.FRACTION.show(fractionNear(cr).map(Rational::toDouble).orElse(cr));
    }

    /** The number that a 32-bit CR stands for: 2.3, and not 2.29999995. */
    public static double asWritten(float cr) {
        return fractionNear(cr).map(Rational::toDouble).orElseGet(() -> Double.parseDouble(Float.toString(cr)));
    }

    static Optional<Rational> fractionNear(double cr) {
        return cr >= 1
                ? Optional.empty()
                : FRACTIONS.stream()
                        .filter(fraction -> Math.abs(fraction.toDouble() - cr) <= FOUR_DECIMALS)
                        .findFirst();
    }

    /** The ratings of the columns, up to a whole CR. */
    public static double[] ratings(int highestCr) {
        return IntStream.range(0, FRACTIONS.size() + highestCr)
                .mapToDouble(column -> rating(column).toDouble())
                .toArray();
    }
}
