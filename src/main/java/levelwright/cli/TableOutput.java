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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How and where a command writes its table. */
final class TableOutput {
    private static final List<String> FORMATS = List.of("csv", "json", "md");

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default), json or md.")
    private String format = "csv";

    @Option(names = "--out", paramLabel = "FILE", description = "Writes to this file instead of standard output.")
    private @Nullable Path file;

    @Option(names = "--bom", description = "Starts CSV with a byte-order mark, for Excel.")
    private boolean byteOrderMark;

    @Option(names = "--semicolons", description = "Writes CSV with semicolons and decimal commas.")
    private boolean semicolons;

    void write(Terminal terminal, String id, Table table, List<String> presetsRead) {
        String chosen = Names.<String>require("format", format, FORMATS, Function.identity());
        if (!chosen.equals("csv") && (byteOrderMark || semicolons)) {
            throw new BadInputException(
                    "`--bom` and `--semicolons` are for CSV; leave them out with `--format " + chosen + "`");
        }
        String text = switch (chosen) {
            case "json" -> TableJson.text(id, table);
            case "md" -> Markdown.table(table);
            default -> TableCsv.file(semicolons, byteOrderMark).text(table);
        };
        terminal.deliver(text, file, presetsRead);
    }
}
