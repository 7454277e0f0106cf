package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.CellReference;

/** Cells set by hand, as entries of the list {@code overrides}. */
public record CustomCellOverrides(ProgramCache programs) implements CellOverrides {
    @Override
    public boolean canSet(Values values, CellReference cell) {
        return CustomParameters.isFormulaColumn(cell.view(), cell.column(), values);
    }

    @Override
    public boolean isSet(Values values, CellReference cell) {
        return index(values, cell).isPresent();
    }

    @Override
    public Values set(Values values, CellReference cell, Rational number) {
        Values entry = CustomParameters.atCell(CustomParameters.OVERRIDES, cell.column() + " at " + cell.row(), cell)
                .with(CustomParameters.OVERRIDE_VALUE, number.toString());
        List<Scalar> place = List.of(CustomParameters.IN_TABLE, CustomParameters.IN_ROW, CustomParameters.IN_COLUMN);
        Values changed = values.without(
                        CustomParameters.OVERRIDES,
                        old -> place.stream().allMatch(field -> old.text(field).equalsIgnoreCase(entry.text(field))))
                .appended(CustomParameters.OVERRIDES, entry);
        int last = changed.entries(CustomParameters.OVERRIDES).size() - 1;
        for (FormulaProblem problem : programs.of(changed).program().problems()) {
            if (problem.location().kind() == SourceLocation.Kind.OVERRIDE
                    && problem.location().index() == last) {
                throw new BadInputException(problem.message());
            }
        }
        return changed;
    }

    @Override
    public Values clear(Values values, CellReference cell) {
        List<Values> rest = new ArrayList<>(values.entries(CustomParameters.OVERRIDES));
        index(values, cell).ifPresent(rest::remove);
        return values.with(CustomParameters.OVERRIDES, rest);
    }

    private OptionalInt index(Values values, CellReference cell) {
        if (values.entries(CustomParameters.OVERRIDES).isEmpty()) {
            return OptionalInt.empty();
        }
        ComputedTable computed =
                programs.of(values).filling(cell.view(), cell.column()).orElse(null);
        int row = computed == null ? -1 : computed.rowKeys().indexOf(cell.row());
        int column = computed == null ? -1 : computed.columnIds().indexOf(cell.column());
        return computed == null || row < 0 || column < 0 ? OptionalInt.empty() : computed.override(row, column);
    }
}
