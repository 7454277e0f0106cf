package levelwright.parameter;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import levelwright.core.Lists;
import levelwright.core.Rational;

/** A value for each of some parameters: a ruleset's, a list entry's or a calculator's. Immutable. */
public record Values(Map<String, Value> byId) {
    public Values {
        byId = Map.copyOf(byId);
    }

    public static Values defaults(List<? extends Parameter> parameters) {
        return new Values(parameters.stream().collect(Collectors.toMap(Parameter::id, Parameter::defaultValue)));
    }

    public Values with(Parameter parameter, Value value) {
        Map<String, Value> changed = new HashMap<>(byId);
        if (changed.put(parameter.id(), value) == null) {
            throw new IllegalArgumentException("not a parameter here: " + parameter.id());
        }
        return new Values(changed);
    }

    /** Sets a parameter from the text that a user would type. */
    public Values with(Scalar parameter, String text) {
        return with(parameter, parameter.parse(text));
    }

    public Values with(ListParameter list, List<Values> entries) {
        return with(list, new Value.Entries(entries));
    }

    public Values appended(ListParameter list, Values entry) {
        return with(list, Lists.concat(entries(list), List.of(entry)));
    }

    public Values without(ListParameter list, Predicate<Values> unwanted) {
        return with(list, entries(list).stream().filter(unwanted.negate()).toList());
    }

    /** With every entry of the list put through the change. */
    public Values changed(ListParameter list, UnaryOperator<Values> change) {
        return with(list, entries(list).stream().map(change).toList());
    }

    public Value get(Parameter parameter) {
        return requireNonNull(byId.get(parameter.id()), parameter.id());
    }

    public Rational exact(NumberParameter parameter) {
        return ((Value.Amount) get(parameter)).number();
    }

    public int whole(NumberParameter parameter) {
        return exact(parameter).numerator().intValueExact();
    }

    public boolean isOn(SwitchParameter parameter) {
        return ((Value.Flag) get(parameter)).on();
    }

    public String text(Scalar parameter) {
        return parameter.text(get(parameter));
    }

    public Value.DataTable dataTable(DataTableParameter parameter) {
        return (Value.DataTable) get(parameter);
    }

    public List<Values> entries(ListParameter parameter) {
        return ((Value.Entries) get(parameter)).entries();
    }

    /** These values, with the other's wherever both have a parameter of the same id. */
    public Values withSharedFrom(Values other) {
        Map<String, Value> changed = new HashMap<>(byId);
        changed.replaceAll((id, own) -> other.byId.getOrDefault(id, own));
        return new Values(changed);
    }
}
