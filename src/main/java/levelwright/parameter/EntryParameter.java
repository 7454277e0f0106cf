package levelwright.parameter;

import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** Names one entry of a list, and follows it when it is renamed. Empty text, the default, means the first entry. */
public record EntryParameter(ParameterInfo info, ListParameter list) implements Scalar {
    @Override
    public Value defaultValue() {
        return new Value.Text("");
    }

    /** Any text is legal here; {@code Settings} checks that the list has such an entry. */
    @Override
    public void check(Value value) {
        if (!(value instanceof Value.Text)) {
            throw invalid("this is not a name");
        }
    }

    @Override
    public String show(Value value) {
        return text(value).isBlank() ? "The first " + list.noun() : text(value);
    }

    @Override
    public String legalValues() {
        return "the name of a " + list.noun() + ", or nothing for the first";
    }

    public int index(Values values) {
        return values.text(this).isBlank() ? 0 : list.indexOf(values.text(this), values.entries(list));
    }

    public List<ChoiceParameter.Option> options(Values values) {
        return values.entries(list).stream()
                .map(ListParameter::nameOf)
                .map(name -> new ChoiceParameter.Option(name, name))
                .toList();
    }

    /** The changed values, still naming a real entry: the renamed one, or the first if it was removed. */
    public Values keepValid(Values before, Values changed) {
        try {
            index(changed);
            return changed;
        } catch (BadInputException e) {
            if (!changed.get(this).equals(before.get(this))) {
                throw e.at(Names.quote(id()));
            }
            List<Values> entries = changed.entries(list);
            boolean renamed = entries.size() == before.entries(list).size();
            return changed.with(this, renamed ? ListParameter.nameOf(entries.get(index(before))) : "");
        }
    }
}
