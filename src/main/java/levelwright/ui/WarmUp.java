package levelwright.ui;

import java.nio.file.Path;
import java.util.List;
import levelwright.analysis.ViewCharts;
import levelwright.charts.Figure;
import levelwright.charts.Frame;
import levelwright.charts.Palette;
import levelwright.files.PresetLibrary;
import levelwright.model.Chart;
import levelwright.model.Results;
import levelwright.model.View;
import levelwright.ui.state.Memory;

/** Loads, on another core, what the window will need in a moment. Nothing depends on it but the time that a start takes. */
final class WarmUp {
    private WarmUp() {}

    static void start(PresetLibrary library, Path home) {
        Thread worker = new Thread(
                () -> {
                    Memory.warmUp(home);
                    Results results = new Results(library.first().settings());
                    results.headlines();
                    View view = results.views().get(0);
                    Chart chart = ViewCharts.of(results, view, ViewCharts.start(results, view), List.of(), List.of())
                            .get(0);
                    new Figure(Figure.Backdrop.of(chart, Frame.around(chart), Palette.LIGHT)).with(chart.curves());
                },
                "warm-up");
        worker.setDaemon(true);
        // The window's own thread meets the same trouble, and reports it.
        worker.setUncaughtExceptionHandler((thread, fault) -> {});
        worker.start();
    }
}
