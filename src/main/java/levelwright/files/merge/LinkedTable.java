package levelwright.files.merge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.files.data.TableFile;
import levelwright.files.folders.DataFolder;
import levelwright.files.folders.FolderTable;
import levelwright.files.sheets.DataTableImport;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Table;

/**
 * The designer's side of a merge.
 *
 * @param forFile the view as a file gets it, with formulas' results in the columns that they replace
 * @param data the cells as they were imported or typed; empty unless the view is a data table
 */
public record LinkedTable(
        Settings settings, String view, Table forFile, Value.DataTable data, DataTables.Source source) {
    public static LinkedTable of(Evaluator evaluator, String view) {
        DataTables tables = DataTables.of(evaluator.settings().ruleset());
        Values values = evaluator.values();
        return new LinkedTable(
                evaluator.settings(),
                view,
                tables.forFile(evaluator, view),
                tables.data(values, view),
                tables.source(values, view));
    }

    /** Reads a file, or this table's files in a folder, in the encoding that was chosen for it. */
    public TableFile read(Path path, ProgressMonitor monitor) {
        return read(path, monitor, false);
    }

    /** The same, but it refuses if a row's own file is damaged, since a reload would take that row for deleted. */
    public TableFile readWhole(Path path, ProgressMonitor monitor) {
        return read(path, monitor, true);
    }

    private TableFile read(Path path, ProgressMonitor monitor, boolean whole) {
        if (!Files.isDirectory(path)) {
            return TableFile.read(path, TableFile.encodingOf(source));
        }
        DataFolder folder = DataFolder.scan(path, TableFile.encodingOf(source), monitor);
        return BadInputException.withPlace(path.toString(), () -> {
            FolderTable table = folder.tableFor(source, rows().keys());
            List<String> damaged = whole ? folder.problemsOf(table, rows().keys()) : List.of();
            if (!damaged.isEmpty()) {
                throw new BadInputException(damaged.get(0));
            }
            return folder.read(table, folder.path(), monitor);
        });
    }

    /** Empty if the table came from no file, or from a path of another kind of computer. */
    public static Optional<Path> pathOf(DataTables.Source source) {
        return source.file().isEmpty() ? Optional.empty() : FileNames.usable(source.file());
    }

    public boolean cameFrom(Path file) {
        return pathOf(source).filter(own -> AtomicFile.same(own, file)).isPresent();
    }

    public LinkedTable with(DataTables.Source other) {
        return new LinkedTable(settings, view, forFile, data, other);
    }

    /** Those that it has now, and those that were imported. */
    RowKeys rows() {
        return new RowKeys(
                union(
                        forFile.rows().stream().map(Table.Row::key),
                        source.imported().rowNames()),
                forFile.key().format() != Format.TEXT);
    }

    /** Likewise. */
    List<String> columns() {
        return union(forFile.columns().stream().map(Column::id), importedColumns());
    }

    List<String> importedColumns() {
        return source.imported().columns().stream()
                .filter(column -> !DataTableImport.CHECKSUMS.contains(column))
                .toList();
    }

    List<String> formulaColumns() {
        return forFile.columns().stream().filter(Column::added).map(Column::id).toList();
    }

    private static List<String> union(Stream<String> names, List<String> more) {
        Set<String> seen = new HashSet<>();
        return Stream.concat(names, more.stream())
                .filter(name -> seen.add(Names.fold(name)))
                .toList();
    }
}
