package levelwright.cli.options;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.data.TableFile;
import levelwright.files.folders.DataFolder;
import levelwright.files.folders.FolderTable;
import levelwright.files.importing.TableImport;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code import} that say what becomes of a table. */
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
            description =
                    "A workbook's sheet, a list in a data file or inside its entries, or a kind of file in a folder. By default, the one whose headers fit, or else the first.")
    private @Nullable String sheetName;

    @Option(names = "--cells", paramLabel = "B2:F20", description = "Takes only this block of the sheet.")
    private String cells = "";

    @Option(
            names = "--turn",
            description = "For a table whose entries run across the sheet, with the headers down its side.")
    private boolean transposed;

    @Option(names = "--key", paramLabel = "HEADER", description = "With --data, the column that tells the rows apart.")
    private @Nullable String keyHeader;

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "HEADER",
            description = "With --data, the columns to take. A * stands for any letters, as in params_*.")
    private List<String> columns = new ArrayList<>();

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

    @Option(
            names = "--replace",
            description =
                    "Replaces the list's entries. Without this or --list, inputs and formulas are updated by name.")
    private boolean replace;

    @Option(names = "--keep-totals", description = "Takes a row that sums up the others like any other row.")
    private boolean keepTotals;

    @Option(names = "--skip-hidden", description = "Leaves out the rows that a workbook hides.")
    private boolean skipHidden;

    public boolean anyGiven() {
        boolean reads = transposed || !cells.isEmpty() || keepTotals || skipHidden || sheetName != null;
        return reads || fillsList() || overlay != null || dataName != null;
    }

    public void check() {
        if (append && replace) {
            throw new BadInputException("`--append` and `--replace` contradict each other; give one");
        }
        if (overlay == null ? valuesHeader != null : fillsList()) {
            throw new BadInputException("`--values` goes with `--overlay`, and `--list` and `--append` go without it");
        }
        if (dataName == null && (keyHeader != null || !columns.isEmpty())) {
            throw new BadInputException("`--key` and `--columns` go with `--data`");
        }
        if (dataName != null && (overlay != null || fillsList())) {
            throw new BadInputException("`--data` takes a whole table; leave out `--list`, `--append` and `--overlay`");
        }
    }

    public Preset imported(CommandContext context, Path source, Optional<Charset> encoding, List<Preset> starts) {
        Set<Sheet.Option> options = EnumSet.noneOf(Sheet.Option.class);
        if (keepTotals) {
            options.add(Sheet.Option.KEEP_TOTALS);
        }
        if (skipHidden) {
            options.add(Sheet.Option.SKIP_HIDDEN_ROWS);
        }
        DataFolder folder = Files.isDirectory(source) ? DataFolder.scan(source, encoding, context.monitor()) : null;
        TableFile file = folder == null ? TableFile.read(source, encoding) : null;
        try {
            TableImport table = file != null
                    ? TableImport.of(file, Optional.ofNullable(sheetName), cells, transposed, options)
                    : tableIn(requireNonNull(folder), context, options);
            SheetImport sheets = new SheetImport(context, table);
            if (dataName != null) {
                Preset start =
                        starts.size() == 1 ? starts.get(0) : context.library().blank();
                return sheets.asData(start, dataName, Optional.ofNullable(keyHeader), columns);
            }
            if (overlay != null) {
                return sheets.asOverlay(starts.get(0), overlay, valuesHeader);
            }
            ListImport.Mode mode = append ? ListImport.Mode.ADD : ListImport.Mode.REPLACE;
            return sheets.asList(starts, listId, append || replace ? Optional.of(mode) : Optional.empty());
        } catch (BadInputException e) {
            throw e.at(source.toString());
        }
    }

    private TableImport tableIn(DataFolder folder, CommandContext context, Set<Sheet.Option> options) {
        FolderTable table = sheetName == null ? folder.tables().get(0) : folder.tableFor(sheetName);
        if (sheetName == null && folder.tables().size() > 1) {
            List<String> others =
                    folder.tables().stream().skip(1).map(FolderTable::name).toList();
            context.warn("only the table " + Names.quote(table.name()) + " was read; `--sheet` chooses another: "
                    + Names.briefQuoted(others));
        }
        folder.notes().forEach(note -> context.out().println(note + "."));
        TableImport found = TableImport.of(
                folder, table, sheetName == null ? table.name() : sheetName, folder.path(), context.monitor());
        Optional<String> only =
                found.sheets().size() == 1 ? Optional.of(found.sheets().get(0).name()) : Optional.empty();
        return TableImport.of(found.file(), only, cells, transposed, options);
    }

    /** With {@code --data}, no file or folder is taken for a game's own. */
    public boolean asksForData() {
        return dataName != null;
    }

    private boolean fillsList() {
        return append || replace || listId != null;
    }
}
