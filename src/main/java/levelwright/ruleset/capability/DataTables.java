package levelwright.ruleset.capability;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Table;

/** The preset can hold tables of the designer's own data. Each has a view, by whose id it is found here. */
public interface DataTables extends Capability {
    /**
     * Where a table came from.
     *
     * @param part the sheet or list within the file
     * @param cells the block of a sheet that was chosen, such as B2:F20, or empty
     * @param transposed its entries run across the sheet
     * @param encoding the one that the designer chose, or empty
     * @param imported what the file held when it was last read or written
     * @param written the same for the columns that formulas are written to. In those, {@code imported} keeps the numbers
     *     from before the formula
     */
    record Source(
            String file,
            String part,
            String cells,
            boolean transposed,
            String encoding,
            Value.DataTable imported,
            Value.DataTable written) {
        public static final Source NONE =
                new Source("", "", "", false, "", Value.DataTable.EMPTY, Value.DataTable.EMPTY);

        public Source holding(Value.DataTable nowImported, Value.DataTable nowWritten) {
            return new Source(file, part, cells, transposed, encoding, nowImported, nowWritten);
        }

        public Source withEncoding(String other) {
            return new Source(file, part, cells, transposed, other, imported, written);
        }

        public Source in(String otherFile, String otherPart) {
            return new Source(otherFile, otherPart, cells, transposed, encoding, imported, written);
        }
    }

    ListParameter list();

    /** The ids of the tables' views, in the order of the list. */
    List<String> views(Values values);

    /** The field that holds a view's cells. Empty if the view is no data table. */
    Optional<Address.Field> find(Values values, String view);

    /** The cells as they were imported or typed. Empty unless the view is a data table. */
    default Value.DataTable data(Values values, String view) {
        return find(values, view)
                .map(field -> (Value.DataTable) field.read(values))
                .orElse(Value.DataTable.EMPTY);
    }

    /** With this table, in place of any of the same name. Formulas that are written to its columns replace them. */
    Values put(Values values, String name, Value.DataTable table, Source source);

    /** With a view's table brought up to date with its file. */
    Values update(Values values, String view, Value.DataTable table, Source source);

    /** {@link Source#NONE} unless the view is a data table that came from a file. */
    Source source(Values values, String view);

    /** Any view as a data file gets it: a formula that is written to a column takes that column's place, and is {@link Column#added}. */
    Table forFile(Evaluator evaluator, String view);

    /** With a new formula at the end of the list, which starts as the cell's column and is written to it. */
    Values withFormulaFor(Evaluator evaluator, CellReference cell);

    /** The same with the column's trend as the formula, and a new slider for each of its numbers. */
    Values withTrendFormula(Evaluator evaluator, CellReference cell);

    /** The column that the cell's scatter is plotted against, if it has a scatter. */
    Optional<Column> against(Evaluator evaluator, CellReference cell);

    Values plottedAgainst(Values values, String view, String column);

    /** Every base has them. */
    static DataTables of(Ruleset ruleset) {
        return ruleset.capability(DataTables.class).orElseThrow();
    }
}
