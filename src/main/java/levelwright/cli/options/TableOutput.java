package levelwright.cli.options;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.files.Markdown;
import levelwright.files.TableCsv;
import levelwright.files.TableJson;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How and where a command writes its table. */
public final class TableOutput {
    private static final List<String> FORMATS = List.of("csv", "json", "md", "xlsx");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "csv, json, md or xlsx. By default the extension of --out, or else csv.")
    private @Nullable String format;

    @Option(names = "--out", paramLabel = "FILE", description = "Writes to this file instead of standard output.")
    private @Nullable Path file;

    @Mixin
    private CsvOptions csvOptions = new CsvOptions();

    public void write(CommandContext context, String id, Table table) {
        switch (chosen("csv")) {
            case "json" -> context.write(TableJson.text(id, table), file);
            case "md" -> context.write(Markdown.table(table), file);
            case "csv" -> context.write(csvOptions.csv().text(table), file);
            default -> {
                if (file == null) {
                    throw new BadInputException("a workbook is not text; add `--out FILE.xlsx`");
                }
                context.write(Xlsx.of(List.of(Report.Part.plain(id, "", table))), file);
            }
        }
    }

    public void writeMarkdown(CommandContext context, String text) {
        String chosen = chosen("md");
        if (!chosen.equals("md")) {
            throw new BadInputException("this is Markdown text, and cannot be written as " + chosen
                    + "; leave out `--format`, and give `--out` a name that ends in .md");
        }
        context.write(text, file);
    }

    private String chosen(String usual) {
        String chosen = format != null
                ? Names.<String>require("format", format, FORMATS, Function.identity())
                : FORMATS.stream()
                        .filter(each -> file != null && FileNames.endsIn(file, each))
                        .findFirst()
                        .orElse(usual);
        if (!chosen.equals("csv") && !csvOptions.csv().equals(TableCsv.STANDARD)) {
            throw new BadInputException("`--bom` and `--semicolons` are for CSV; leave them out for " + chosen);
        }
        return chosen;
    }
}
