package levelwright.ui;

import java.nio.file.Path;
import java.util.List;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartRenderer;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ui.session.PreferencesStore;

/** Loads, on another core, what the window will need in a moment. Nothing depends on it but the time that a start takes. */
final class WarmUp {
    private WarmUp() {}

    static void start(PresetLibrary library, Path home) {
        Thread worker = new Thread(
                () -> {
                    PreferencesStore.warmUp(home);
                    Evaluator evaluator = new Evaluator(library.first().settings());
                    evaluator.headlines();
                    View view = evaluator.views().get(0);
                    Chart chart = ViewCharts.of(
                                    evaluator, view, ViewCharts.start(evaluator, view), List.of(), List.of())
                            .get(0);
                    new ChartRenderer(ChartRenderer.Backdrop.of(chart, PlotBounds.around(chart), Palette.LIGHT))
                            .with(chart.curves());
                },
                "warm-up");
        worker.setDaemon(true);
        // The window's own thread meets the same trouble, and reports it.
        worker.setUncaughtExceptionHandler((thread, fault) -> {});
        worker.start();
    }
}
