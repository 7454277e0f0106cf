package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Rational;

/** The challenge ratings across the top of an award table. */
final class RatingColumns {
    static final List<Rational> FRACTIONS =
            IntStream.of(8, 6, 4, 3, 2).mapToObj(n -> Rational.of(1, n)).toList();

    private RatingColumns() {}

    static Rational rating(int column) {
        return column < FRACTIONS.size() ? FRACTIONS.get(column) : Rational.of(column - FRACTIONS.size() + 1L);
    }

    static List<Column> upTo(int highestCr) {
        return IntStream.range(0, FRACTIONS.size() + highestCr)
                .mapToObj(column -> name(rating(column).toDouble()))
                .map(name -> new Column(name, name, "", Format.WHOLE))
                .toList();
    }

    /** With "CR" in front, since a spreadsheet would take a bare 1/8 for a date. */
    static String name(double cr) {
        return "CR " + Format.FRACTION.show(cr);
    }
}
