package levelwright.rulesets.simplexp.parameters;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.table.Column;
import levelwright.table.Format;

/** The challenge ratings across the top of an award table. */
public final class RatingColumns {
    public static final List<Rational> FRACTIONS =
            IntStream.of(8, 6, 4, 3, 2).mapToObj(n -> Rational.of(1, n)).toList();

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
        return "CR " + Format.FRACTION.show(cr);
    }
}
