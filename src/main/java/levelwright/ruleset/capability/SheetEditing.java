package levelwright.ruleset.capability;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.source.LinkedSource;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;

/** The ruleset has views that are a spreadsheet's sheets, whose cells can be typed into. */
public interface SheetEditing extends Capability {
    /** Something to do with the selected cells.  */
    record Action(String title, Supplier<Values> apply) {}

    /** As many rows are inserted as are selected. */
    enum RowChange {
        INSERT_ABOVE,
        INSERT_BELOW,
        DUPLICATE,
        DELETE
    }

    /** The cell at a place on a sheet, which may lie past the end of its table. */
    CellReference reference(String view, Position cell);

    /**
     * Typed numbers that a target may move together.
     *
     * @param perResult each belongs to one of the results, as a wave's health does, and moves no result before it
     */
    record Inputs(String title, List<Address> settings, boolean perResult) {}

    /** The typed numbers that these cells rest on, nearest first. It may take long. Empty unless they are the workbook's own cells. */
    Optional<List<Inputs>> inputsBehind(Evaluator evaluator, CellRange results);

    /** The typed numbers in a range such as {@code Waves!C2:C9}. Empty unless it names several cells. */
    Optional<List<Address>> numbersIn(Values values, String range);

    /** What a formula bar shows: the cell's formula after an equals sign, or its constant. */
    String entry(Evaluator evaluator, CellReference cell);

    /** The same once it is copied to another cell, with a formula's relative references moved along. */
    String entryCopied(Evaluator evaluator, CellReference from, CellReference to);

    /** The cell as a setting. Its parameter is a number if it holds a typed one. */
    Optional<Address> setting(Values values, CellReference cell);

    /** The values once each text is typed into its cell. */
    Values type(Values values, Map<CellReference, String> typed);

    /** Adds or deletes rows of a sheet, which count from 0. The result says where the cells went, as a reload does. */
    LinkedSource.Reloaded changeRows(
            Values values, String view, RowChange change, Set<Integer> rows, ProgressMonitor monitor);

    /** The most likely first. */
    List<Action> actions(Evaluator evaluator, CellRange selected);
}
