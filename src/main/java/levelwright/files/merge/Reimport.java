package levelwright.files.merge;

import static levelwright.parameter.Value.DataTable.BLANK;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.Value;

/**
 * A file that is imported over a data table. Where the file holds the results of that table's formulas, they keep the
 * numbers that they read, as they do in a {@link DataReload}.
 *
 * @param imported what the file holds, but with those numbers
 * @param written what the file holds in the formulas' columns
 * @param kept the cells that keep their numbers
 */
public record Reimport(Value.DataTable imported, Value.DataTable written, List<String> kept) {
    public static Reimport of(LinkedTable old, Value.DataTable fresh, boolean numbered) {
        TableVersions versions = new TableVersions(old, fresh);
        if (numbered) {
            versions.followMoves();
        } else {
            versions.followItems();
        }
        versions.followRenames();
        Map<String, String> oldNames = versions.namesInTable();

        List<String> kept = new ArrayList<>();
        Value.DataTable imported = KeyedTable.build(fresh, fresh.columns(), (row, column) -> {
            String oldName = oldNames.getOrDefault(row, "");
            Value theirs = versions.disk.getOrDefault(row, column, BLANK);
            Value input = versions.data.getOrDefault(oldName, column, theirs);
            if (input.equals(theirs) || !versions.isOwnResult(oldName, column, theirs)) {
                return theirs;
            }
            kept.add(row + ", " + column);
            return input;
        });
        return new Reimport(imported, KeyedTable.only(fresh, versions::isFormula), kept);
    }

    public Value.DataTable table() {
        return KeyedTable.only(imported, column -> !DataTableImport.CHECKSUMS.contains(column));
    }

    public Optional<Sheet.Note> note() {
        String opening = "The file holds your formula's results, so these keep the numbers that the formula reads: ";
        return kept.isEmpty() ? Optional.empty() : Optional.of(new Sheet.Note(opening + Names.briefQuoted(kept)));
    }
}
