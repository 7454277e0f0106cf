package levelwright.chart.render;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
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
    /** How far past the plot's right edge a name may reach and still be drawn whole. */
    private static final double OVERHANG = 14;

    private final List<String> names;

    /** How far under the first row of names the second lies, or 0. */
    private int secondRow;

    private IntPredicate lowered = place -> false;
    private ToIntFunction<String> width = name -> 0;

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
        width = metrics::stringWidth;
        List<NumberTick> ticks = new ArrayList<>();
        for (int place = 1; place <= names.size(); place += stride) {
            if (!getRange().contains(place)) {
                continue;
            }
            double room = rows * stride * each - GAP;
            // A name at the right edge is moved left, as far as the one before it in its row allows.
            double taken = ticks.size() < rows
                    ? 0
                    : metrics.stringWidth(ticks.get(ticks.size() - rows).getText()) / 2.0;
            double toEdge = area.getMaxX() + OVERHANG - valueToJava2D(place, area, edge);
            String name = shortened(names.get(place - 1), Math.min(room, room - taken + toEdge), metrics);
            ticks.add(new NumberTick(place, name, TextAnchor.TOP_CENTER, TextAnchor.TOP_CENTER, 0));
        }
        return ticks;
    }

    @Override
    protected float[] calculateAnchorPoint(ValueTick tick, double cursor, Rectangle2D area, RectangleEdge edge) {
        float[] anchor = super.calculateAnchorPoint(
                tick, cursor + (lowered.test((int) tick.getValue()) ? secondRow : 0), area, edge);
        anchor[0] = (float) Math.min(anchor[0], area.getMaxX() + OVERHANG - width.applyAsInt(tick.getText()) / 2.0);
        return anchor;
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
