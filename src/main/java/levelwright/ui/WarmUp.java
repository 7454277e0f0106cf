package levelwright.ui;

import java.awt.font.FontRenderContext;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartRenderer;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.core.Lazy;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.log.EventLog;
import levelwright.ui.session.PreferencesStore;

/** Preloads classes on another core. This only shortens the start; nothing depends on it. */
record WarmUp(Executor executor) {
    /** While JavaFX starts: what it takes to read the last run's tabs. */
    void reading(Lazy<PresetLibrary> library, Path home) {
        start(() -> {
            PresetLibrary made = library.get();
            PreferencesStore.warmUp(home);
            made.first();
        });
    }

    /** While the controls are made: what it takes to draw a chart, such as AWT's fonts. */
    void charts() {
        start(() -> {
            Chart chart = new Chart("Warm-up", Chart.Axis.linear("x"), Chart.Axis.linear("y"), List.of());
            new ChartRenderer(ChartRenderer.Backdrop.of(chart, PlotBounds.around(chart), Palette.LIGHT))
                    .withoutCurves()
                    .getTitle()
                    .getFont()
                    .getStringBounds(chart.title(), new FontRenderContext(null, true, true));
        });
    }

    private void start(Runnable work) {
        executor.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException | LinkageError e) {
                // The window's own thread meets the same failure, and reports it.
                EventLog.LOGGER.log(Level.FINE, "The warm-up failed", e);
            }
        });
    }
}
