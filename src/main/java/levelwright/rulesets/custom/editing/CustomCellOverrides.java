package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.formula.SourceLocation;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.views.FormulaColumns;
import levelwright.rulesets.custom.views.PresetFormulas;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.CellReference;

/** Cells set by hand, as entries of the list {@code overrides}. */
public record CustomCellOverrides(ProgramCache programs) implements CellOverrides {
    @Override
    public boolean canSet(Values values, CellReference cell) {
        return CustomParameters.find(cell.view(), CustomParameters.TABLES, values)
                        .isPresent()
                || FormulaColumns.addedFormula(cell.view(), cell.column(), values)
                        .isPresent();
    }

    @Override
    public boolean isSet(Values values, CellReference cell) {
        return index(values, cell).isPresent();
    }

    @Override
    public Values set(Values values, CellReference cell, Rational number) {
        Values entry = CustomParameters.OVERRIDES
                .blank(1)
                .with(ListParameter.NAME, cell.column() + " at " + cell.row())
                .with(CustomParameters.IN_TABLE, cell.view())
                .with(CustomParameters.IN_ROW, cell.row())
                .with(CustomParameters.IN_COLUMN, cell.column())
                .with(CustomParameters.OVERRIDE_VALUE, number.toString());
        List<Values> others = values.entries(CustomParameters.OVERRIDES).stream()
                .filter(old -> Stream.of(CustomParameters.IN_TABLE, CustomParameters.IN_ROW, CustomParameters.IN_COLUMN)
                        .anyMatch(field -> !old.text(field).equalsIgnoreCase(entry.text(field))))
                .toList();
        Values changed = CustomParameters.appended(
                values.with(CustomParameters.OVERRIDES, new Value.Entries(others)), CustomParameters.OVERRIDES, entry);
        programs.of(changed).program().problems().stream()
                .filter(problem -> problem.location().kind() == SourceLocation.Kind.OVERRIDE
                        && problem.location().index() == others.size())
                .findFirst()
                .ifPresent(problem -> {
                    throw new BadInputException(problem.message());
                });
        return changed;
    }

    @Override
    public Values clear(Values values, CellReference cell) {
        List<Values> rest = new ArrayList<>(values.entries(CustomParameters.OVERRIDES));
        index(values, cell).ifPresent(rest::remove);
        return values.with(CustomParameters.OVERRIDES, new Value.Entries(rest));
    }

    private OptionalInt index(Values values, CellReference cell) {
        if (values.entries(CustomParameters.OVERRIDES).isEmpty()) {
            return OptionalInt.empty();
        }
        PresetFormulas formulas = programs.of(values);
        OptionalInt added = FormulaColumns.addedFormula(cell.view(), cell.column(), values);
        return (added.isPresent() ? formulas.computation().addedColumn(added.getAsInt()) : formulas.table(cell.view()))
                .filter(computed -> computed.rowKeys().contains(cell.row())
                        && computed.columnIds().contains(cell.column()))
                .map(computed -> computed.override(
                        computed.rowKeys().indexOf(cell.row()),
                        computed.columnIds().indexOf(cell.column())))
                .orElse(OptionalInt.empty());
    }
}
