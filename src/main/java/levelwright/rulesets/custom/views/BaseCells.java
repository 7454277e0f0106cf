package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Failure;
import levelwright.formula.value.ValuePool;
import levelwright.formula.value.ViewCells;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.WorkbookCells;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Reference;
import levelwright.workbook.Worksheet;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.ManyRuns;

/** What the designer's formulas read of the base: the views that they name, and its sheets if it is a workbook. */
public final class BaseCells implements ViewCells {
    private static final Table UNREADABLE =
            new Table(new Column("row", "", "", Format.TEXT), List.of(), List.of(), Shading.NONE);

    private final Evaluator base;
    private final Optional<WorkbookCells> workbook;
    private final boolean usesChance;
    private final List<Table> tables = new ArrayList<>();
    private final List<ProgramSource.ViewShape> shapes = new ArrayList<>();

    BaseCells(Evaluator base, List<View> views) {
        this.base = base;
        workbook = base.settings().ruleset().capability(WorkbookCells.class);
        usesChance = workbook.filter(cells -> cells.usesChance(base.values())).isPresent();
        views.forEach(this::add);
    }

    private void add(View view) {
        Table table = UNREADABLE;
        String error = "";
        if (view.isSheet()) {
            // A row that a formula works out could not follow its cell when the workbook is reloaded.
            String sheet = Reference.quoted(view.id());
            error = Names.quote(view.id()) + " is a sheet, and not a table; read its cells as "
                    + Names.quote(sheet + "!B2") + " or " + Names.quote("INDEX(" + sheet + "!B2:B20, level)");
        } else {
            try {
                table = base.table(view).requireValid();
            } catch (BadInputException e) {
                error = Names.quote(view.id()) + " cannot be read; " + e.reason();
            }
        }
        tables.add(table);
        shapes.add(new ProgramSource.ViewShape(
                view.id(),
                table.key().id(),
                table.key().format() != Format.TEXT,
                table.rows().stream().map(Table.Row::key).toList(),
                table.columns().stream().map(Column::id).toList(),
                error));
    }

    List<ProgramSource.ViewShape> shapes() {
        return shapes;
    }

    List<String> sheets() {
        return workbook.stream()
                .flatMap(cells -> cells.saved(base.values()).workbook().sheets().stream())
                .map(Worksheet::name)
                .toList();
    }

    Map<String, String> namedCells() {
        return workbook.map(cells -> cells.saved(base.values()).namedCells()).orElse(Map.of());
    }

    @Override
    public double cell(int view, int row, int column, ValuePool pool, WorkBudget work) {
        Table table = tables.get(view);
        Content content = table.cell(row, column).content();
        if (content instanceof Content.Quantity quantity) {
            return quantity.value();
        }
        if (content instanceof Content.Text text) {
            return pool.text(text.text(), work);
        }
        Content.Empty empty = (Content.Empty) content;
        if (workbook.isEmpty() || !empty.error()) {
            ErrorCause cause = empty.unreached() ? ErrorCause.UNREACHED : ErrorCause.EMPTY;
            return pool.fault(new Failure(cause, cause.message(), empty.word()));
        }
        String cell = table.reference(shapes.get(view).name(), new Position(row, column))
                .toString();
        return pool.fault(empty.failure()
                .map(reason -> Failure.ofUnknownCell(cell, reason))
                .orElse(Failure.ofErrorCell(cell, empty.word())));
    }

    @Override
    public Calculation workbook() {
        return workbook.orElseThrow().calculation(base);
    }

    @Override
    public boolean usesChance() {
        return usesChance;
    }

    @Override
    public ManyRuns runs(boolean rough) {
        return workbook.orElseThrow().runs(base, rough);
    }

    Explanation explanation(Trace.ViewCell cell) {
        return cell.onSheet()
                ? workbook.orElseThrow().explanation(base, new CellAddress(cell.view(), cell.row(), cell.column()))
                : tables.get(cell.view()).cell(cell.row(), cell.column()).explanation();
    }

    /** In a plain table's cells. */
    long cost() {
        long views = shapes.stream()
                .mapToLong(view -> (long) view.rows().size() * view.columns().size())
                .sum();
        return views + (workbook.isPresent() ? base.views().get(0).cost(base) : 0);
    }
}
