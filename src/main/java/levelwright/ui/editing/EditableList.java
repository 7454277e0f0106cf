package levelwright.ui.editing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import levelwright.analysis.checks.ReferenceRenamer;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.ListImport;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.Settings;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.StarredSettings;

/** A list's entries as the rows of a table, with a column for each field. */
public record EditableList(Document document, ListParameter list) implements EditableTable {
    public Table table() {
        List<Values> entries = entries();
        List<Scalar> fields = list.fields();
        return new Table(
                new Column("position", "#", "", Format.WHOLE),
                fields.stream()
                        .map(field -> field instanceof NumberParameter number && number.isAmount()
                                ? new Column(
                                        field.id(),
                                        field.label(),
                                        number.unit(),
                                        number.fractions().isEmpty() ? Format.EXACT : Format.FRACTION)
                                : new Column(field.id(), field.label(), "", Format.TEXT))
                        .toList(),
                IntStream.range(0, entries.size())
                        .mapToObj(row ->
                                new Table.Row(Integer.toString(row + 1), Cells.onDemand(fields.size(), column -> {
                                    Scalar field =
                                            list.fieldsOf(entries.get(row)).get(column);
                                    Value value = entries.get(row).get(field);
                                    return value instanceof Value.Amount amount && ((NumberParameter) field).isAmount()
                                            ? Cell.of(amount.number().toDouble(), List::of)
                                            : Cell.of(field.show(value), List::of);
                                })))
                        .toList(),
                Shading.NONE);
    }

    private List<Values> entries() {
        return document.settings().values().entries(list);
    }

    @Override
    public int typedColumns() {
        return list.fields().size();
    }

    @Override
    public int rowCount() {
        return entries().size();
    }

    @Override
    public String entry(Position cell) {
        Values entry = entries().get(cell.row());
        return entry.text(list.fieldsOf(entry).get(cell.column()));
    }

    @Override
    public Optional<Rational> number(Position cell) {
        Values entry = entries().get(cell.row());
        return list.fieldsOf(entry).get(cell.column()) instanceof NumberParameter number && number.isAmount()
                ? Optional.of(entry.exact(number))
                : Optional.empty();
    }

    @Override
    public void setCells(String edit, Map<Position, String> typed) {
        List<Values> entries = new ArrayList<>(entries());
        Map<Address, Value> renames = new LinkedHashMap<>();
        typed.forEach((at, text) -> {
            while (entries.size() <= at.row()) {
                list.checkSize(entries.size() + 1);
                entries.add(list.blank(entries.size() + 1));
            }
            Scalar field = list.fieldsOf(entries.get(at.row())).get(at.column());
            try {
                Value value = field.parse(
                        field instanceof ChoiceParameter choice
                                ? Names.find(text, choice.options(), ChoiceParameter.Option::label)
                                        .map(ChoiceParameter.Option::id)
                                        .orElse(text)
                                : text);
                if (field.equals(ListParameter.NAME)
                        && !(list instanceof SequenceList)
                        && at.row() < entries().size()) {
                    renames.put(new Address.Field(list, at.row(), field), value);
                } else {
                    entries.set(at.row(), entries.get(at.row()).with(field, value));
                }
            } catch (BadInputException e) {
                throw e.at("row " + (at.row() + 1) + ", " + field.label());
            }
        });
        Preset changed = document.preset().with(document.settings().with(list, new Value.Entries(entries)));
        // One at a time, so that formulas, checks and stars can follow each name.
        for (Map.Entry<Address, Value> rename : renames.entrySet()) {
            Settings renamed = changed.settings().with(rename.getKey(), rename.getValue());
            changed = ReferenceRenamer.applyRenames(changed, renamed)
                    .withStarred(StarredSettings.afterRenaming(changed, list, renamed.values()));
        }
        document.edit(
                edit,
                renames.isEmpty()
                        ? changed
                        : changed.withLocks(document.locks()
                                .afterRenaming(list, changed.settings().values())));
    }

    @Override
    public void addRow(int after) {
        new ListEdits(document, list).add(after);
    }

    @Override
    public void removeRows(Set<Integer> rows) {
        List<Values> entries = entries();
        document.edit(
                "remove rows",
                document.settings()
                        .with(
                                list,
                                new Value.Entries(IntStream.range(0, entries.size())
                                        .filter(row -> !rows.contains(row))
                                        .mapToObj(entries::get)
                                        .toList())));
    }

    @Override
    public List<MenuItem> items(Optional<Position> focus) {
        return List.of();
    }

    @Override
    public void fill(String text) {
        ListImport rows = ListImport.of(
                ColumnMapping.of(DelimitedText.read(text), document.preset().ruleset(), list));
        document.edit("paste", rows.into(document.settings(), ListImport.Mode.ADD));
    }
}
