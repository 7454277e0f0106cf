package levelwright.ui.editing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.ListImport;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;

/** A list's entries as the rows of a table, with a column for each field. */
public record EditableList(Document document, ListParameter list) implements EditableTable {
    private static final Column MISTAKE = new Column("entry-mistake", "Mistake", "", Format.TEXT);

    public ListEdits edits() {
        return new ListEdits(document, list);
    }

    /** Those that have a column, with the name and the colour first. A data table has a tab of its own. */
    public List<Scalar> fields() {
        return list.fields().stream()
                .filter(field -> !field.info().isInternal() && !(field instanceof DataTableParameter))
                .sorted(Comparator.comparing(
                        field -> !field.equals(ListParameter.NAME) && !field.equals(ListParameter.COLOUR)))
                .toList();
    }

    /** While an entry has a mistake, a last column says what it is. */
    public Table table() {
        List<Values> entries = edits().entries();
        List<Scalar> fields = fields();
        List<String> mistakes =
                IntStream.range(0, entries.size()).mapToObj(this::mistakeOf).toList();
        List<Column> columns =
                new ArrayList<>(fields.stream().map(EditableList::column).toList());
        if (mistakes.stream().anyMatch(mistake -> !mistake.isEmpty())) {
            columns.add(MISTAKE);
        }
        IntFunction<List<Cell>> row = position -> Cells.onDemand(
                columns.size(),
                column -> column < fields.size()
                        ? cell(entries.get(position - 1), fields.get(column))
                        : Cell.of(mistakes.get(position - 1), List::of));
        return Table.numbered(
                new Column("position", "#", "", Format.WHOLE), 1, entries.size(), columns, Shading.NONE, row);
    }

    private static Column column(Scalar field) {
        if (field instanceof NumberParameter number && number.isAmount()) {
            Format format = number.fractions().isEmpty() ? Format.EXACT : Format.FRACTION;
            return new Column(field.id(), field.label(), number.unit(), format);
        }
        return new Column(field.id(), field.label(), "", Format.TEXT);
    }

    private Cell cell(Values entry, Scalar field) {
        if (list.sliderList().isPresent() && !list.sliderList().get().applies().test(entry, field)) {
            return Cell.empty("–", "This kind of " + list.noun() + " does not use it.");
        }
        return field instanceof NumberParameter number && number.isAmount()
                ? Cell.of(entry.exact(number).toDouble(), List::of)
                : Cell.of(field.show(entry.get(field)), List::of);
    }

    public String mistakeOf(int row) {
        return edits().problems(row).values().stream()
                .map(problems -> Controls.sentence(problems.get(0).message()))
                .collect(joining(" "));
    }

    @Override
    public int typedColumns() {
        return fields().size();
    }

    @Override
    public int rowCount() {
        return edits().entries().size();
    }

    @Override
    public String entry(Position cell) {
        return edits().entries().get(cell.row()).text(fields().get(cell.column()));
    }

    @Override
    public Optional<Rational> number(Position cell) {
        return fields().get(cell.column()) instanceof NumberParameter number && number.isAmount()
                ? Optional.of(edits().entries().get(cell.row()).exact(number))
                : Optional.empty();
    }

    @Override
    public void setCells(String edit, Map<Position, String> typed) {
        checkNotChangeList();
        List<Scalar> fields = fields();
        List<Values> entries = new ArrayList<>(edits().entries());
        int oldRows = entries.size();
        Map<Address, Value> renames = new LinkedHashMap<>();
        typed.forEach((at, text) -> {
            while (entries.size() <= at.row()) {
                list.checkSize(entries.size() + 1);
                entries.add(list.blank(entries.size() + 1));
            }
            Scalar field = fields.get(at.column());
            Value value = parse(field, text, at.row());
            if (field.equals(ListParameter.NAME) && !(list instanceof SequenceList) && at.row() < oldRows) {
                renames.put(new Address.Field(list, at.row(), field), value);
            } else {
                entries.set(at.row(), entries.get(at.row()).with(field, value));
            }
        });
        document.rename(edit, list, document.settings().with(list, new Value.Entries(entries)), renames);
    }

    /** A choice is known by its label as well as by its id. */
    private static Value parse(Scalar field, String text, int row) {
        List<ChoiceParameter.Option> options = field instanceof ChoiceParameter choice ? choice.options() : List.of();
        try {
            return field.parse(Names.find(text, options, ChoiceParameter.Option::label)
                    .map(ChoiceParameter.Option::id)
                    .orElse(text));
        } catch (BadInputException e) {
            throw e.at("row " + (row + 1) + ", " + field.label());
        }
    }

    @Override
    public boolean canResize() {
        return !(list instanceof ChangeList);
    }

    @Override
    public void addRow(int after) {
        checkNotChangeList();
        edits().add(after);
    }

    @Override
    public void duplicateRows(Set<Integer> rows) {
        checkNotChangeList();
        if (rows.size() > 1) {
            throw new BadInputException("select one " + list.noun() + " at a time, since each copy needs a name");
        }
        edits().copy(Collections.min(rows));
    }

    @Override
    public void removeRows(Set<Integer> rows) {
        edits().remove(rows);
    }

    @Override
    public void fill(String text) {
        checkNotChangeList();
        if (!canImport()) {
            throw new BadInputException("add a " + list.noun() + " first, and paste into its own table");
        }
        ListImport rows = ListImport.of(
                ColumnMapping.of(DelimitedText.read(text), document.preset().ruleset(), list));
        document.edit("paste", rows.into(document.settings(), ListImport.Mode.ADD));
    }

    /** Whether its rows can come from a spreadsheet. */
    public boolean canImport() {
        return canResize() && list.fields().stream().noneMatch(DataTableParameter.class::isInstance);
    }

    private void checkNotChangeList() {
        if (list instanceof ChangeList) {
            throw new BadInputException("this list only records your changes; change a cell on its sheet");
        }
    }
}
