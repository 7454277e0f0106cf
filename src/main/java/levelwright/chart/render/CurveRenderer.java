package levelwright.chart.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import levelwright.chart.Curve;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.XYDataset;

/** Gives each curve its line, and a few markers so that curves differ by more than colour. */
@SuppressWarnings("serial") // JFreeChart's renderers are serializable; ours is never stored.
final class CurveRenderer extends XYLineAndShapeRenderer {
    private static final int MARKERS = 7;
    private static final float[][] DASHES = {{6, 4}, {2, 2}, {9, 3, 2, 3}, {13, 3}, {2, 6}};
    private static final List<Shape> SHAPES = List.of(
            new Ellipse2D.Double(-3, -3, 6, 6),
            new Rectangle2D.Double(-2.5, -2.5, 5, 5),
            ShapeUtils.createUpTriangle(3.2f),
            ShapeUtils.createDiamond(3.8f),
            ShapeUtils.createDownTriangle(3.2f));

    private final Palette palette;
    private List<Curve> curves = List.of();

    CurveRenderer(Palette palette) {
        this.palette = palette;
        setDrawSeriesLineAsPath(true);
        setDrawOutlines(false);
        setDefaultCreateEntities(false);
    }

    static Stroke stroke(Curve.Role role, int place) {
        return switch (role) {
            case CURRENT -> new BasicStroke(2.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
            case BASELINE ->
                new BasicStroke(
                        1.7f,
                        BasicStroke.CAP_BUTT,
                        BasicStroke.JOIN_BEVEL,
                        1,
                        DASHES[Math.floorMod(place - 1, DASHES.length)],
                        0);
            case BAND, LAYER, KEPT_BOUND, MISSED_BOUND ->
                new BasicStroke(8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
            case REFERENCE, OVERLAY, DOTS -> new BasicStroke(1f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
        };
    }

    static Shape shape(int colour) {
        return SHAPES.get(colour % SHAPES.size());
    }

    void style(List<Curve> shown) {
        curves = shown;
    }

    @Override
    public Paint getItemPaint(int series, int item) {
        Curve curve = curves.get(series);
        // A band that is open on one side covers much of the chart, and must be fainter than a closed one.
        boolean closed = curve.role().isBound()
                && curve.points().stream()
                        .allMatch(point -> Double.isFinite(point.x() + point.y().orElseThrow()));
        return paint(palette, curve.colour(), closed ? Curve.Role.BAND : curve.role());
    }

    /** A colour of −1 is the grey that stands for several. */
    static Color paint(Palette palette, int colour, Curve.Role role) {
        int rgb = colour < 0
                ? palette.mutedText()
                : role == Curve.Role.LAYER ? palette.layer(colour) : palette.curve(colour);
        return new Color(
                rgb
                        | (role == Curve.Role.BAND || role == Curve.Role.MISSED_BOUND
                                ? 0x48000000
                                : role == Curve.Role.KEPT_BOUND ? 0x1C000000 : 0xFF000000),
                true);
    }

    static boolean isArea(Curve.Role role) {
        return role == Curve.Role.BAND || role == Curve.Role.LAYER || role.isBound();
    }

    @Override
    protected void drawFirstPassShape(java.awt.Graphics2D graphics, int pass, int series, int item, Shape shape) {
        if (isArea(curves.get(series).role())) {
            graphics.setPaint(getItemPaint(series, item));
            graphics.fill(shape);
        } else {
            super.drawFirstPassShape(graphics, pass, series, item, shape);
        }
    }

    @Override
    public boolean getItemLineVisible(int series, int item) {
        return curves.get(series).role() != Curve.Role.DOTS;
    }

    @Override
    public Stroke getItemStroke(int series, int item) {
        return stroke(curves.get(series).role(), curves.get(series).owner().place());
    }

    @Override
    public Shape getItemShape(int series, int item) {
        return shape(curves.get(series).colour());
    }

    @Override
    public boolean getItemShapeVisible(int series, int item) {
        XYDataset data = getPlot().getDataset();
        int count = data.getItemCount(series);
        boolean alone = (item == 0 || Double.isNaN(data.getYValue(series, item - 1)))
                && (item == count - 1 || Double.isNaN(data.getYValue(series, item + 1)));
        Curve curve = curves.get(series);
        int every = Math.max(1, count / MARKERS);
        return alone
                || curve.role() == Curve.Role.OVERLAY
                || curve.role() == Curve.Role.DOTS
                || (curve.role() != Curve.Role.BASELINE
                        && !isArea(curve.role())
                        && (item + 1 + 2 * curve.colour()) % every == 0);
    }
}
