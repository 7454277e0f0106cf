package levelwright.parameter;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** A short list that is a field of another list's entry, such as a simulation's values. Its entries' fields are all text. */
public record SublistParameter(ParameterInfo info, IdentifierList list, int maxSize) implements Scalar {
    @Override
    public Value defaultValue() {
        return list.defaultValue();
    }

    /** A line for each entry, with tabs between its fields. */
    @Override
    public Value parse(String text) {
        List<Values> entries = new ArrayList<>();
        for (String line : text.lines().filter(each -> !each.isBlank()).toList()) {
            List<String> cells = DataCellText.split(line);
            if (cells.size() > list.fields().size()) {
                throw invalid("line " + (entries.size() + 1) + " has too many fields");
            }
            Values entry = list.blank(entries.size() + 1);
            for (int i = 0; i < cells.size(); i++) {
                entry = entry.with(list.fields().get(i), cells.get(i));
            }
            entries.add(entry);
        }
        Value value = new Value.Entries(entries);
        check(value);
        return value;
    }

    @Override
    public void check(Value value) {
        if (entries(value).size() > maxSize) {
            throw new BadInputException("there is room for " + maxSize + " " + list.noun() + "s");
        }
        list.check(value);
    }

    @Override
    public String text(Value value) {
        return entries(value).stream()
                .map(entry -> DataCellText.join(
                        ListParameter.nameOf(entry),
                        list.fields().stream().skip(1).map(entry::text)))
                .collect(joining("\n"));
    }

    @Override
    public String show(Value value) {
        return entries(value).isEmpty()
                ? "none"
                : text(value).replaceAll("\t+", " | ").replace("\n", "; ");
    }

    @Override
    public String legalValues() {
        return "a list of " + list.noun() + "s, each with "
                + list.fields().stream().map(field -> Names.quote(field.id())).collect(joining(", "));
    }

    public List<Values> entries(Value value) {
        return ((Value.Entries) value).entries();
    }

    /** The owner, with every entry of its list put through the change. */
    public Values changed(Values owner, UnaryOperator<Values> change) {
        return owner.with(
                this,
                new Value.Entries(entries(owner.get(this)).stream().map(change).toList()));
    }
}
