package levelwright.workbook;

import java.util.List;
import levelwright.style.CellLook;

/**
 * A rule that changes the look of some cells by their values. Its formulas are written for its {@link #origin}, and are
 * copied to the other cells.
 *
 * @param stops no later rule applies to a cell that this one changes
 */
public record ConditionalFormat(List<CellArea> areas, Rule rule, boolean stops) {
    public sealed interface Rule {}

    /** Gives a look to the cells that meet a condition. */
    public record Highlight(Condition condition, CellLook look) implements Rule {}

    /** Fills each number with a colour between those of the thresholds around it. */
    public record ColourScale(List<Threshold> thresholds, List<Integer> colours) implements Rule {}

    public record DataBar(Threshold shortest, Threshold longest, int colour) implements Rule {}

    /** A place among the cells' numbers. The lowest is 0 percent, and the highest 100. */
    public record Threshold(Kind kind, String formula) {
        public static final Threshold LOWEST = new Threshold(Kind.PERCENT, "0");
        public static final Threshold HIGHEST = new Threshold(Kind.PERCENT, "100");

        public enum Kind {
            NUMBER,
            PERCENT,
            PERCENTILE
        }

        /** From the words that both file formats use. */
        public static Threshold named(String type, String formula) {
            return switch (type) {
                case "min", "autoMin" -> LOWEST;
                case "max", "autoMax" -> HIGHEST;
                case "percent" -> new Threshold(Kind.PERCENT, formula);
                case "percentile" -> new Threshold(Kind.PERCENTILE, formula);
                default -> new Threshold(Kind.NUMBER, formula);
            };
        }
    }

    public sealed interface Condition {}

    public record Formula(String formula) implements Condition {}

    /** Compares the cell with one formula, or two for a range. */
    public record Comparison(Operator operator, List<String> formulas) implements Condition {}

    /** In the order of their numbers in an XLS file. */
    public enum Operator {
        BETWEEN,
        NOT_BETWEEN,
        EQUAL,
        NOT_EQUAL,
        GREATER_THAN,
        LESS_THAN,
        GREATER_THAN_OR_EQUAL,
        LESS_THAN_OR_EQUAL
    }

    /** The highest or lowest so many numbers, or so many percent of them. */
    public record Top(int count, boolean percent, boolean lowest) implements Condition {}

    /** Beyond the mean by more than so many standard deviations, which is mostly 0. */
    public record Average(boolean above, boolean orEqual, int deviations) implements Condition {}

    /** Values that occur again, or else those that do not. */
    public record Repeated(boolean wanted) implements Condition {}

    /** The top left corner around its areas. */
    public CellAddress origin() {
        return areas.stream().reduce(CellArea::spanning).orElseThrow().first();
    }

    public boolean contains(CellAddress cell) {
        for (CellArea area : areas) {
            if (area.contains(cell)) {
                return true;
            }
        }
        return false;
    }
}
