package levelwright.rulesets.rpgmaker.parameters;

import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.io.Place;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;

/**
 * The shape of one of the project's data tables, and the place in the project of each of its cells.
 *
 * @param key the heading of its rows' names
 */
public record ProjectTable(View.Heading heading, String key, List<Field> fields, List<Row> rows) {
    public enum Kind {
        /** It is changed in RPG Maker, and only shown here. */
        NAME,
        NUMBER,
        FORMULA
    }

    /** A column. A number in it is whole, and at least {@code min}. */
    public record Field(String id, String label, String caption, Kind kind, long min, Optional<Scale> scale) {
        public String title() {
            return caption.isEmpty() ? label : caption + "'s " + label;
        }

        public Rational factor(Values values) {
            return scale.isPresent() ? scale.get().factor(values) : Rational.ONE;
        }

        /** A cell's number as it is played and written. Halves round up. */
        public long scaled(Rational cell, Rational factor) {
            return Math.max(min, cell.times(factor).plus(Rational.of(1, 2)).floor());
        }
    }

    /** A row. A cell that the project has no value for has no place, and stays as it is. */
    public record Row(String key, String title, List<Optional<Place>> places, List<Value> cells) {}

    public String id() {
        return heading.id();
    }

    /** As the project has it. */
    public Value.DataTable data() {
        return new Value.DataTable(
                key,
                fields.stream().map(Field::id).toList(),
                rows.stream()
                        .map(row -> new Value.DataTable.Row(row.key(), row.cells()))
                        .toList());
    }

    Value.DataTable labels() {
        return new Value.DataTable(
                List.of("label"),
                fields.stream()
                        .map(field -> new Value.DataTable.Row(field.id(), List.of(new Value.Text(field.title()))))
                        .toList());
    }

    /** The preset's version of it, which may have more columns. */
    public Value.DataTable dataIn(Values values) {
        return CustomParameters.find(id(), CustomParameters.DATA, values)
                .orElseThrow(() -> new BadInputException(
                        "the table " + Names.quote(id()) + " is your project's, and cannot be removed or renamed"))
                .dataTable(CustomParameters.NUMBERS);
    }

    /** Refuses a version of it that could not go back into the project. */
    void check(Value.DataTable data) {
        if (!data.rowNames().equals(rows.stream().map(Row::key).toList())) {
            throw new BadInputException("the rows of " + Names.quote(id())
                    + " are your project's; add, remove or rename one in RPG Maker, and reload");
        }
        List<String> columns = data.columns();
        for (int field = 0; field < fields.size(); field++) {
            int column = columns.indexOf(fields.get(field).id());
            if (column < 0) {
                throw new BadInputException(
                        "the column " + Names.quote(fields.get(field).id()) + " of " + Names.quote(id())
                                + " is your project's, and cannot be removed or renamed");
            }
            for (int row = 0; row < rows.size(); row++) {
                if (!data.cell(row, column).equals(rows.get(row).cells().get(field))) {
                    check(rows.get(row), field, data.cell(row, column));
                }
            }
        }
    }

    /** Refuses a value that this cell cannot have. */
    void check(Row row, int column, Value cell) {
        Field field = fields.get(column);
        String cause = "";
        if (row.places().get(column).isEmpty()) {
            cause = "this can be changed only in RPG Maker";
        } else if (field.kind() == Kind.NUMBER
                && !(cell instanceof Value.Amount amount && amount.number().compareTo(Rational.of(field.min())) >= 0)) {
            cause = Names.quote(DataCellText.of(cell)) + " cannot go into your project; use a number"
                    + (field.min() < 0 ? "" : " of at least " + field.min());
        }
        if (!cause.isEmpty()) {
            throw new BadInputException(heading.title() + ", " + row.title() + ", " + field.title() + ": " + cause);
        }
    }
}
