package levelwright.cli.options;

import java.nio.file.Path;
import java.util.List;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;
import levelwright.preset.Preset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code import} that say what becomes of a CSV or XLSX table. */
public final class SheetOptions {
    @Option(
            names = "--list",
            paramLabel = "LIST",
            description = "The list to fill; by default, the one that the headers fit.")
    private @Nullable String listId;

    @Option(names = "--append", description = "Adds the rows to the list, instead of replacing its entries.")
    private boolean append;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "A workbook's sheet; by default, the one whose headers fit a list, or else the first.")
    private @Nullable String sheetName;

    @Option(
            names = "--overlay",
            paramLabel = "VIEW[*,COLUMN]",
            description = "Lays a column of the table over this curve, instead of filling a list.")
    private @Nullable String overlay;

    @Option(
            names = "--values",
            paramLabel = "HEADER",
            description = "With --overlay, the column of figures, where there are several.")
    private @Nullable String valuesHeader;

    @Option(
            names = "--data",
            paramLabel = "NAME",
            description = "Makes the table a data table of this name, for your own formulas.")
    private @Nullable String dataName;

    public boolean anyGiven() {
        return fillsList() || sheetName != null || overlay != null || dataName != null;
    }

    public void check() {
        if (overlay == null ? valuesHeader != null : fillsList()) {
            throw new BadInputException("`--values` goes with `--overlay`, and `--list` and `--append` go without it");
        }
        if (dataName != null && (overlay != null || fillsList())) {
            throw new BadInputException(
                    "`--data` takes a whole CSV or XLSX table; leave out `--list`, `--append` and `--overlay`");
        }
    }

    public Preset imported(CommandContext context, Path source, List<Preset> starts) {
        List<Sheet> all = SheetFile.read(source);
        try {
            SheetImport sheets = new SheetImport(
                    context, sheetName == null ? all : List.of(Names.require("sheet", sheetName, all, Sheet::name)));
            if (dataName != null) {
                return sheets.asData(starts, dataName);
            }
            return overlay == null
                    ? sheets.asList(starts, listId, append)
                    : sheets.asOverlay(starts.get(0), overlay, valuesHeader);
        } catch (BadInputException e) {
            throw e.at(source.toString());
        }
    }

    private boolean fillsList() {
        return append || listId != null;
    }
}
