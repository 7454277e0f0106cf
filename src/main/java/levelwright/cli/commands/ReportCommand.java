package levelwright.cli.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.compare.Comparison;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.io.FileNames;
import levelwright.preset.Preset;
import levelwright.reports.HtmlReport;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Writes every view as one HTML page or one workbook.")
public final class ReportCommand extends PresetCommand {

    @Option(
            names = "--baseline",
            paramLabel = "PRESET",
            description = "Sets this preset beside it; up to five. Changes are measured from the first.")
    private List<String> baselines = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A name that ends in .html or .xlsx.")
    private Path file = Path.of("");

    @Override
    public void run(CommandContext context) {
        boolean workbook = FileNames.endsIn(file, "xlsx");
        if (!workbook && !FileNames.endsIn(file, "html") && !FileNames.endsIn(file, "htm")) {
            throw new BadInputException(
                    file + ": a report is a page or a workbook; give `--out` a name that ends in .html or .xlsx");
        }
        Preset preset = load(context);
        Report report = Report.of(
                preset,
                baselines.stream()
                        .map(context::find)
                        .map(other -> Comparison.baselineFor(preset, other))
                        .toList(),
                context.monitor());
        context.write(workbook ? Xlsx.of(report) : HtmlReport.of(report), file);
        report.notices().forEach(notice -> context.warn(notice.text()));
    }
}
