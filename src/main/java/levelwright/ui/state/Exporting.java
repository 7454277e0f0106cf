package levelwright.ui.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.util.List;
import java.util.function.Supplier;
import levelwright.analysis.Side;
import levelwright.charts.ChartImage;
import levelwright.files.PresetReader;
import levelwright.files.SafeFile;
import levelwright.files.TableCsv;
import levelwright.model.Chart;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.model.Table;
import levelwright.reports.CsvFolder;
import levelwright.reports.HtmlReport;
import levelwright.reports.PatchNotes;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;

/** Writes a document's results to files. They are made off the window's thread, from presets that cannot change. */
public final class Exporting {
    private static final String FAILED = "The export failed";
    private static final FilePicker.Kind CSV = new FilePicker.Kind("CSV tables", List.of("csv"));
    private static final FilePicker.Kind XLSX = new FilePicker.Kind("Excel workbooks", List.of("xlsx"));

    private final Places places;
    private final Prompts prompts;
    private final Memory memory;

    public Exporting(Places places, Prompts prompts, Memory memory) {
        this.places = places;
        this.prompts = prompts;
        this.memory = memory;
    }

    public void csv(String name, Table table, TableCsv options) {
        memory.useCsv(options);
        write("Export the table", CSV, name, () -> options.text(table).getBytes(UTF_8));
    }

    public void xlsx(String name, Report.Part table) {
        write("Export the table", XLSX, name, () -> Xlsx.of(List.of(table)));
    }

    public void csvFolder(Document document, TableCsv options) {
        memory.useCsv(options);
        Settings settings = document.settings();
        places.toFill("Choose a folder for the CSV files").ifPresent(folder -> {
            String there = CsvFolder.files(settings, folder).stream()
                    .filter(Files::exists)
                    .map(file -> String.valueOf(file.getFileName()))
                    .collect(joining(", "));
            if (there.isEmpty()
                    || prompts.ask(
                                    "Replace the files that are there?",
                                    "The folder already holds " + there,
                                    List.of("Replace"))
                            .isPresent()) {
                prompts.inBackground(
                        "Exporting",
                        FAILED,
                        () -> {
                            Results results = new Results(settings);
                            settings.views().forEach(results::table);
                            return results;
                        },
                        results -> {
                            CsvFolder.write(results, folder, options);
                            prompts.report("Exported every view to " + folder);
                        });
            }
        });
    }

    public void workbook(Document document) {
        Report report = report(document);
        write("Export a workbook", XLSX, document.preset().name(), () -> Xlsx.of(report));
    }

    public void html(Document document) {
        Report report = report(document);
        write(
                "Export a report",
                new FilePicker.Kind("Web pages", List.of("html")),
                document.preset().name(),
                () -> HtmlReport.of(report));
    }

    public void png(Document document) {
        List<Chart> charts = document.viewing().charts();
        write(
                "Export the charts",
                new FilePicker.Kind("Pictures", List.of("png")),
                document.preset().name() + " " + document.viewing().view().id(),
                () -> ChartImage.of(charts).png());
    }

    public void notes(Document document, String markdown) {
        write(
                "Save the patch notes",
                new FilePicker.Kind("Markdown", List.of("md")),
                document.preset().name() + " patch notes",
                () -> markdown.getBytes(UTF_8));
    }

    /** From the preset that the document is being compared with, or else from its saved version. */
    public static String patchNotes(Document document) {
        SideBySide beside = document.viewing().sideBySide();
        Side before = beside.comparison()
                .map(comparison -> beside.others().get(beside.against()))
                .or(document.viewing()::baseline)
                .orElseGet(() ->
                        Baseline.named("the saved version", document.stored().preset()))
                .side();
        return PatchNotes.of(before, document.viewing().side());
    }

    private static Report report(Document document) {
        return Report.of(document.preset(), document.viewing().baseline().map(Baseline::preset));
    }

    private void write(String title, FilePicker.Kind kind, String name, Supplier<byte[]> content) {
        places.toWrite(title, kind, name)
                .ifPresent(file -> prompts.inBackground("Exporting", FAILED, content, bytes -> {
                    PresetReader.checkReplaceable(file, false);
                    SafeFile.write(file, bytes);
                    prompts.report("Exported " + file);
                }));
    }
}
