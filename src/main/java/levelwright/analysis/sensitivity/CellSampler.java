package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.Values;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.Cell;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** Reads one cell under changed settings. */
public final class CellSampler {
    private static final int MAX_CELLS_TRIED = 40;

    /** Each try of a simulated cell is a whole simulation. */
    private static final int MAX_SIMULATED_DATA_CELLS = 200;

    private final Settings settings;
    private final CellReference cell;
    private final ComputationRunner runner;
    private final ProgressMonitor monitor;
    private final Table table;
    private final Position position;

    public CellSampler(Settings settings, CellReference cell, ProgressMonitor monitor) {
        this.settings = settings;
        this.cell = cell;
        this.monitor = monitor;
        runner = ComputationRunner.upTo(1, monitor).cached();
        table = new Evaluator(settings, runner).table(cell.view());
        position = table.locate(cell);
        if (column().format() == Format.TEXT) {
            throw new BadInputException(
                    Names.quote(cell.toString()) + " holds words; choose a cell that holds a number");
        }
    }

    Settings settings() {
        return settings;
    }

    ProgressMonitor monitor() {
        return monitor;
    }

    /** Every setting. A workbook has sliders for few of its numbers, so there the nearest that the cell rests on count too. */
    List<SearchVariable> variables() {
        List<SearchVariable> all = new ArrayList<>(SearchVariable.all(settings));
        if (leavesOutData(all)) {
            all.removeIf(variable -> variable.address() instanceof Address.DataCell);
        }
        Set<String> paths = all.stream().map(SearchVariable::path).collect(Collectors.toSet());
        settings
                .ruleset()
                .capability(SheetEditing.class)
                .flatMap(sheets -> sheets.inputsBehind(
                        new Evaluator(settings, runner), new CellRange(cell.view(), table, position, position)))
                .stream()
                .flatMap(List::stream)
                .flatMap(inputs -> inputs.settings().stream())
                .distinct()
                .limit(MAX_CELLS_TRIED)
                .flatMap(address -> SearchVariable.of(address, settings.values()).stream())
                .filter(variable -> !paths.contains(variable.path()))
                .forEach(all::add);
        return all;
    }

    /** A line on each list that is too long to be tried. */
    public List<String> leftOut() {
        Stream<String> lists = settings.ruleset().lists().stream()
                .filter(list -> SearchVariable.isTooLong(list, settings.values()))
                .map(list -> Names.quote(list.label())
                        + " is too long for each of its numbers to be tried, and was left out");
        String data = "the data tables hold too many numbers for each to be simulated, and were left out";
        return Stream.concat(lists, leavesOutData(SearchVariable.all(settings)) ? Stream.of(data) : Stream.empty())
                .toList();
    }

    private boolean leavesOutData(List<SearchVariable> all) {
        return isSimulated()
                && all.stream()
                                .filter(variable -> variable.address() instanceof Address.DataCell)
                                .count()
                        > MAX_SIMULATED_DATA_CELLS;
    }

    boolean isSimulated() {
        return new Evaluator(settings).view(cell.view()) instanceof ProgressiveView;
    }

    /** The cell's place and present value. */
    public String description() {
        return table.title(position) + ": " + table.show(position.row(), position.column());
    }

    public Column column() {
        return table.columnAt(position);
    }

    Cell current() {
        return table.cell(position);
    }

    /** Empty where a rule across settings forbids these values. */
    Cell cellWith(Values values) {
        monitor.checkCancelled();
        try {
            Cell found = new Evaluator(settings.with(values), runner).cell(cell);
            // Its explanation would keep the whole table in memory.
            return new Cell(found.content(), found.marks(), List::of);
        } catch (BadInputException e) {
            return Cell.empty("", e.reason());
        }
    }
}
