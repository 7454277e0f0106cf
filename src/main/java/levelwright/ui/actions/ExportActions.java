package levelwright.ui.actions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartImage;
import levelwright.core.ProgressMonitor;
import levelwright.files.FileReplacer;
import levelwright.files.TableCsv;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.SourcePresets;
import levelwright.reports.CsvFolder;
import levelwright.reports.HtmlReport;
import levelwright.reports.PatchNotes;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.Table;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.PreferencesStore;

/** Writes a document's results to files. They are made off the window's thread, from presets that cannot change. */
public final class ExportActions {
    private static final String FAILED = "The export failed";
    private static final FilePicker.Kind CSV = new FilePicker.Kind("CSV tables", List.of("csv"));
    private static final FilePicker.Kind XLSX = new FilePicker.Kind("Excel workbooks", List.of("xlsx"));

    private final FileChoosers choosers;
    private final Prompts prompts;
    private final PreferencesStore preferences;
    private final FileReplacer replacer;

    public ExportActions(FileChoosers choosers, Prompts prompts, PreferencesStore preferences, FileReplacer replacer) {
        this.replacer = replacer;
        this.choosers = choosers;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    public void csv(String name, Table table, TableCsv options) {
        preferences.useCsv(options);
        write("Export the table", CSV, name, monitor -> {
            warnOfUnknown(List.of(table));
            return options.text(table).getBytes(UTF_8);
        });
    }

    public void xlsx(String name, Report.Part table) {
        write("Export the table", XLSX, name, monitor -> {
            warnOfUnknown(List.of(table.table()));
            return Xlsx.of(List.of(table));
        });
    }

    private void warnOfUnknown(List<Table> tables) {
        tables.stream()
                .flatMap(table -> table.firstFailure().stream())
                .findFirst()
                .ifPresent(cause -> prompts.warn("Unknown cells are empty in the export. " + cause));
    }

    public void csvFolder(Document document, TableCsv options) {
        preferences.useCsv(options);
        Settings settings = document.settings();
        choosers.chooseFolder("Choose a folder for the CSV files").ifPresent(folder -> {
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
                prompts.withProgress(
                        "Exporting",
                        FAILED,
                        monitor -> {
                            Evaluator evaluator = new Evaluator(settings, monitor);
                            warnOfUnknown(settings.views().stream()
                                    .map(evaluator::table)
                                    .toList());
                            return evaluator;
                        },
                        evaluator -> {
                            CsvFolder.write(evaluator, folder, options, replacer);
                            prompts.showStatus("Exported every view to " + folder);
                        });
            }
        });
    }

    public void workbook(Document document) {
        Function<ProgressMonitor, Report> report = report(document);
        // The suggested name must not be that of the workbook that the preset was made from.
        String name = document.preset().name()
                + (SourcePresets.sourceOf(document.preset()).isPresent() ? " report" : "");
        write("Export a workbook", XLSX, name, monitor -> Xlsx.of(report.apply(monitor)));
    }

    public void html(Document document) {
        Function<ProgressMonitor, Report> report = report(document);
        write(
                "Export a report",
                new FilePicker.Kind("Web pages", List.of("html")),
                document.preset().name(),
                monitor -> HtmlReport.of(report.apply(monitor)));
    }

    public void png(Document document) {
        List<Chart> charts = document.viewModel().charts();
        write(
                "Export the charts",
                new FilePicker.Kind("Pictures", List.of("png")),
                document.preset().name() + " " + document.viewModel().view().id(),
                monitor -> ChartImage.of(charts).png());
    }

    /** Says whether they were written, so that the form can come back with them if not. */
    public boolean notes(Document document, String markdown) {
        return choosers.chooseToSave(
                        "Save the patch notes",
                        new FilePicker.Kind("Markdown", List.of("md")),
                        document.preset().name() + " patch notes")
                .filter(file -> prompts.attempt(
                        "The patch notes were not saved", () -> replace(file, markdown.getBytes(UTF_8))))
                .isPresent();
    }

    /** From the preset that the document is being compared with, or else from its saved version. */
    public static String patchNotes(Document document) {
        Baseline before = document.viewModel()
                .baseline()
                .or(() -> document.viewModel().sideBySide().others().stream().findFirst())
                .orElseGet(() ->
                        Baseline.named("the saved version", document.saved().preset()));
        return PatchNotes.of(
                document.viewModel().asComparedPreset(before),
                document.viewModel().asComparedPreset());
    }

    /** Captures the presets now, on the window's thread. */
    private static Function<ProgressMonitor, Report> report(Document document) {
        Preset preset = document.preset();
        DocumentViewModel viewModel = document.viewModel();
        List<Preset> others = Stream.concat(viewModel.baseline().stream(), viewModel.sideBySide().others().stream())
                .distinct()
                .map(Baseline::preset)
                .toList();
        return monitor -> Report.of(preset, others, monitor);
    }

    private void write(String title, FilePicker.Kind kind, String name, Function<ProgressMonitor, byte[]> content) {
        choosers.chooseToSave(title, kind, name)
                .ifPresent(file -> prompts.withProgress("Exporting", FAILED, content, bytes -> replace(file, bytes)));
    }

    private void replace(Path file, byte[] bytes) {
        PresetReader.checkReplaceable(file, false);
        replacer.write(file, bytes);
        prompts.showStatus("Exported " + file);
    }
}
