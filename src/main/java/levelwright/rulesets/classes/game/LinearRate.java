package levelwright.rulesets.classes.game;

import levelwright.core.Rational;

/** A value that grows in a straight line, rounded down and never below 0. Exact: in doubles, 0.7 × 90 rounds down to 62. */
public record LinearRate(Rational perPoint, Rational offset) {
    public int at(int points) {
        return Math.toIntExact(Math.max(0, perPoint.floorOf(points, offset)));
    }
}
