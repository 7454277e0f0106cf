package levelwright.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** Where one value lives: a ruleset's own parameter, or a field of one entry of a list. */
public sealed interface Address {
    Scalar parameter();

    Value read(Values values);

    Values write(Values values, Value value);

    /** What {@link #parse} reads back. */
    String path(Values values);

    /** Its name in the window. */
    String label(Values values);

    record TopLevel(Scalar parameter) implements Address {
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
            return list.title(values.entries(list).get(index)) + (isSliderListField() ? "" : ": " + parameter.label());
        }

        public boolean isSliderListField() {
            return list.sliderList().map(sliders -> sliders.field().id()).equals(Optional.of(parameter.id()));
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

    /** A field of one entry of a {@link SublistParameter}, which is itself a field of an entry. */
    record Nested(Field owner, int row, Scalar parameter) implements Address {
        private List<Values> rows(Values values) {
            return ((Value.Entries) owner.read(values)).entries();
        }

        @Override
        public Value read(Values values) {
            return rows(values).get(row).get(parameter);
        }

        @Override
        public Values write(Values values, Value value) {
            List<Values> rows = new ArrayList<>(rows(values));
            rows.set(row, rows.get(row).with(parameter, value));
            return owner.write(values, new Value.Entries(rows));
        }

        public String entryName(Values values) {
            return ListParameter.nameOf(rows(values).get(row));
        }

        /** The part of its path after the owner's entry: {@code purse.next}. */
        public String field(Values values) {
            return entryName(values) + "." + parameter.id();
        }

        @Override
        public String path(Values values) {
            return owner.list().id() + "." + owner.list().key(values.entries(owner.list()), owner.index()) + "."
                    + Names.fold(field(values));
        }

        @Override
        public String label(Values values) {
            return owner.list().title(values.entries(owner.list()).get(owner.index())) + ", " + entryName(values) + ": "
                    + parameter.label();
        }
    }

    /** One cell of a grid that is a field of an entry. Its parameter is a slider if the cell holds a number. */
    record DataCell(Field grid, int row, int column, Scalar parameter) implements Address {
        public static DataCell of(Address grid, Values values, int row, int column) {
            Value.DataTable dataTable = (Value.DataTable) grid.read(values);
            DataTableParameter table = (DataTableParameter) grid.parameter();
            boolean number = dataTable.cell(row, column) instanceof Value.Amount;
            Scalar parameter = number ? table.slider(dataTable, column) : table.textField(dataTable, column);
            return new DataCell((Field) grid, row, column, parameter);
        }

        /** The cell as it would be typed, whatever it holds. */
        public static DataCell asText(Field grid, Values values, int row, int column) {
            DataTableParameter table = (DataTableParameter) grid.parameter();
            return new DataCell(grid, row, column, table.textField((Value.DataTable) grid.read(values), column));
        }

        public Value.DataTable dataTable(Values values) {
            return (Value.DataTable) grid.read(values);
        }

        @Override
        public Value read(Values values) {
            Value cell = dataTable(values).cell(row, column);
            if (parameter instanceof TextParameter) {
                return new Value.Text(DataCellText.of(cell));
            }
            // Text may have been typed over the number since this address was made.
            return cell instanceof Value.Amount ? cell : parameter.defaultValue();
        }

        @Override
        public Values write(Values values, Value value) {
            Value cell = value instanceof Value.Text typed ? DataCellText.read(typed.text()) : value;
            return grid.write(values, dataTable(values).with(row, column, cell));
        }

        @Override
        public String path(Values values) {
            String entry = grid.list().key(values.entries(grid.list()), grid.index());
            String rowName = Names.fold(dataTable(values).rows().get(row).name());
            return String.join(".", grid.list().id(), entry, rowName, parameter.id());
        }

        @Override
        public String label(Values values) {
            Value.DataTable table = dataTable(values);
            Value.DataTable labels = grid.list().fields().contains(DataTableParameter.LABELS)
                    ? values.entries(grid.list()).get(grid.index()).dataTable(DataTableParameter.LABELS)
                    : Value.DataTable.EMPTY;
            int labelled = labels.rowNames().indexOf(parameter.id());
            return table.label(row, table.nameColumn()) + ": "
                    + (labelled < 0 ? parameter.label() : DataCellText.of(labels.cell(labelled, 0)));
        }
    }

    /**
     * One value of a {@link ChangeList}.
     *
     * @param original what it is while the list has no entry for it, as it would be typed
     */
    record Keyed(ChangeList list, String key, String title, Scalar parameter, String original) implements Address {
        /** The same place, taking any text in place of a number. */
        public Keyed asText() {
            return new Keyed(list, key, title, list.field(), original);
        }

        /** What another preset has at this place of {@code own}, though rows may lie elsewhere in it. Empty if it lacks the place. */
        public Optional<Value> readIn(Values other, Values own) {
            return list.keys()
                    .counterparts(own, other)
                    .of(key)
                    .map(there -> new Keyed(list, there.key, title, parameter, there.original).read(other));
        }

        /** Other settings may have put a formula where this expects a number. It then gives the original. */
        @Override
        public Value read(Values values) {
            try {
                return parameter.parse(list.typed(key, values).orElse(original));
            } catch (BadInputException e) {
                return parameter.defaultValue();
            }
        }

        @Override
        public Values write(Values values, Value value) {
            Optional<String> typed = Optional.of(parameter.text(value)).filter(text -> !text.equals(original));
            typed.filter(text -> text.startsWith("="))
                    .ifPresent(formula -> list.keys().checkTyped(key, formula, values));
            return list.with(values, key, typed);
        }

        @Override
        public String path(Values values) {
            return key;
        }

        @Override
        public String label(Values values) {
            return title;
        }
    }

    /** A parameter's own address, or those of all its entries' fields, with each number of a tunable grid for the grid. */
    static Stream<Address> within(Parameter parameter, Values values) {
        if (parameter instanceof ChangeList changes) {
            return changes.keys().sliders(values).stream().map(Address.class::cast);
        }
        if (!(parameter instanceof ListParameter list)) {
            return Stream.of(new TopLevel((Scalar) parameter));
        }
        return IntStream.range(0, values.entries(list).size()).boxed().flatMap(index -> ofEntry(list, index, values));
    }

    private static Stream<Address> ofEntry(ListParameter list, int index, Values values) {
        return list.fieldsOf(values.entries(list).get(index)).stream()
                .map(field -> new Field(list, index, field))
                .flatMap(field -> isGrid(field.parameter()) ? numbers(field, values) : Stream.of(field));
    }

    private static boolean isGrid(Scalar field) {
        return field instanceof DataTableParameter table && table.tunable();
    }

    private static Stream<Address> numbers(Field grid, Values values) {
        Value.DataTable dataTable = (Value.DataTable) grid.read(values);
        return IntStream.range(0, dataTable.columns().size()).boxed().flatMap(column -> {
            NumberParameter slider = ((DataTableParameter) grid.parameter()).slider(dataTable, column);
            return IntStream.range(0, dataTable.rows().size())
                    .filter(row -> dataTable.cell(row, column) instanceof Value.Amount)
                    .mapToObj(row -> new DataCell(grid, row, column, slider));
        });
    }

    /** Reads {@code ID}, {@code LIST.ENTRY.FIELD} or a key such as {@code Sheet1!B2}. An entry's name may itself hold full stops. */
    static Address parse(String path, List<Parameter> parameters, Values values) {
        for (Parameter each : parameters) {
            if (each instanceof ChangeList changes && changes.keys().isKey(path)) {
                return changes.keys().named(path, values);
            }
        }
        int first = path.indexOf('.');
        int last = path.lastIndexOf('.');
        Parameter parameter =
                Names.require("setting", first < 0 ? path : path.substring(0, first), parameters, Parameter::id);
        if (!(parameter instanceof ListParameter list)) {
            if (first >= 0) {
                throw new BadInputException(Names.quote(parameter.id()) + " is not a list; name it alone");
            }
            return new TopLevel((Scalar) parameter);
        }
        if (first == last) {
            String example = list.id() + ".1." + list.fields().get(1).id();
            throw new BadInputException(
                    Names.quote(list.id()) + " is a list; name an entry and a field, as in " + Names.quote(example));
        }
        return inList(list, path.substring(first + 1, last), path.substring(last + 1), values);
    }

    /** In a list of grids or of lists, whose entries' names hold no full stop, {@code entry} may be {@code ENTRY.ROW} and {@code field} a column. */
    private static Address inList(ListParameter list, String entry, String field, Values values) {
        List<Values> entries = values.entries(list);
        Optional<Scalar> grids = list.fields().stream()
                .filter(each -> isGrid(each) || each instanceof SublistParameter)
                .findFirst();
        String[] parts = entry.split("\\.", 2);
        if (grids.isEmpty() || parts.length == 1) {
            int index = list.indexOf(entry, entries);
            return new Field(list, index, Names.require("field", field, list.fieldsOf(entries.get(index)), Scalar::id));
        }
        Field grid = new Field(list, list.indexOf(parts[0], entries), grids.get());
        if (grids.get() instanceof SublistParameter inner) {
            Scalar parameter = Names.require("field", field, inner.list().fields(), Scalar::id);
            return new Nested(grid, inner.list().indexOf(parts[1], inner.entries(grid.read(values))), parameter);
        }
        Value.DataTable table = (Value.DataTable) grid.read(values);
        int row = Names.indexOf("row", parts[1], table.rowNames());
        return DataCell.of(grid, values, row, Names.indexOf("column", field, table.columns()));
    }
}
