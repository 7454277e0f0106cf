package levelwright.rulesets.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.HandSetting;
import levelwright.model.ListParameter;
import levelwright.model.Rational;
import levelwright.model.Value;
import levelwright.model.Values;
import levelwright.rulesets.custom.formula.Place;

/** Cells set by hand, as entries of the list {@code overrides}. */
record Overruling(Programs programs) implements HandSetting {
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
                .with(CustomParameters.BY_HAND, number.toString());
        List<Values> others = values.entries(CustomParameters.OVERRIDES).stream()
                .filter(old -> Stream.of(CustomParameters.IN_TABLE, CustomParameters.IN_ROW, CustomParameters.IN_COLUMN)
                        .anyMatch(field -> !old.text(field).equalsIgnoreCase(entry.text(field))))
                .toList();
        Values changed = CustomParameters.appended(
                values.with(CustomParameters.OVERRIDES, new Value.Entries(others)), CustomParameters.OVERRIDES, entry);
        programs.of(changed).mistakes().stream()
                .filter(mistake -> mistake.place().kind() == Place.Kind.OVERRIDE
                        && mistake.place().index() == others.size())
                .findFirst()
                .ifPresent(mistake -> {
                    throw new BadInputException(mistake.message());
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
        return programs.sheet(values, cell.view())
                .filter(sheet -> sheet.rowKeys().contains(cell.row())
                        && sheet.columnIds().contains(cell.column()))
                .map(sheet -> sheet.override(
                        sheet.rowKeys().indexOf(cell.row()), sheet.columnIds().indexOf(cell.column())))
                .orElse(OptionalInt.empty());
    }
}
