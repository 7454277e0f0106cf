package levelwright.ui.plot;

import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import levelwright.analysis.compare.ChangeMode;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;

/** The mouse and keys on a chart: the read-out, the ring on the selected cell's point, zooming, and dragging a curve. */
final class ChartInput extends Pane {
    private static final double HOVER_DISTANCE = 40;
    private static final double MIN_BOX = 12;
    private static final double GRAB_DISTANCE = 8;
    private static final double MIN_DRAG = 3;

    private record Hit(Curve curve, Curve.Point point, Point2D place) {}

    private final ChartPane pane;
    private final Consumer<CellReference> onSelect;
    private final Circle ring = Controls.styled(new Circle(5.5), "chart-selected");
    private final Circle dot = Controls.styled(new Circle(4), "chart-hovered");
    private final Label readOut = Controls.label("", "chart-read-out");
    private final Rectangle box = Controls.styled(new Rectangle(), "chart-zoom-box");
    private Optional<CellReference> selected = Optional.empty();
    private Optional<Point2D> mouse = Optional.empty();
    private Point2D pressed = Point2D.ZERO;

    private final Optional<CurveDragHandler> dragHandler;
    private Optional<Hit> grabbed = Optional.empty();
    private boolean draggingPoint;

    ChartInput(ChartPane pane, Consumer<CellReference> onSelect, Optional<CurveDragHandler> dragHandler) {
        this.dragHandler = dragHandler;
        this.pane = pane;
        this.onSelect = onSelect;
        getChildren().addAll(ring, box, dot, readOut);
        getChildren().forEach(child -> child.setVisible(false));
        getChildren().forEach(child -> child.setMouseTransparent(true));
        setOnMouseMoved(event -> hover(Optional.of(at(event))));
        setOnMouseExited(event -> hover(Optional.empty()));
        setOnMousePressed(event -> {
            pressed = at(event);
            grabbed = draggablePointAt(pressed).filter(hit -> event.isPrimaryButtonDown());
        });
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(event -> zoom(new Point2D(event.getX(), event.getY()), Math.signum(event.getDeltaY())));
        pane.setOnKeyPressed(this::key);
    }

    void select(Optional<CellReference> cell) {
        selected = cell;
    }

    boolean isDragging() {
        return draggingPoint;
    }

    void refresh() {
        Optional<Hit> ringed =
                selected.flatMap(cell -> hits(point -> point.cell().equals(selected))
                        .filter(hit -> hit.curve().role() != Curve.Role.BASELINE)
                        .findFirst());
        put(ring, ringed);
        if (draggingPoint) {
            return;
        }
        Optional<Hit> draggable = mouse.flatMap(this::draggablePointAt);
        setCursor(draggable
                .map(hit -> hit.point().across() ? Cursor.H_RESIZE : Cursor.V_RESIZE)
                .orElse(Cursor.DEFAULT));
        Optional<Hit> hovered = draggable.or(() -> mouse.flatMap(this::nearest));
        put(dot, hovered);
        readOut.setVisible(hovered.isPresent());
        hovered.ifPresent(hit -> {
            Chart chart = pane.chart();
            readOut.setText((hit.point().name().isEmpty()
                            ? hit.curve().name()
                            : hit.point().name())
                    + (hit.curve().owner().name().isEmpty()
                            ? ""
                            : ", " + hit.curve().owner().name())
                    + "\n" + chart.x().title() + ": "
                    + chart.x().show(hit.point().x())
                    + "\n" + chart.y().title() + ": "
                    + chart.y()
                            .show(ChangeMode.minus(
                                    hit.point().y().orElseThrow(), hit.point().below()))
                    + (draggable.isPresent() ? "\nDrag it, and the unlocked sliders follow" : ""));
            placeReadOut(hit.place());
        });
    }

    private void placeReadOut(Point2D beside) {
        readOut.autosize();
        double x = beside.getX();
        readOut.relocate(
                Math.rint(Math.max(0, x + 12 + readOut.getWidth() > getWidth() ? x - 12 - readOut.getWidth() : x + 12)),
                Math.rint(Math.max(0, beside.getY() - readOut.getHeight() - 6)));
    }

    /** The point that a press here would start to drag. */
    private Optional<Hit> draggablePointAt(Point2D at) {
        return hits(point -> point.cell().isPresent())
                .filter(hit -> dragHandler.isPresent()
                        && hit.curve().role() == Curve.Role.CURRENT
                        && hit.place().distance(at) <= GRAB_DISTANCE)
                .min(Comparator.comparingDouble(hit -> hit.place().distance(at)));
    }

    private void dragPoint(Hit grabbedPoint, Point2D mouseAt) {
        if (!draggingPoint && mouseAt.distance(pressed) >= MIN_DRAG) {
            draggingPoint = dragHandler
                    .orElseThrow()
                    .beginDrag(grabbedPoint.point().cell().orElseThrow());
            grabbed = grabbed.filter(hit -> draggingPoint);
        }
        if (draggingPoint) {
            boolean across = grabbedPoint.point().across();
            Point2D to = grabbedPoint
                    .place()
                    .add(across ? mouseAt.getX() - pressed.getX() : 0, across ? 0 : mouseAt.getY() - pressed.getY());
            double value = new BigDecimal(pane.valueAt(to, across))
                    .round(new MathContext(3))
                    .doubleValue();
            put(dot, Optional.of(new Hit(grabbedPoint.curve(), grabbedPoint.point(), to)));
            readOut.setVisible(true);
            readOut.setText((across ? pane.chart().x() : pane.chart().y()).title() + ": "
                    + (across ? pane.chart().x() : pane.chart().y()).show(value));
            placeReadOut(to);
            dragHandler.orElseThrow().dragTo(value);
        }
    }

    private static void put(Circle circle, Optional<Hit> hit) {
        circle.setVisible(hit.isPresent());
        hit.ifPresent(it -> {
            circle.setTranslateX(it.place().getX());
            circle.setTranslateY(it.place().getY());
        });
    }

    private Stream<Hit> hits(Predicate<Curve.Point> wanted) {
        return pane.chart().curves().stream()
                .filter(curve -> !curve.role().isBound())
                .flatMap(curve -> curve.points().stream()
                        .filter(wanted)
                        .flatMap(point -> pane.place(point).map(place -> new Hit(curve, point, place)).stream()));
    }

    /** Inside a stack, the layer under the mouse; otherwise the nearest point. */
    private Optional<Hit> nearest(Point2D to) {
        return hits(point -> true)
                .filter(hit -> hit.curve().role() == Curve.Role.LAYER
                        && hit.point().x() == Math.rint(hit.point().x())
                        && hit.place().getY() <= to.getY()
                        && pane.area().contains(to.getX(), to.getY()))
                .min(Comparator.comparingDouble(
                                (Hit hit) -> Math.abs(hit.place().getX() - to.getX()))
                        .thenComparingDouble(hit -> -hit.place().getY()))
                .or(() -> nearestPoint(to));
    }

    private Optional<Hit> nearestPoint(Point2D to) {
        return hits(point -> true)
                .min(Comparator.comparingDouble(hit -> hit.place().distance(to)))
                .filter(hit -> hit.place().distance(to) <= HOVER_DISTANCE);
    }

    private void hover(Optional<Point2D> place) {
        mouse = place;
        refresh();
    }

    private void drag(MouseEvent event) {
        if (grabbed.isPresent()) {
            dragPoint(grabbed.get(), at(event));
            return;
        }
        double x = Math.max(0, Math.min(getWidth(), event.getX()));
        double y = Math.max(0, Math.min(getHeight(), event.getY()));
        box.setX(Math.min(pressed.getX(), x));
        box.setY(Math.min(pressed.getY(), y));
        box.setWidth(Math.abs(pressed.getX() - x));
        box.setHeight(Math.abs(pressed.getY() - y));
        box.setVisible(box.getWidth() >= MIN_BOX && box.getHeight() >= MIN_BOX);
    }

    private void release(MouseEvent event) {
        if (draggingPoint) {
            draggingPoint = false;
            dragHandler.orElseThrow().endDrag();
            grabbed.flatMap(hit -> hit.point().cell())
                    .filter(cell -> selected.filter(own -> own.view().equals(cell.view()))
                            .isPresent())
                    .ifPresent(onSelect);
            hover(Optional.empty());
        } else if (box.isVisible()) {
            box.setVisible(false);
            pane.zoomToPart(new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
        } else if (event.getClickCount() == 2) {
            pane.zoomTo(Optional.empty());
        } else if (event.getButton() == MouseButton.PRIMARY) {
            nearest(at(event)).flatMap(hit -> hit.point().cell()).ifPresent(onSelect);
        }
    }

    void zoomAtSelection(double steps) {
        zoom(
                ring.isVisible()
                        ? new Point2D(ring.getTranslateX(), ring.getTranslateY())
                        : new Point2D(pane.area().getCenterX(), pane.area().getCenterY()),
                steps);
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case PLUS, ADD, EQUALS -> zoomAtSelection(1);
            case MINUS, SUBTRACT -> zoomAtSelection(-1);
            case DIGIT0, NUMPAD0, ESCAPE -> pane.zoomTo(Optional.empty());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void zoom(Point2D centre, double steps) {
        Rectangle2D area = pane.area();
        double factor = Math.pow(0.8, steps);
        if (steps != 0) {
            pane.zoomToPart(new Rectangle2D.Double(
                    centre.getX() - (centre.getX() - area.getX()) * factor,
                    centre.getY() - (centre.getY() - area.getY()) * factor,
                    area.getWidth() * factor,
                    area.getHeight() * factor));
        }
    }

    private static Point2D at(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }
}
