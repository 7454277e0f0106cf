package levelwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.analysis.Comparison;
import levelwright.analysis.Pace;
import levelwright.analysis.Side;
import levelwright.analysis.ViewCharts;
import levelwright.analysis.checks.Bands;
import levelwright.charts.ChartImage;
import levelwright.model.BadInputException;
import levelwright.model.CellResolver;
import levelwright.model.Chart;
import levelwright.model.Position;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.View;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "chart", description = "Draws a view's charts as a picture.")
final class ChartCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "VIEW", description = "A view's id; `describe` lists them.")
    private String viewId = "";

    @Option(names = "--out", required = true, paramLabel = "FILE.png", description = "The picture to write.")
    private Path file = Path.of("");

    @Option(
            names = "--baseline",
            paramLabel = "PRESET",
            description =
                    "Adds this preset's curves, dashed. Up to five; one of another ruleset gives the pacing of all.")
    private List<String> baselines = new ArrayList<>();

    @Option(
            names = "--select",
            paramLabel = "ROW,COLUMN",
            description = "The selected cell, for charts that follow it.")
    private @Nullable String selected;

    ChartCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (!Terminal.endsIn(file, "png")) {
            throw new BadInputException(file + ": a chart is a PNG picture; give `--out` a name that ends in .png");
        }
        Preset preset = argument.load(terminal);
        Side own = Side.of(preset);
        Results results = own.results();
        View view = results.view(viewId);
        results.table(view).sound();
        Position cell = selected == null
                ? ViewCharts.start(results, view)
                : results.table(view).locate(CellResolver.cell(view.id() + "[" + selected + "]", results));
        List<Side> others =
                baselines.stream().map(terminal.library()::find).map(Side::of).toList();
        List<Chart> charts;
        if (others.size() <= 1
                && others.stream()
                        .allMatch(other ->
                                other.ruleset().id().equals(own.ruleset().id()))) {
            charts = Bands.of(ViewCharts.of(results, view, cell, others, preset.overlays()), preset.checks(), results);
        } else {
            Comparison comparison = new Comparison(
                    Stream.concat(Stream.of(own), others.stream()).toList());
            if (!comparison.isOfOneRuleset() && !view.id().equals(Pace.VIEW)) {
                throw new BadInputException(
                        "these presets are for different rulesets, so only the view `pacing` compares");
            }
            charts = comparison.isOfOneRuleset()
                    ? comparison.charts(view, cell)
                    : List.of(new Pace(comparison.sides()).chart());
        }
        terminal.deliver(ChartImage.of(charts).png(), file);
        terminal.warnAbout(results, List.of(view));
    }
}
