package levelwright.chart;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;

/** Curves on two axes, described without reference to any drawing library. */
public record Chart(String title, Axis x, Axis y, List<Curve> curves, Style style) {
    /** How the curves of the presets are drawn. */
    public enum Style {
        LINES,
        BARS,
        /** Points with no line, each named after its row. */
        SCATTER
    }

    public Chart(String title, Axis x, Axis y, List<Curve> curves) {
        this(title, x, y, curves, Style.LINES);
    }

    public Chart {
        curves = List.copyOf(curves);
    }

    /** The title includes the unit. An axis of names has the first at 1, the second at 2, and so on. */
    public record Axis(String title, Scale scale, List<String> names) {
        public Axis(String title, Scale scale) {
            this(title, scale, List.of());
        }

        public static Axis named(String title, List<String> names) {
            return new Axis(title, Scale.WHOLE_NOT_FROM_ZERO, List.copyOf(names));
        }

        /** The label of a position on the x axis. */
        public String show(double place) {
            if (scale == Scale.PERCENT) {
                return Numbers.forExplanation(100 * place) + "%";
            }
            long position = Math.round(place);
            return position >= 1 && position <= names.size()
                    ? names.get((int) position - 1)
                    : Numbers.forExplanation(place);
        }

        public static Axis whole(String title) {
            return new Axis(title, Scale.WHOLE);
        }

        public static Axis wholeNotFromZero(String title) {
            return new Axis(title, Scale.WHOLE_NOT_FROM_ZERO);
        }

        public static Axis linear(String title) {
            return new Axis(title, Scale.LINEAR);
        }

        public static Axis logarithmic(String title) {
            return new Axis(title, Scale.LOGARITHMIC);
        }
    }

    public enum Scale {
        WHOLE,
        /** An axis of whole numbers that need not start at 0. */
        WHOLE_NOT_FROM_ZERO,
        LINEAR,
        /** Linear, for shares of 1 that are written in percent. */
        PERCENT,
        LOGARITHMIC;

        public boolean isWhole() {
            return this == WHOLE || this == WHOLE_NOT_FROM_ZERO;
        }
    }

    /** This chart with a grey line to measure against, level at {@code height}. */
    public Chart withLine(String name, double from, double to, double height) {
        Curve line = Curve.of(name, Curve.GREY, List.of(new Curve.Point(from, height), new Curve.Point(to, height)));
        return plus(List.of(line.asReference()));
    }

    public Chart plus(List<Curve> more) {
        return new Chart(title, x, y, Lists.concat(curves, more), style);
    }

    /** This chart with the baseline's own curves added, each in the colour of its namesake. Its band is grey. */
    public Chart against(Chart baseline, Curve.Owner owner) {
        List<Curve> all = new ArrayList<>(curves);
        for (Curve curve : baseline.curves()) {
            if (curve.role() == Curve.Role.BAND) {
                all.add(new Curve("The band of " + owner.name(), Curve.Role.BAND, Curve.GREY, false, curve.points()));
            } else if (curve.role() == Curve.Role.CURRENT) {
                int colour = Names.find(curve.name(), curves, Curve::name)
                        .orElse(curve)
                        .colour();
                all.add(curve.ownedBy(owner, colour));
            }
        }
        return new Chart(title, x, y, all, style);
    }
}
