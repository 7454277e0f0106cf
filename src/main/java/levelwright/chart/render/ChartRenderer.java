package levelwright.chart.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;

/**
 * A chart as JFreeChart draws it. The backdrop (title, axes, legend) and the curves can be drawn apart, so that a drag
 * redraws only the curves.
 */
public final class ChartRenderer {

    private static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
    private static final Font TITLE = SMALL.deriveFont(Font.BOLD, 12);

    /** A longer title has lines of its own. A shorter one opens the legend's line, which leaves more height to the plot. */
    private static final int MAX_TITLE_IN_LEGEND = 36;

    /** Everything about a chart except its points. If this is unchanged, so is the backdrop. */
    public record Backdrop(
            String title,
            Chart.Axis x,
            Chart.Axis y,
            Chart.Style style,
            List<LegendEntry> legend,
            String note,
            PlotBounds bounds,
            Palette palette) {
        public static Backdrop of(Chart chart, PlotBounds bounds, Palette palette) {
            return new Backdrop(
                    chart.title(),
                    chart.x(),
                    chart.y(),
                    chart.style(),
                    LegendEntry.legend(chart),
                    PlotBounds.leftOut(chart),
                    bounds,
                    palette);
        }
    }

    private final Backdrop backdrop;
    private final CurveRenderer renderer;
    private final XYPlot plot;
    private final JFreeChart chart;

    public ChartRenderer(Backdrop backdrop) {
        this.backdrop = backdrop;
        Palette palette = backdrop.palette();
        renderer = new CurveRenderer(palette, backdrop.style(), SMALL);
        plot = new XYPlot(
                null,
                axis(backdrop.x(), backdrop.bounds().x()),
                axis(backdrop.y(), backdrop.bounds().y()),
                renderer);
        if (backdrop.x().title().isEmpty() && backdrop.style() != Chart.Style.BARS) {
            // The title's line keeps the last number clear of the chart's menu button.
            plot.getDomainAxis().setLabel(" ");
        }
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(9, 4, 1, 18));
        plot.setDomainGridlinesVisible(backdrop.style() != Chart.Style.BARS);
        plot.setDomainGridlinePaint(new Color(palette.gridLine()));
        plot.setRangeGridlinePaint(new Color(palette.gridLine()));
        plot.setDomainGridlineStroke(new BasicStroke(0.6f));
        plot.setRangeGridlineStroke(new BasicStroke(0.6f));
        plot.setFixedLegendItems(legend());
        chart = new JFreeChart(backdrop.title(), TITLE, plot, true);
        chart.getTitle().setVisible(backdrop.title().length() > MAX_TITLE_IN_LEGEND);
        chart.setNotify(false);
        chart.setBackgroundPaint(new Color(palette.background()));
        chart.getTitle().setPaint(new Color(palette.text()));
        chart.getTitle().setHorizontalAlignment(HorizontalAlignment.LEFT);
        chart.getTitle().setTextAlignment(HorizontalAlignment.LEFT);
        chart.getTitle().setPadding(4, 10, 0, 4);
        LegendTitle legend = chart.getLegend();
        legend.setPosition(RectangleEdge.TOP);
        legend.setHorizontalAlignment(HorizontalAlignment.LEFT);
        legend.setBackgroundPaint(null);
        legend.setItemFont(SMALL);
        legend.setItemPaint(new Color(palette.mutedText()));
        legend.setItemLabelPadding(new RectangleInsets(0, 1, 0, 5));
        legend.setLegendItemGraphicPadding(new RectangleInsets(0, 1, 0, 1));
        legend.setMargin(RectangleInsets.ZERO_INSETS);
        legend.setPadding(4, 6, 0, 0);
    }

    public Backdrop backdrop() {
        return backdrop;
    }

    /** The backdrop alone, ready to draw. */
    public JFreeChart withoutCurves() {
        plot.setDataset(null);
        return chart;
    }

    /** The whole chart, ready to draw. */
    public JFreeChart with(List<Curve> curves) {
        // The first series is drawn last, and marks belong on top, with the current curves under them.
        List<Curve> ordered = curves.stream()
                .sorted(Comparator.comparing((Curve curve) -> !curve.role().isPoints())
                        .thenComparing(this::depthOf))
                .toList();
        DefaultXYDataset data = new DefaultXYDataset();
        for (Curve curve : ordered) {
            data.addSeries(data.getSeriesCount(), coordinates(curve));
        }
        renderer.style(ordered);
        plot.setDataset(data);
        return chart;
    }

    /** Draws only the curves, into the area where the backdrop put the plot. */
    public void drawCurves(List<Curve> curves, Graphics2D graphics, Rectangle2D area) {
        with(curves);
        plot.render(graphics, area, 0, null, new CrosshairState());
        plot.setDataset(null);
    }

    public double xToScreen(double x, Rectangle2D area) {
        return plot.getDomainAxis().valueToJava2D(x, area, RectangleEdge.BOTTOM);
    }

    public double yToScreen(double y, Rectangle2D area) {
        return plot.getRangeAxis().valueToJava2D(y, area, RectangleEdge.LEFT);
    }

    public double xAt(double screen, Rectangle2D area) {
        return plot.getDomainAxis().java2DToValue(screen, area, RectangleEdge.BOTTOM);
    }

    public double yAt(double screen, Rectangle2D area) {
        return plot.getRangeAxis().java2DToValue(screen, area, RectangleEdge.LEFT);
    }

    /** The bounds that a rectangle within the plot covers, for zooming. */
    public PlotBounds boundsOf(Rectangle2D part, Rectangle2D area) {
        return new PlotBounds(
                new Interval(xAt(part.getMinX(), area), xAt(part.getMaxX(), area)),
                new Interval(yAt(part.getMaxY(), area), yAt(part.getMinY(), area)));
    }

    /** Bars would hide the outlines of a baseline's bars, and the points of an overlay. */
    private Curve.Role depthOf(Curve curve) {
        return backdrop.style() == Chart.Style.BARS && curve.role() == Curve.Role.CURRENT
                ? Curve.Role.REFERENCE
                : curve.role();
    }

    private double[][] coordinates(Curve curve) {
        if (curve.role().isBound()) {
            return new double[][] {
                curve.points().stream()
                        .mapToDouble(point -> backdrop.bounds().x().nearest(point.x()))
                        .toArray(),
                curve.points().stream()
                        .mapToDouble(
                                point -> backdrop.bounds().y().nearest(point.y().orElseThrow()))
                        .toArray()
            };
        }
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        double before = Double.NaN;
        List<Curve.Point> points = curve.points();
        for (int i = 0; i < points.size(); i++) {
            double y = points.get(i).y().orElse(Double.NaN);
            y = backdrop.y().scale() == Chart.Scale.LOGARITHMIC && y <= 0 ? Double.NaN : y;
            if (curve.stepped() && i > 0) {
                if (y == before && i < points.size() - 1) {
                    continue;
                }
                xs.add(points.get(i).x());
                ys.add(before);
            }
            xs.add(points.get(i).x());
            ys.add(y);
            before = y;
        }
        if (curve.role() == Curve.Role.LAYER) {
            xs.add(points.get(points.size() - 1).x()).add(points.get(0).x());
            ys.add(0).add(0);
        }
        return new double[][] {xs.build().toArray(), ys.build().toArray()};
    }

    private ValueAxis axis(Chart.Axis declared, Interval span) {
        ValueAxis axis;
        if (!declared.names().isEmpty()) {
            axis = new NameAxis(declared);
        } else if (declared.scale() == Chart.Scale.LOGARITHMIC) {
            LogAxis logarithmic = new LogAxis(declared.title());
            logarithmic.setNumberFormatOverride(new Ticks());
            double decades = Math.log10(span.high() / span.low());
            if (decades >= 0.99) {
                logarithmic.setTickUnit(new NumberTickUnit(Math.ceil(decades / 5)));
            }
            axis = logarithmic;
        } else {
            NumberAxis linear = new NumberAxis(declared.title());
            linear.setNumberFormatOverride(
                    declared.scale() == Chart.Scale.PERCENT
                            ? new DecimalFormat("#,##0.######%", DecimalFormatSymbols.getInstance(Locale.ROOT))
                            : new Ticks());
            linear.setStandardTickUnits(
                    new NumberTickUnitSource(declared.scale().isWhole()));
            axis = linear;
        }
        Color faint = new Color(backdrop.palette().mutedText());
        axis.setRange(span.low(), span.high());
        axis.setLabelFont(SMALL);
        axis.setLabelPaint(faint);
        axis.setLabelInsets(new RectangleInsets(0, 2, 1, 2));
        axis.setTickLabelFont(SMALL);
        axis.setTickLabelPaint(faint);
        axis.setTickLabelInsets(new RectangleInsets(3, 6, 0, 6));
        axis.setTickMarksVisible(false);
        axis.setAxisLinePaint(faint);
        return axis;
    }

    private LegendItemCollection legend() {
        LegendItemCollection items = new LegendItemCollection();
        if (backdrop.title().length() <= MAX_TITLE_IN_LEGEND) {
            LegendItem title = words(backdrop.title());
            title.setLabelFont(TITLE);
            title.setLabelPaint(new Color(backdrop.palette().text()));
            items.add(title);
        }
        backdrop.legend().forEach(entry -> items.add(item(entry)));
        if (!backdrop.note().isEmpty()) {
            items.add(words(backdrop.note()));
        }
        return items;
    }

    private static LegendItem words(String text) {
        return new LegendItem(text, null, null, null, new Rectangle2D.Double(), new Color(0, true));
    }

    /** A sample of the curve: its line, its marker, or both. */
    private LegendItem item(LegendEntry entry) {
        Curve.Role role = entry.role();
        Color colour = CurveRenderer.paint(backdrop.palette(), entry.colour(), role);
        String name = entry.name().length() > 28 ? entry.name().substring(0, 27) + "…" : entry.name();
        Shape marker = CurveRenderer.shape(role, Math.max(0, entry.colour()));
        if (role.isPoints() || (backdrop.style() != Chart.Style.LINES && role == Curve.Role.CURRENT)) {
            boolean bars = backdrop.style() == Chart.Style.BARS && !role.isPoints();
            return new LegendItem(name, null, null, null, bars ? new Rectangle2D.Double(-4, -4, 8, 8) : marker, colour);
        }
        double half = entry.place() > 1 ? 13 : 7;
        Stroke stroke = CurveRenderer.stroke(role, entry.place());
        boolean marked = role != Curve.Role.BASELINE && !CurveRenderer.isArea(role) && entry.colour() >= 0;
        return new LegendItem(
                name,
                null,
                null,
                null,
                marked,
                marker,
                true,
                colour,
                false,
                colour,
                stroke,
                true,
                new Line2D.Double(-half, 0, half, 0),
                stroke,
                colour);
    }
}
