package levelwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import levelwright.files.Markdown;
import levelwright.files.TableCsv;
import levelwright.files.TableJson;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Table;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How and where a command writes its table. */
final class TableOutput {
    private static final List<String> FORMATS = List.of("csv", "json", "md", "xlsx");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "csv, json, md or xlsx. By default the extension of --out, or else csv.")
    private @Nullable String format;

    @Option(names = "--out", paramLabel = "FILE", description = "Writes to this file instead of standard output.")
    private @Nullable Path file;

    @Mixin
    private CsvFlags flags = new CsvFlags();

    void write(Terminal terminal, String id, Table table) {
        switch (chosen("csv")) {
            case "json" -> terminal.deliver(TableJson.text(id, table), file);
            case "md" -> terminal.deliver(Markdown.table(table), file);
            case "csv" -> terminal.deliver(flags.csv().text(table), file);
            default -> {
                if (file == null) {
                    throw new BadInputException("a workbook is not text; add `--out FILE.xlsx`");
                }
                terminal.deliver(Xlsx.of(List.of(Report.Part.plain(id, "", table))), file);
            }
        }
    }

    void writeMarkdown(Terminal terminal, String text) {
        String chosen = chosen("md");
        if (!chosen.equals("md")) {
            throw new BadInputException("this is Markdown text, and cannot be written as " + chosen
                    + "; leave out `--format`, and give `--out` a name that ends in .md");
        }
        terminal.deliver(text, file);
    }

    private String chosen(String usual) {
        String chosen = format != null
                ? Names.<String>require("format", format, FORMATS, Function.identity())
                : FORMATS.stream()
                        .filter(each -> file != null && Terminal.endsIn(file, each))
                        .findFirst()
                        .orElse(usual);
        if (!chosen.equals("csv") && !flags.csv().equals(TableCsv.STANDARD)) {
            throw new BadInputException("`--bom` and `--semicolons` are for CSV; leave them out for " + chosen);
        }
        return chosen;
    }
}
