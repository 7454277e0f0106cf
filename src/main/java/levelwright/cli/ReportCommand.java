package levelwright.cli;

import java.nio.file.Path;
import java.util.Optional;
import levelwright.analysis.Comparison;
import levelwright.model.BadInputException;
import levelwright.model.Preset;
import levelwright.reports.HtmlReport;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Writes every view as one HTML page or one workbook.")
final class ReportCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Option(names = "--baseline", paramLabel = "PRESET", description = "Adds the changes from this preset.")
    private @Nullable String baseline;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A name that ends in .html or .xlsx.")
    private Path file = Path.of("");

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        boolean workbook = Terminal.endsIn(file, "xlsx");
        if (!workbook && !Terminal.endsIn(file, "html") && !Terminal.endsIn(file, "htm")) {
            throw new BadInputException(
                    file + ": a report is a page or a workbook; give `--out` a name that ends in .html or .xlsx");
        }
        Preset preset = argument.load(terminal);
        Report report = Report.of(
                preset,
                Optional.ofNullable(baseline)
                        .map(terminal.library()::find)
                        .map(other -> Comparison.baselineFor(preset, other)));
        terminal.deliver(workbook ? Xlsx.of(report) : HtmlReport.of(report), file);
        report.notices().forEach(notice -> terminal.warn(notice.text()));
    }
}
