package levelwright.ui.plot;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.text.FontSmoothingType;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.render.ChartImage;
import levelwright.chart.render.ChartRenderer;
import levelwright.chart.render.Interval;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.table.CellReference;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.fx.FXGraphics2D;

/** One live chart. Its backdrop is drawn only when it changes; a drag redraws just the layer of curves above it. */
public final class ChartPane extends Region {
    private static final double OVERHANG = 4;

    private final ChartCanvas backdrop = new ChartCanvas(null);
    private final Canvas curves = new Canvas();
    private final ChartInput input;
    private final Button resetZoom = Controls.button("Reset zoom", () -> zoomTo(Optional.empty()), "small");
    private Chart chart = new Chart("", Chart.Axis.linear(""), Chart.Axis.linear(""), List.of());

    private Palette palette = Palette.LIGHT;
    private PlotBounds bounds = PlotBounds.around(chart);
    private Optional<PlotBounds> zoomed = Optional.empty();
    private Optional<ChartRenderer> renderer = Optional.empty();
    private Rectangle2D area = new Rectangle2D.Double();
    private boolean curvesStale;

    /** Without a drag handler, its curves cannot be dragged. */
    public ChartPane(Consumer<CellReference> onSelect, Optional<CurveDragHandler> dragHandler) {
        getStyleClass().add("chart-pane");
        setMinSize(160, 120);
        setPrefSize(400, 240);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        backdrop.setMouseTransparent(true);
        // With LCD text, which the canvas asks for, titles and legends vanish under Direct3D.
        backdrop.getGraphicsContext2D().setFontSmoothingType(FontSmoothingType.GRAY);
        input = new ChartInput(this, onSelect, dragHandler);
        resetZoom.setVisible(false);
        Controls.contextMenu(this, this::menu);
        getChildren().addAll(backdrop, curves, input, resetZoom);
        getChildren().forEach(child -> child.setManaged(false));
    }

    /** Shows a chart. While {@code holdScales}, the axes stay, so that a curve that doubles looks doubled. */
    public void show(Chart shown, Optional<CellReference> selected, Palette colours, boolean holdScales) {
        if (!shown.x().equals(chart.x()) || !shown.y().equals(chart.y())) {
            zoomed = Optional.empty();
            bounds = PlotBounds.around(shown);
        } else if (!holdScales && !input.isDragging()) {
            bounds = bounds.adjustedTo(shown);
        }
        curvesStale |= !shown.equals(chart);
        chart = shown;

        palette = colours;
        input.select(selected);
        setAccessibleText(shown.title() + ": " + shown.y().title() + " against "
                + shown.x().title());
        setNeedsLayout(true);
    }

    List<MenuItem> menu() {
        return List.of(
                Controls.item(
                        "Copy as an image",
                        () -> Clipboards.copy(ChartImage.of(chart, bounds()).png())),
                Controls.item("Zoom in", () -> input.zoomAtSelection(1)),
                Controls.item("Zoom out", () -> input.zoomAtSelection(-1)));
    }

    public Chart chart() {
        return chart;
    }

    public PlotBounds bounds() {
        return zoomed.orElse(bounds);
    }

    Rectangle2D area() {
        return area;
    }

    /** Where a point is drawn, if it is in sight. */
    public Optional<Point2D> place(Curve.Point point) {
        return renderer.filter(drawn -> point.y().isPresent())
                .map(drawn -> new Point2D(
                        drawn.xToScreen(point.x(), area),
                        drawn.yToScreen(point.y().orElseThrow(), area)))
                .filter(at -> area.intersects(at.getX() - 1, at.getY() - 1, 2, 2));
    }

    /** The value at a place, along the x or the y axis. */
    double valueAt(Point2D place, boolean across) {
        return across
                ? renderer.orElseThrow().xAt(place.getX(), area)
                : renderer.orElseThrow().yAt(place.getY(), area);
    }

    void zoomToPart(Rectangle2D part) {
        renderer.map(drawn -> drawn.boundsOf(part, area))
                .filter(wanted -> isDrawable(wanted.x()) && isDrawable(wanted.y()))
                .ifPresent(wanted -> zoomTo(Optional.of(wanted)));
    }

    void zoomTo(Optional<PlotBounds> wanted) {
        boolean wider = wanted.filter(it -> it.x().high() - it.x().low()
                        >= bounds.x().high() - bounds.x().low())
                .isPresent();
        zoomed = wider ? Optional.empty() : wanted;
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        double width = Math.floor(getWidth());
        double height = Math.floor(getHeight());
        if (width < 50 || height < 50) {
            return;
        }
        ChartRenderer.Backdrop wanted = ChartRenderer.Backdrop.of(chart, bounds(), palette);
        if (!renderer.map(ChartRenderer::backdrop).equals(Optional.of(wanted))
                || width != backdrop.getWidth()
                || height != backdrop.getHeight()) {
            renderer = Optional.of(new ChartRenderer(wanted));
            // Every change of size redraws the canvas, so it is resized while it has nothing to draw.
            backdrop.setChart(null);
            backdrop.setWidth(width);
            backdrop.setHeight(height);
            backdrop.setChart(renderer.orElseThrow().withoutCurves());
            area = backdrop.getRenderingInfo().getPlotInfo().getDataArea();
            curvesStale = true;
        }
        if (curvesStale) {
            curvesStale = false;
            drawCurves(renderer.orElseThrow());
        }
        input.resize(width, height);
        input.refresh();
        resetZoom.setVisible(zoomed.isPresent());
        resetZoom.autosize();
        resetZoom.relocate(width - resetZoom.getWidth() - 8, 4);
    }

    /** The layer is as large as the plot, which clips the curves at no cost. */
    private void drawCurves(ChartRenderer drawn) {
        double left = Math.floor(area.getX() - OVERHANG);
        double top = Math.floor(area.getY() - OVERHANG);
        curves.relocate(left, top);
        curves.setWidth(Math.max(1, Math.ceil(area.getWidth() + 2 * OVERHANG)));
        curves.setHeight(Math.max(1, Math.ceil(area.getHeight() + 2 * OVERHANG)));
        GraphicsContext layer = curves.getGraphicsContext2D();
        layer.clearRect(0, 0, curves.getWidth(), curves.getHeight());
        layer.save();
        drawn.drawCurves(
                chart.curves(),
                new FXGraphics2D(layer),
                new Rectangle2D.Double(area.getX() - left, area.getY() - top, area.getWidth(), area.getHeight()));
        layer.restore();
    }

    private static boolean isDrawable(Interval interval) {
        return interval.high() - interval.low() > 1e-4 * Math.max(1e-3, Math.abs(interval.high()))
                && Double.isFinite(interval.high());
    }
}
