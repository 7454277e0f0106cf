package levelwright.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where one value lives: a ruleset's own parameter, or a field of one entry of a list. */
public sealed interface Address {
    Scalar parameter();

    Value read(Values values);

    Values write(Values values, Value value);

    /** What {@link #parse} reads back. */
    String path(Values values);

    /** Its name in the window. */
    String label(Values values);

    record Top(Scalar parameter) implements Address {
        @Override
        public String path(Values values) {
            return parameter.id();
        }

        @Override
        public String label(Values values) {
            return parameter.label();
        }

        @Override
        public Value read(Values values) {
            return values.get(parameter);
        }

        @Override
        public Values write(Values values, Value value) {
            return values.with(parameter, value);
        }
    }

    record Field(ListParameter list, int index, Scalar parameter) implements Address {
        @Override
        public String path(Values values) {
            return list.id() + "." + list.key(values.entries(list), index) + "." + parameter.id();
        }

        @Override
        public String label(Values values) {
            return list.title(values.entries(list).get(index)) + ": " + parameter.label();
        }

        @Override
        public Value read(Values values) {
            return values.entries(list).get(index).get(parameter);
        }

        @Override
        public Values write(Values values, Value value) {
            List<Values> entries = new ArrayList<>(values.entries(list));
            entries.set(index, entries.get(index).with(parameter, value));
            return values.with(list, new Value.Entries(entries));
        }
    }

    /** A parameter's own address, or those of all its entries' fields. */
    static Stream<Address> within(Parameter parameter, Values values) {
        if (!(parameter instanceof ListParameter list)) {
            return Stream.of(new Top((Scalar) parameter));
        }
        List<Values> entries = values.entries(list);
        return IntStream.range(0, entries.size())
                .boxed()
                .flatMap(index ->
                        list.fieldsOf(entries.get(index)).stream().map(field -> new Field(list, index, field)));
    }

    /** Reads {@code ID} or {@code LIST.ENTRY.FIELD}. An entry's name may itself hold full stops. */
    static Address parse(String path, List<Parameter> parameters, Values values) {
        int first = path.indexOf('.');
        int last = path.lastIndexOf('.');
        Parameter parameter =
                Names.require("setting", first < 0 ? path : path.substring(0, first), parameters, Parameter::id);
        if (parameter instanceof ListParameter list) {
            if (first == last) {
                throw new BadInputException(Names.quote(list.id()) + " is a list; name an entry and a field, as in "
                        + Names.quote(list.id() + ".1." + list.fields().get(1).id()));
            }
            int index = list.indexOf(path.substring(first + 1, last), values.entries(list));
            return new Field(
                    list,
                    index,
                    Names.<Scalar>require(
                            "field",
                            path.substring(last + 1),
                            list.fieldsOf(values.entries(list).get(index)),
                            Scalar::id));
        }
        if (first >= 0) {
            throw new BadInputException(Names.quote(parameter.id()) + " is not a list; name it alone");
        }
        return new Top((Scalar) parameter);
    }
}
