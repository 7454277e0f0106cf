package levelwright.ui.settings.field;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import levelwright.analysis.SearchVariable;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.SettingGuide;
import levelwright.ruleset.capability.Calculator;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.StarredSettings;

/** A setting of a document. A list's field follows whichever entry is selected, so its address is asked for each time. */
public record DocumentBinding(Document document, Scalar parameter, Supplier<Address> address) implements ValueBinding {
    /** A field of the entry at this index, or of the last entry once the list has become shorter. */
    public static DocumentBinding ofEntry(Document document, ListParameter list, IntSupplier index, Scalar field) {
        return new DocumentBinding(document, field, () -> {
            int last = document.values().entries(list).size() - 1;
            return new Address.Field(list, Math.min(index.getAsInt(), last), field);
        });
    }

    @Override
    public Value value() {
        return address.get().read(document.values());
    }

    @Override
    public void set(Value value) {
        Address target = address.get();
        boolean renames = parameter.equals(ListParameter.NAME) || parameter instanceof DataTableParameter;
        if (isAdjustable()) {
            document.move(label(), target, document.settings().with(target, value));
        } else if (renames && target instanceof Address.Field field) {
            document.rename(label(), field.list(), document.settings(), Map.of(target, value));
        } else {
            document.edit(label(), document.settings().with(target, value));
        }
    }

    @Override
    public Optional<Boolean> starred() {
        return isAdjustable() ? Optional.of(StarredSettings.has(document.preset(), address.get())) : Optional.empty();
    }

    @Override
    public void star(boolean starred) {
        document.edit(
                (starred ? "star " : "unstar ") + label(),
                StarredSettings.with(document.preset(), address.get(), starred));
    }

    /** A number, a switch or a choice that acts on the tables. */
    private boolean isAdjustable() {
        return parameter instanceof NumberParameter
                || parameter instanceof SwitchParameter
                || (parameter instanceof ChoiceParameter
                        && !parameter.equals(ListParameter.COLOUR)
                        && !parameter.info().optional());
    }

    @Override
    public String label() {
        Values values = document.values();
        if (address.get() instanceof Address.Field field) {
            return field.isSliderListField() ? field.label(values) : parameter.label();
        }
        return address.get().label(values);
    }

    @Override
    public String meaning() {
        return SettingGuide.meaningOf(address.get(), document.settings());
    }

    @Override
    public Optional<Calculator> calculator() {
        return document.preset().ruleset().capabilities(Calculator.class).stream()
                .filter(calculator -> calculator.targets().contains(parameter))
                .findFirst();
    }

    @Override
    public Value saved() {
        // An entry that was never saved has nothing to go back to.
        return valueIn(document.saved().preset().settings().values(), this::value);
    }

    /** What the baseline has, or the saved version if there is no baseline. An entry that it lacks is measured from a blank one. */
    public Value baseline() {
        Preset from = document.viewModel()
                .baseline()
                .map(Baseline::preset)
                .orElse(document.saved().preset());
        return valueIn(from.settings().values(), parameter::defaultValue);
    }

    private Value valueIn(Values saved, Supplier<Value> ofNewEntry) {
        if (address.get() instanceof Address.Keyed keyed) {
            return keyed.readIn(saved, document.values()).orElseGet(this::value);
        }
        if (address.get() instanceof Address.Nested) {
            return value();
        }
        if (address.get() instanceof Address.DataCell number) {
            DocumentBinding grid = new DocumentBinding(document, number.grid().parameter(), number::grid);
            Value.DataTable was = (Value.DataTable) grid.valueIn(saved, grid::value);
            return was.hasShapeOf(number.dataTable(document.values()))
                            && was.cell(number.row(), number.column()) instanceof Value.Amount amount
                    ? amount
                    : value();
        }
        if (!(address.get() instanceof Address.Field field)) {
            return saved.get(parameter);
        }
        List<Values> entries = saved.entries(field.list());
        List<Values> now = document.values().entries(field.list());
        // An entry that has kept its name and place needs no search, which is slow in a long list.
        if (entries.size() == now.size()
                && ListParameter.nameOf(entries.get(field.index()))
                        .equals(ListParameter.nameOf(now.get(field.index())))) {
            return entries.get(field.index()).get(parameter);
        }
        OptionalInt index = field.list().counterpart(now, field.index(), entries);
        return index.isPresent() ? entries.get(index.getAsInt()).get(parameter) : ofNewEntry.get();
    }

    @Override
    public List<ChoiceParameter.Option> options() {
        return parameter instanceof EntryParameter entry
                ? entry.options(document.values())
                : ValueBinding.super.options();
    }

    @Override
    public Optional<Boolean> locked() {
        boolean movable = parameter instanceof NumberParameter number
                && number.hasSlider()
                && number.isAmount()
                && parameter.info().origin() != Origin.DISPLAY
                && !(address.get() instanceof Address.Field field
                        && document.values().entries(field.list()).size() > SearchVariable.MAX_ENTRIES);
        return movable
                ? Optional.of(!document.locks().isUnlocked(address.get(), document.settings()))
                : Optional.empty();
    }

    @Override
    public void lock(boolean locked) {
        document.locks().set(List.of(address.get()), locked);
    }

    @Override
    public void beginDrag() {
        document.beginDrag();
    }

    @Override
    public void endDrag() {
        document.endDrag();
    }
}
