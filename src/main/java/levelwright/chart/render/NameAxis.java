package levelwright.chart.render;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** An axis of names under bars. Crowded names take two rows. They are shortened to fit, and where there are very many, only some are written. */
@SuppressWarnings("serial") // JFreeChart's axes are serializable; ours is never stored.
final class NameAxis extends NumberAxis {
    private static final double NARROWEST = 44;
    private static final double GAP = 6;

    private final List<String> names;

    /** How far under the first row of names the second lies, or 0. */
    private int secondRow;

    private IntPredicate lowered = place -> false;

    NameAxis(Chart.Axis declared) {
        super(declared.title());
        names = declared.names();
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        double each = Math.max(1, area.getWidth()) / getRange().getLength();
        FontMetrics metrics = graphics.getFontMetrics(getTickLabelFont());
        int rows = names.stream().anyMatch(name -> metrics.stringWidth(name) > each - GAP) ? 2 : 1;
        int stride = rows == 1 ? 1 : (int) Math.ceil(NARROWEST / (rows * each));
        secondRow = (rows - 1) * metrics.getHeight();
        // The last name stays up, clear of the chart's menu button.
        lowered = place -> (names.size() - place) / stride % 2 == 1;
        return IntStream.iterate(1, place -> place <= names.size(), place -> place + stride)
                .filter(getRange()::contains)
                .mapToObj(place -> new NumberTick(
                        place,
                        shortened(names.get(place - 1), rows * stride * each - GAP, metrics),
                        TextAnchor.TOP_CENTER,
                        TextAnchor.TOP_CENTER,
                        0))
                .toList();
    }

    @Override
    protected float[] calculateAnchorPoint(ValueTick tick, double cursor, Rectangle2D area, RectangleEdge edge) {
        return super.calculateAnchorPoint(
                tick, cursor + (lowered.test((int) tick.getValue()) ? secondRow : 0), area, edge);
    }

    @Override
    @SuppressWarnings("rawtypes") // As JFreeChart declares it.
    protected double findMaximumTickLabelHeight(List ticks, Graphics2D graphics, Rectangle2D area, boolean vertical) {
        return super.findMaximumTickLabelHeight(ticks, graphics, area, vertical) + secondRow;
    }

    private static String shortened(String name, double room, FontMetrics metrics) {
        String shown = name;
        for (int letters = Math.min(name.length() - 1, 60);
                letters > 0 && metrics.stringWidth(shown) > room;
                letters--) {
            shown = name.substring(0, letters).strip() + "…";
        }
        return shown;
    }
}
