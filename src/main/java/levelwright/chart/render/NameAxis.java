package levelwright.chart.render;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** An axis of names under bars. Names are shortened to fit, and where there are very many, only some are written. */
@SuppressWarnings("serial") // JFreeChart's axes are serializable; ours is never stored.
final class NameAxis extends NumberAxis {
    private static final double NARROWEST = 34;
    private final List<String> names;

    NameAxis(Chart.Axis declared) {
        super(declared.title());
        names = declared.names();
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        double each = Math.max(1, area.getWidth()) / getRange().getLength();
        int stride = (int) Math.ceil(NARROWEST / each);
        FontMetrics metrics = graphics.getFontMetrics(getTickLabelFont());
        return IntStream.iterate(1, place -> place <= names.size(), place -> place + stride)
                .filter(getRange()::contains)
                .mapToObj(place -> new NumberTick(
                        place,
                        shortened(names.get(place - 1), stride * each - 4, metrics),
                        TextAnchor.TOP_CENTER,
                        TextAnchor.TOP_CENTER,
                        0))
                .toList();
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
