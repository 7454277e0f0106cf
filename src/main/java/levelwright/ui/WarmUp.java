package levelwright.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartRenderer;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ui.log.EventLog;
import levelwright.ui.session.PreferencesStore;

/** Preloads classes on another core. This only shortens the start; nothing depends on it. */
final class WarmUp {
    private WarmUp() {}

    static void start(Executor executor, PresetLibrary library, Path home) {
        executor.execute(() -> {
            try {
                load(library, home);
            } catch (RuntimeException | LinkageError e) {
                // The window's own thread meets the same failure, and reports it.
                EventLog.LOGGER.log(Level.FINE, "The warm-up failed", e);
            }
        });
    }

    private static void load(PresetLibrary library, Path home) {
        PreferencesStore.warmUp(home);
        Evaluator evaluator = new Evaluator(library.first().settings());
        evaluator.headlines();
        View view = evaluator.views().get(0);
        Chart chart = ViewCharts.of(evaluator, view, ViewCharts.start(evaluator, view), List.of(), List.of())
                .get(0);
        new ChartRenderer(ChartRenderer.Backdrop.of(chart, PlotBounds.around(chart), Palette.LIGHT))
                .with(chart.curves());
    }
}
