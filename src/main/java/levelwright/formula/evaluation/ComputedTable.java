package levelwright.formula.evaluation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.core.Lists;
import levelwright.formula.FormulaProblem;
import levelwright.formula.binding.Axis;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * One computed table. Rows and columns count from 0. It never changes, and any thread may read it.
 *
 * @param blockers the mistakes that it depends on. While there are any, every cell is a fault that gives the first
 */
public record ComputedTable(
        List<FormulaProblem> blockers,
        @Nullable TableShape shape,
        @Nullable TableValues tableValues) {
    /** Empty, with no rows or columns, if an axis or the list of columns is broken, or the table is past a limit. */
    public Optional<Axis> rows() {
        return Optional.ofNullable(shape).map(TableShape::rows);
    }

    /** Empty for a table of named columns. */
    public Optional<Axis> across() {
        return Optional.ofNullable(shape).flatMap(TableShape::across);
    }

    public List<String> rowKeys() {
        return shape == null ? List.of() : new Lists.OnDemand<>(shape.rows().size(), shape.rows()::key);
    }

    public List<String> columnIds() {
        return shape == null ? List.of() : shape.columnIds();
    }

    /** What may mislead in it, though it is no mistake. */
    public List<String> warnings() {
        return tableValues == null ? List.of() : FormulaWarnings.of(tableValues);
    }

    public Outcome cell(int row, int column) {
        check(row, column);
        return tableValues == null
                ? new Outcome.Fault(ErrorCause.MISTAKE, blockers.get(0).message(), "", "")
                : tableValues.outcome(tableValues.output(column), row, column);
    }

    /** Present if the cell is sampled. */
    public Optional<Estimate> estimate(int row, int column) {
        return tableValues == null ? Optional.empty() : tableValues.estimate(tableValues.output(column), row, column);
    }

    public boolean isOverridden(int row, int column) {
        return override(row, column).isPresent();
    }

    /** Which of the source's overrides sets this cell. It may have been made in another table. */
    public OptionalInt override(int row, int column) {
        check(row, column);
        LocatedOverrides.LocatedOverride located =
                tableValues == null ? null : tableValues.storage.override(tableValues.output(column), row, column);
        return located == null
                ? OptionalInt.empty()
                : OptionalInt.of(located.resolved().index());
    }

    public Trace trace(int row, int column) {
        check(row, column);
        return tableValues == null
                ? Trace.given(columnIds().get(column), "", cell(row, column), false)
                : Tracer.trace(tableValues, tableValues.output(column), row, column);
    }

    private void check(int row, int column) {
        Objects.checkIndex(row, shape == null ? 0 : shape.rows().size());
        Objects.checkIndex(column, shape == null ? 0 : shape.columns());
    }
}
