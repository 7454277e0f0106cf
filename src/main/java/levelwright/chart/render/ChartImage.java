package levelwright.chart.render;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import levelwright.chart.Chart;
import levelwright.core.BadInputException;
import org.jfree.chart.ChartUtils;

/** Charts side by side as a picture, on white and at twice the screen's sharpness, for pasting and printing. */
public record ChartImage(List<Chart> charts, List<PlotBounds> frames) {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 360;
    private static final int SHARPNESS = 2;

    public static ChartImage of(List<Chart> charts) {
        return new ChartImage(charts, charts.stream().map(PlotBounds::around).toList());
    }

    public static ChartImage of(Chart chart, PlotBounds bounds) {
        return new ChartImage(List.of(chart), List.of(bounds));
    }

    public byte[] png() {
        try {
            return ChartUtils.encodeAsPNG(draw());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError e) {
            throw new BadInputException(
                    "charts cannot be drawn, because this Java finds no fonts; on Linux, install fontconfig and a font",
                    e);
        }
    }

    private BufferedImage draw() {
        BufferedImage image =
                new BufferedImage(WIDTH * SHARPNESS * charts.size(), HEIGHT * SHARPNESS, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(SHARPNESS, SHARPNESS);
        for (int i = 0; i < charts.size(); i++) {
            new ChartRenderer(ChartRenderer.Backdrop.of(charts.get(i), frames.get(i), Palette.LIGHT))
                    .with(charts.get(i).curves())
                    .draw(graphics, new Rectangle2D.Double(i * WIDTH, 0, WIDTH, HEIGHT));
        }
        graphics.dispose();
        return image;
    }
}
