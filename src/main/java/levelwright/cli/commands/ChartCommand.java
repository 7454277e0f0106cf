package levelwright.cli.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartImage;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.io.FileNames;
import levelwright.preset.Preset;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Position;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "chart", description = "Draws a view's charts as a picture.")
public final class ChartCommand extends PresetCommand {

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

    @Override
    public void run(CommandContext context) {
        if (!FileNames.endsIn(file, "png")) {
            throw new BadInputException(file + ": a chart is a PNG picture; give `--out` a name that ends in .png");
        }
        Preset preset = load(context);
        ComparedPreset own = ComparedPreset.of(preset, context.monitor());
        Evaluator evaluator = own.evaluator();
        View view = evaluator.view(viewId);
        evaluator.table(view).requireValid();
        Position cell = selected == null
                ? ViewCharts.start(evaluator, view)
                : evaluator.table(view).locate(CellResolver.cell(view.id() + "[" + selected + "]", evaluator));
        List<ComparedPreset> others = baselines.stream()
                .map(context::find)
                .map(other -> ComparedPreset.of(other, context.monitor()))
                .toList();
        List<Chart> charts;
        if (others.size() <= 1
                && others.stream()
                        .allMatch(other ->
                                other.ruleset().id().equals(own.ruleset().id()))) {
            charts = CheckBands.of(
                    ViewCharts.of(evaluator, view, cell, others, preset.overlays()), preset.checks(), evaluator);
        } else {
            Comparison comparison = new Comparison(
                    Stream.concat(Stream.of(own), others.stream()).toList());
            if (!comparison.isOfOneRuleset() && !view.id().equals(PacingComparison.VIEW)) {
                throw new BadInputException(
                        "these presets are for different rulesets, so only the view `pacing` compares");
            }
            charts = comparison.isOfOneRuleset()
                    ? comparison.charts(view, cell)
                    : List.of(new PacingComparison(comparison.presets()).chart());
        }
        context.write(ChartImage.of(charts).png(), file);
        context.warnAbout(evaluator, List.of(view));
    }
}
