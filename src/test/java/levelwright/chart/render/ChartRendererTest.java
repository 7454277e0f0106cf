package levelwright.chart.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import org.jfree.chart.ChartRenderingInfo;
import org.junit.jupiter.api.Test;

class ChartRendererTest {
    private static final Chart CHART = new Chart(
            "Level-up curves",
            Chart.Axis.linear("Hours played"),
            Chart.Axis.whole("Level"),
            List.of(
                    Curve.of(
                            "Warrior",
                            0,
                            List.of(new Curve.Point(0, 0), new Curve.Point(5, 5), new Curve.Point(10, 10))),
                    new Curve("Now", Curve.Role.DOTS, 1, false, List.of(new Curve.Point(5, 5)))));

    private final ChartRenderer renderer =
            new ChartRenderer(ChartRenderer.Backdrop.of(CHART, PlotBounds.around(CHART), Palette.LIGHT));
    private final ChartRenderingInfo info = new ChartRenderingInfo();
    private final BufferedImage image = renderer.with(CHART.curves()).createBufferedImage(600, 280, info);
    private final Rectangle2D plot = info.getPlotInfo().getDataArea();

    @Test
    void aMarkLiesOnTopOfTheCurvesOwnPoint() {
        int colour = image.getRGB((int) renderer.xToScreen(5, plot), (int) renderer.yToScreen(5, plot));
        assertThat(colour & 0xFFFFFF).isEqualTo(Palette.LIGHT.curve(1));
    }

    @Test
    void thePlotTakesMostOfTheHeight() {
        assertThat(plot.getHeight()).isGreaterThanOrEqualTo(220);
    }
}
