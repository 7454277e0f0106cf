package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.binding.Declarations;
import levelwright.formula.binding.KeyIndex;
import levelwright.formula.binding.Symbol;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.function.CellBlock;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.Token;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import org.jspecify.annotations.Nullable;

/** Gives formulas the cells of one data table, own table or built-in view. */
final class SourceTable extends ReadableTable {
    private final Computation computation;
    private final Symbol.Table symbol;
    private final Program program;
    private final TableDirectory directory;
    /** Null if the table has a mistake. */
    private final @Nullable Axis rowAxis;

    private final @Nullable Axis across;
    private final KeyIndex columns;
    private final List<Integer> added;
    private final Map<DataColumn, Integer> replacements;
    private final @Nullable TableValues own;
    private final double mistake;
    private final boolean overRuns;

    SourceTable(Computation computation, Symbol.Table symbol, Map<DataColumn, Integer> replacements, boolean overRuns) {
        this.computation = computation;
        this.overRuns = overRuns;
        this.replacements = replacements;
        this.symbol = symbol;
        program = computation.program;
        Declarations declarations = program.bound().declarations();
        directory = declarations.tables();
        added = directory.addedTo(symbol);
        int index = symbol.index();
        own = symbol.kind() == Symbol.Table.Kind.OWN ? computation.valuesOf(index, overRuns) : null;
        TableShape shape = own == null ? null : program.checked(index).shape();
        across = shape == null ? null : shape.across().orElse(null);
        if (symbol.kind() == Symbol.Table.Kind.DATA) {
            Axis rows = new Axis.Named(
                    TableDirectory.ROW_NAMES, declarations.data(index).rows(), name(), false);
            rowAxis = declarations.blocker(name()).isPresent() ? null : rows;
            columns = declarations.data(index).columns();
        } else if (symbol.kind() == Symbol.Table.Kind.VIEW) {
            rowAxis = Axis.Named.of(program.source().views().get(index));
            columns = directory.viewColumns(index);
        } else {
            rowAxis = shape == null ? null : shape.rows();
            columns = new KeyIndex(shape == null || across != null ? List.of() : shape.columnIds());
        }
        mistake = rowAxis == null ? computation.mistakeIn(name()) : 0;
    }

    /** The packed value of a cell of data, as it was typed. */
    static double given(ProgramSource source, DataColumn column, int row, ValuePool pool, WorkBudget work) {
        ProgramSource.Data data = source.data().get(column.data());
        double number = data.values().get(row).get(column.column());
        if (!Double.isNaN(number)) {
            return given(number);
        }
        String text = data.texts().get(new ProgramSource.Data.Place(row, column.column()));
        if (ProgramSource.Data.ABSENT.equals(text)) {
            String word = Outcome.Empty.ABSENT + data.columns().get(column.column());
            return pool.fault(new Failure(ErrorCause.ABSENT, ErrorCause.ABSENT.message(), word));
        }
        return text == null ? Packed.BLANK : pool.text(text, work);
    }

    static double given(double number) {
        return Double.isFinite(number) ? number : ErrorCause.NO_NUMBER.fault();
    }

    /** The packed value of an input or a setting. */
    static double input(Symbol symbol, ProgramSource source, ValuePool pool, WorkBudget work) {
        ProgramSource.Input input = symbol instanceof Symbol.Setting setting
                ? source.settings().get(setting.index())
                : source.inputs().get(((Symbol.Input) symbol).index());
        return input.text().isEmpty() ? given(input.value()) : pool.text(input.text(), work);
    }

    private Axis rowAxis() {
        return requireNonNull(rowAxis);
    }

    private String name() {
        return directory.nameOf(symbol);
    }

    @Override
    protected double mistake() {
        return mistake;
    }

    @Override
    public int rows() {
        return rowAxis().size();
    }

    @Override
    protected int ownColumns() {
        return across == null ? columns.keys().size() : across.size();
    }

    @Override
    public String written(CellBlock cells) {
        boolean everyRow = cells.height() == 0 || (cells.height() == rows() && cells.height() > 1);
        String rows = everyRow
                ? "*"
                : run(cells.top(), cells.height(), row -> Token.rowKey(rowAxis().key(row)));
        return name() + "[" + rows + "," + run(cells.left(), cells.width(), column -> Token.columnId(columnId(column)))
                + "]";
    }

    static String run(int first, int size, IntFunction<String> key) {
        return key.apply(first) + (size == 1 ? "" : ".." + key.apply(first + size - 1));
    }

    private String columnId(int column) {
        if (column == 0) {
            return rowAxis().name();
        }
        if (column > ownColumns()) {
            return program.source().formulas().get(formulaBehind(column)).name();
        }
        return across == null ? columns.keys().get(column - 1) : across.label(column - 1);
    }

    @Override
    protected double find(Frame frame, double key, boolean ofRows) {
        int index;
        if (Packed.isNumber(key)) {
            index = ofRows ? rowAxis().find(key) : findColumn(key);
        } else {
            index = ofRows ? rowAxis().indexOf(frame.asText(key)) : findColumn(frame.asText(key));
        }
        if (index >= 0) {
            return index;
        }
        String lack = Names.quote(name()) + " has no " + Names.quote(frame.asText(key));
        return computation.pool.fault(
                new Failure(ErrorCause.NO_SUCH_CELL, "a missing " + (ofRows ? "row" : "column") + " (" + lack + ")"));
    }

    private int findColumn(double key) {
        int index = across == null ? columns.find(key) : across.find(key);
        return index < 0 ? -1 : index + 1;
    }

    private int findColumn(String id) {
        int index = across == null ? columns.find(id) : across.indexOf(id);
        if (index < 0 && across != null && Names.fold(id).startsWith(Names.fold(across.name()) + " ")) {
            index = across.indexOf(id.strip().substring(across.name().length() + 1));
        }
        if (index >= 0) {
            return index + 1;
        }
        for (int column = ownColumns() + 1; column <= ownColumns() + added.size(); column++) {
            if (columnId(column).equalsIgnoreCase(id)) {
                return column;
            }
        }
        boolean isKey = symbol.kind() == Symbol.Table.Kind.DATA
                && program.bound().declarations().data(symbol.index()).isKey(id);
        return isKey || columnId(0).equalsIgnoreCase(id) ? 0 : -1;
    }

    @Override
    public double value(int row, int column, WorkBudget work) {
        if (column == 0) {
            return rowAxis().packedKey(row, computation.pool, work);
        }
        int formula = formulaBehind(column);
        if (formula >= 0) {
            return computation.addedValue(formula, row, overRuns);
        }
        if (own != null) {
            return own.value(own.output(column - 1), row, column - 1);
        }
        if (symbol.kind() == Symbol.Table.Kind.VIEW) {
            return computation.views.cell(symbol.index(), row, column - 1, computation.pool, work);
        }
        DataOverrides overrides = program.dataOverrides();
        DataColumn data = new DataColumn(symbol.index(), column - 1);
        return overrides.dependOnAxes(data, row)
                ? ErrorCause.PARTLY_OVERRIDDEN.fault()
                : overrides.value(program.source(), data, row, computation.pool, work);
    }

    /** The formula that adds or replaces a column, or -1. */
    private int formulaBehind(int column) {
        if (column > ownColumns()) {
            return added.get(column - ownColumns() - 1);
        }
        return symbol.kind() == Symbol.Table.Kind.DATA
                ? replacements.getOrDefault(new DataColumn(symbol.index(), column - 1), -1)
                : -1;
    }

    /** How one cell came by its value, under the name by which a formula would read it. */
    Trace trace(int row, int column) {
        String name = written(new CellBlock(this, row, 1, column, 1));
        Outcome outcome = computation.outcome(value(row, column, WorkBudget.ofPreset()), -1);
        int formula = formulaBehind(column);
        TableValues values = formula >= 0 ? computation.addedBy(formula, overRuns) : own;
        if (values != null && column > 0) {
            int place = formula >= 0 ? 0 : column - 1;
            return Tracer.trace(values, values.output(place), row, place).named(name);
        }
        return symbol.kind() == Symbol.Table.Kind.VIEW && column > 0 && column <= ownColumns()
                ? Trace.ofBaseCell(name, outcome, new Trace.ViewCell(false, symbol.index(), row, column - 1))
                : Trace.given(name, "", outcome, false);
    }
}
