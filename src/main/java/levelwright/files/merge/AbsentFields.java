package levelwright.files.merge;

import java.nio.file.Files;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Content;

/**
 * A preset from an earlier release holds a blank where its file lacks a field, and its formulas count that as 0. This finds
 * what they would give if they knew, so that no result of such a 0 is written.
 */
final class AbsentFields {
    private AbsentFields() {}

    /** The table as a file would get it, once each data table has its own file's absent fields. */
    static KeyedTable<Content> resultsKnowing(LinkedTable table, TableVersions written) {
        Settings settings = table.settings();
        DataTables tables = DataTables.of(settings.ruleset());
        Values values = settings.values();
        for (String view : tables.views(values)) {
            Value.DataTable data = tables.data(values, view);
            if (data.rows().stream().noneMatch(row -> row.cells().contains(Value.DataTable.BLANK))) {
                continue;
            }
            Optional<TableVersions> file =
                    view.equalsIgnoreCase(table.view()) ? Optional.of(written) : inOwnFile(settings, view);
            if (file.isPresent()) {
                values = tables.update(values, view, marked(data, file.get()), tables.source(values, view));
            }
        }
        return values.equals(settings.values())
                ? written.mine
                : KeyedTable.of(tables.forFile(new Evaluator(settings.with(values)), table.view()));
    }

    /** Empty if the table has no file that can be read now. Its blanks then count as they do on the screen. */
    private static Optional<TableVersions> inOwnFile(Settings settings, String view) {
        try {
            LinkedTable other = LinkedTable.of(new Evaluator(settings), view);
            return LinkedTable.pathOf(other.source())
                    .filter(Files::isRegularFile)
                    .map(path -> TableVersions.of(other, other.read(path, ProgressMonitor.NONE)));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static Value.DataTable marked(Value.DataTable data, TableVersions file) {
        return KeyedTable.build(data, data.columns(), (row, column) -> {
            Value cell = file.data.getOrDefault(row, column, Value.DataTable.BLANK);
            boolean absent = Value.DataTable.ABSENT.equals(file.disk.get(file.nameOnDisk(row), column));
            return absent && cell.equals(Value.DataTable.BLANK) ? Value.DataTable.ABSENT : cell;
        });
    }
}
