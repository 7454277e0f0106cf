package levelwright.formula.binding;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import levelwright.core.Decimals;
import levelwright.core.Numbers;
import levelwright.formula.CostBudget;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Operator;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.Scope;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.syntax.Token;
import levelwright.formula.value.ErrorCause;

/** The points of a lookup, kept in rising order however they are written. */
public final class LookupPoints {
    private static final String FORM =
            "write points as `1: 0; 10: 50`, with a point for decimals and no comma in thousands";

    private final double[] xs;
    private final double[] ys;

    private LookupPoints(SortedMap<Double, Double> points) {
        xs = points.keySet().stream().mapToDouble(x -> x).toArray();
        ys = points.values().stream().mapToDouble(y -> y).toArray();
    }

    static LookupPoints read(String text, CostBudget budget) throws SyntaxException {
        Parser parser = Parser.charging(budget, text, Scope.ANY_NAME);
        NavigableMap<Double, Double> points = new TreeMap<>();
        do {
            int from = parser.peek().from();
            double x = number(parser);
            if (Stream.of(points.floorKey(x), points.ceilingKey(x))
                    .anyMatch(near -> near != null && Decimals.same(near, x))) {
                throw new SyntaxException(
                        from, parser.endOfLast(), "there are two points at " + Numbers.plain(x) + "; list each once");
            }
            if (!parser.skip(":")) {
                throw new SyntaxException(parser.peek(), "a `:` is missing; " + FORM);
            }
            points.put(x, number(parser));
            boolean newLine =
                    text.substring(parser.endOfLast(), parser.peek().from()).contains("\n");
            if (!parser.skip(";") && !newLine && parser.peek().type() != Token.Type.END) {
                throw new SyntaxException(parser.peek(), "a `;` is missing; " + FORM);
            }
        } while (parser.peek().type() != Token.Type.END);
        return new LookupPoints(points);
    }

    private static double number(Parser parser) throws SyntaxException {
        Operator sign = Operator.of(parser.peek());
        if (sign == Operator.ADD || sign == Operator.SUBTRACT) {
            parser.take();
        }
        if (parser.peek().type() != Token.Type.NUMBER) {
            throw new SyntaxException(parser.peek(), "a number is missing; " + FORM);
        }
        double size = Parser.number(parser.take());
        if (parser.skip("/")) {
            Token divisor = parser.take();
            size = divisor.type() == Token.Type.NUMBER ? size / Parser.number(divisor) : Double.NaN;
            if (!Double.isFinite(size)) {
                throw new SyntaxException(divisor, "a fraction needs a number other than 0 here; write it as `1/4`");
            }
        }
        size /= parser.skip("%") ? 100 : 1;
        return sign == Operator.SUBTRACT ? 0 - size : size;
    }

    /** A packed value. */
    public double at(Builtin function, double x) {
        int low = pointBelow(x);
        if (!isBetween(function, low, x)) {
            return ys[low];
        }
        // Halved, so that the distance between two huge points cannot overflow and pass for a share of nothing.
        double share = (x / 2 - xs[low] / 2) / (xs[low + 1] / 2 - xs[low] / 2);
        double y = Decimals.add(ys[low], (ys[low + 1] - ys[low]) * share);
        return Double.isFinite(y) ? y : ErrorCause.OVERFLOW.fault();
    }

    public String pointsUsed(Builtin function, double x) {
        int low = pointBelow(x);
        return isBetween(function, low, x)
                ? "between the points " + point(low) + " and " + point(low + 1)
                : "the point " + point(low);
    }

    private String point(int index) {
        return Numbers.plain(xs[index]) + ": " + Numbers.plain(ys[index]);
    }

    private boolean isBetween(Builtin function, int low, double x) {
        return function == Builtin.INTERPOLATE && low + 1 < xs.length && Decimals.compare(x, xs[low]) > 0;
    }

    /** The last point that x has reached, or else the first. */
    private int pointBelow(double x) {
        int found = Arrays.binarySearch(xs, x);
        if (found >= 0) {
            return found;
        }
        int above = -found - 1;
        return above < xs.length && Decimals.same(x, xs[above]) ? above : Math.max(0, above - 1);
    }
}
