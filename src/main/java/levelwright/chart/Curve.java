package levelwright.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.parameter.ListParameter;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * One line of a chart.
 *
 * @param colour a place in the chart palette, from 0
 * @param owner whose version of the curve it is, where several presets share a chart
 */
public record Curve(String name, Role role, int colour, boolean stepped, List<Point> points, Owner owner) {
    /** The last colour of the palette. */
    public static final int GREY = ListParameter.COLOUR.options().size() - 1;

    public enum Role {
        /** Follows the settings; drawn solid. */
        CURRENT,
        /** The same under another preset's settings; drawn dashed. */
        BASELINE,
        /** The designer's own figures; drawn as points. */
        OVERLAY,
        /** Places to note; drawn as points with no line. */
        DOTS,
        /** The points at which a check fails; drawn as crosses. */
        FAILURES,
        /** A reference to compare with; drawn thin. */
        REFERENCE,
        /** A band around a curve, such as two percentiles; drawn as a pale area. */
        BAND,
        /** The upper edge of one layer of a stack; filled down to the axis. Its colour is its rank, from the worst. */
        LAYER,
        /** The corners of what a passing check allows, at infinity where it has no bound. */
        KEPT_BOUND,
        /** The same for a failing check. The axes reach far enough to show it. */
        MISSED_BOUND;

        public boolean isPoints() {
            return this == DOTS || this == FAILURES;
        }

        public boolean isBound() {
            return this == KEPT_BOUND || this == MISSED_BOUND;
        }
    }

    /** A compared preset's name, and its index, which chooses the dash pattern. */
    public record Owner(String name, int place) {
        public static final Owner NONE = new Owner("", 0);
    }

    /**
     * A point with no {@code y} is a gap in the line.
     *
     * @param below in a stack, the part of it that other layers make
     * @param across its cell's value is its {@code x}, not its {@code y}
     * @param name in a scatter, the name of its row; otherwise empty
     */
    public record Point(
            double x, OptionalDouble y, Optional<CellReference> cell, double below, boolean across, String name) {
        public Point(double x, OptionalDouble y, Optional<CellReference> cell, double below, boolean across) {
            this(x, y, cell, below, across, "");
        }

        public Point(double x, OptionalDouble y, Optional<CellReference> cell) {
            this(x, y, cell, 0, false);
        }

        public Point(double x, double y) {
            this(x, OptionalDouble.of(y), Optional.empty());
        }

        public Point named(String words) {
            return new Point(x, y, cell, below, across, words);
        }
    }

    public Curve {
        points = List.copyOf(points);
    }

    public Curve(String name, Role role, int colour, boolean stepped, List<Point> points) {
        this(name, role, colour, stepped, points, Owner.NONE);
    }

    public static Curve of(String name, int colour, List<Point> points) {
        return new Curve(name, Role.CURRENT, colour, false, points);
    }

    /** A column of a view against its row keys. Rows with names stand at 1, 2 and so on. */
    public static Curve ofColumn(String name, int colour, Table table, String view, String columnId) {
        int column = table.column(columnId);
        return of(
                name,
                colour,
                IntStream.range(0, table.rows().size())
                        .mapToObj(row -> new Point(
                                table.key().format() == Format.TEXT
                                        ? row + 1
                                        : Double.parseDouble(
                                                table.rows().get(row).key()),
                                table.cell(row, column).number(),
                                Optional.of(new CellReference(
                                        view, table.rows().get(row).key(), columnId))))
                        .toList());
    }

    /** A row of a view, each column placed along the axis by its index. */
    public static Curve ofRow(String name, int colour, Table table, String view, int row, IntToDoubleFunction x) {
        return of(
                name,
                colour,
                IntStream.range(0, table.columns().size())
                        .mapToObj(column -> new Point(
                                x.applyAsDouble(column),
                                table.cell(row, column).number(),
                                Optional.of(table.reference(view, new Position(row, column)))))
                        .toList());
    }

    /** The counts from index {@code first} on, as the bars of a histogram. The colour is a layer's rank. */
    public static Curve bars(String name, int colour, int[] counts, int first) {
        double half = 0.4;
        List<Point> outline = new ArrayList<>();
        for (int x = first; x < counts.length; x++) {
            outline.addAll(List.of(new Point(x - half, 0), new Point(x - half, counts[x]), new Point(x, counts[x])));
            outline.addAll(List.of(new Point(x + half, counts[x]), new Point(x + half, 0)));
        }
        outline.removeIf(point -> point.x() < 0);
        return new Curve(name, Role.LAYER, colour, false, outline);
    }

    /** The area between two curves over the same places, as far as both have values. */
    public static Curve band(String name, Curve low, Curve high) {
        int[] both = IntStream.range(0, low.points.size())
                .filter(i -> low.points.get(i).y().isPresent()
                        && high.points.get(i).y().isPresent())
                .toArray();
        return new Curve(
                name,
                Role.BAND,
                low.colour,
                false,
                IntStream.range(0, 2 * both.length)
                        .mapToObj(i -> i < both.length
                                ? low.points.get(both[i])
                                : high.points.get(both[2 * both.length - 1 - i]))
                        .toList());
    }

    /** Curves over the same places as stacked areas, the first lowest. Those that are 0 throughout are left out. */
    public static List<Curve> stacked(List<Curve> curves) {
        double[] heights = new double[curves.get(0).points.size()];
        List<Curve> layers = new ArrayList<>();
        for (Curve curve : curves) {
            List<Point> edge = new ArrayList<>();
            for (Point point : curve.points) {
                double below = heights[edge.size()];
                heights[edge.size()] += point.y().orElse(0);
                edge.add(new Point(point.x(), OptionalDouble.of(heights[edge.size()]), point.cell(), below, false));
            }
            if (curve.points.stream().anyMatch(point -> point.y().orElse(0) != 0)) {
                layers.add(new Curve(curve.name, Role.LAYER, curve.colour, false, edge));
            }
        }
        return layers;
    }

    public Curve asReference() {
        return new Curve(name, Role.REFERENCE, colour, stepped, points);
    }

    public Curve ownedBy(Owner preset, int newColour) {
        return new Curve(name, preset.place() == 0 ? Role.CURRENT : Role.BASELINE, newColour, stepped, points, preset);
    }

    public Curve asSteps() {
        return new Curve(name, role, colour, true, points);
    }

    public Curve startingAt(double x, double y) {
        return new Curve(name, role, colour, stepped, Lists.concat(List.of(new Point(x, y)), points));
    }

    /** With the axes exchanged, and without the gaps: hours against level becomes level against hours. */
    public Curve flipped() {
        return new Curve(
                name,
                role,
                colour,
                stepped,
                points.stream()
                        .filter(point -> point.y().isPresent())
                        .map(point -> new Point(
                                point.y().orElseThrow(),
                                OptionalDouble.of(point.x()),
                                point.cell(),
                                0,
                                !point.across()))
                        .toList());
    }
}
