package levelwright.ui.editing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.table.Position;
import levelwright.ui.document.Document;

/** The entries of a list within an entry, such as a simulation's values, as the rows of a table. */
public record EditableSublist(Document document, Address.Field owner, SublistParameter parameter)
        implements EditableTable {
    public List<Values> entries() {
        return parameter.entries(owner.read(document.values()));
    }

    public List<Scalar> fields() {
        return parameter.list().fields();
    }

    public Address.Nested address(Position cell) {
        return new Address.Nested(owner, cell.row(), fields().get(cell.column()));
    }

    @Override
    public int typedColumns() {
        return fields().size();
    }

    @Override
    public int rowCount() {
        return entries().size();
    }

    @Override
    public String entry(Position cell) {
        return entries().get(cell.row()).text(fields().get(cell.column()));
    }

    @Override
    public Optional<Rational> number(Position cell) {
        return entry(cell).matches("-?\\d{1,15}(\\.\\d{1,15})?")
                ? Optional.of(Rational.of(new BigDecimal(entry(cell))))
                : Optional.empty();
    }

    /** One new name is followed by the formulas that use it. A pasted block brings its own formulas. */
    @Override
    public void setCells(String edit, Map<Position, String> typed) {
        List<Values> entries = new ArrayList<>(entries());
        Map<Address, Value> renames = new LinkedHashMap<>();
        typed.forEach((at, text) -> {
            Scalar field = fields().get(at.column());
            boolean isName = field.equals(ListParameter.NAME);
            if (isName
                    && typed.keySet().stream().allMatch(cell -> cell.column() == at.column())
                    && at.row() < rowCount()) {
                renames.put(address(at), field.parse(text.strip()));
                return;
            }
            while (entries.size() <= at.row()) {
                entries.add(blank(entries));
            }
            entries.set(at.row(), entries.get(at.row()).with(field, isName ? text.strip() : text));
        });
        document.rename(edit, owner.list(), with(entries), renames);
    }

    @Override
    public void addRow(int after) {
        List<Values> entries = new ArrayList<>(entries());
        entries.add(after + 1, blank(entries));
        document.edit("add " + parameter.list().noun(), with(entries));
    }

    @Override
    public void duplicateRows(Set<Integer> rows) {
        List<Values> entries = new ArrayList<>(entries());
        new TreeSet<>(rows)
                .descendingSet()
                .forEach(row -> entries.add(row + 1, parameter.list().distinctFrom(entries, entries.get(row))));
        document.edit("duplicate rows", with(entries));
    }

    @Override
    public void removeRows(Set<Integer> rows) {
        document.edit(
                "remove rows",
                with(IntStream.range(0, rowCount())
                        .filter(row -> !rows.contains(row))
                        .mapToObj(entries()::get)
                        .toList()));
    }

    public void move(int row, int step) {
        List<Values> entries = new ArrayList<>(entries());
        Collections.swap(entries, row, row + step);
        document.edit("move " + parameter.list().noun(), with(entries));
    }

    @Override
    public void fill(String text) {
        document.edit("paste", document.settings().with(owner, parameter.parse(text)));
    }

    private Values blank(List<Values> others) {
        return parameter.list().distinctFrom(others, parameter.list().blank(others.size() + 1));
    }

    private Settings with(List<Values> entries) {
        return document.settings().with(owner, new Value.Entries(entries));
    }
}
