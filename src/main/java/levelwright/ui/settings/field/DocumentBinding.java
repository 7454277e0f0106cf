package levelwright.ui.settings.field;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.ReferenceRenamer;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ui.document.Document;

/** A setting of a document. A list's field follows whichever entry is selected, so its address is asked for each time. */
public record DocumentBinding(Document document, Scalar parameter, Supplier<Address> address) implements ValueBinding {
    @Override
    public Value value() {
        return address.get().read(document.settings().values());
    }

    @Override
    public void set(Value value) {
        Settings changed = document.settings().with(address.get(), value);
        if (parameter.equals(ListParameter.NAME) && address.get() instanceof Address.Field field) {
            document.locks().follow(field.list(), document.settings().values(), changed.values());
        }
        boolean renames = parameter.equals(ListParameter.NAME) || parameter instanceof DataTableParameter;
        document.edit(
                label(),
                renames
                        ? ReferenceRenamer.applyRenames(document.preset(), changed)
                        : document.preset().with(changed));
    }

    @Override
    public String label() {
        Values values = document.settings().values();
        if (address.get() instanceof Address.Field field) {
            return field.isSliderListField() ? field.label(values) : parameter.label();
        }
        return address.get().label(values);
    }

    @Override
    public Value saved() {
        Values saved = document.saved().preset().settings().values();
        if (address.get() instanceof Address.DataCell number) {
            Value.DataTable was = (Value.DataTable)
                    new DocumentBinding(document, number.grid().parameter(), number::grid).saved();
            return was.hasShapeOf(number.dataTable(document.settings().values()))
                    ? new Value.Amount(was.rows().get(number.row()).numbers().get(number.column()))
                    : value();
        }
        if (!(address.get() instanceof Address.Field field)) {
            return saved.get(parameter);
        }
        List<Values> entries = saved.entries(field.list());
        if (entries.equals(document.settings().values().entries(field.list()))) {
            return value();
        }
        OptionalInt index =
                field.list().counterpart(document.settings().values().entries(field.list()), field.index(), entries);
        // An entry that was never saved has nothing to go back to.
        return index.isPresent() ? entries.get(index.getAsInt()).get(parameter) : value();
    }

    @Override
    public List<ChoiceParameter.Option> options() {
        return parameter instanceof EntryParameter entry
                ? entry.options(document.settings().values())
                : ValueBinding.super.options();
    }

    @Override
    public Optional<Boolean> locked() {
        boolean movable = parameter instanceof NumberParameter number
                && number.hasSlider()
                && parameter.info().origin() != Origin.DISPLAY
                && !(address.get() instanceof Address.Field field
                        && document.settings().values().entries(field.list()).size() > SearchVariable.MOST_ENTRIES);
        return movable
                ? Optional.of(!document.locks().isUnlocked(address.get(), document.settings()))
                : Optional.empty();
    }

    @Override
    public void lock(boolean locked) {
        document.locks().set(address.get(), document.settings(), !locked);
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
