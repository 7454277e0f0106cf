package levelwright.files.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.merge.LinkedTable;
import levelwright.files.merge.Reimport;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.DataTables;

/**
 * A sheet as a data table for the designer's own formulas.
 *
 * @param alone the preset is the blank one, and will hold nothing but the table
 * @param source the file that the table will be linked to
 * @param origin the name of that file or its sheet
 * @param rows kept, so that trying another name does not read a long table again
 */
public record DataDestination(
        Preset preset,
        boolean alone,
        DataTables.Source source,
        String origin,
        DataTableImport columns,
        Lazy<DataTableImport.Result> rows)
        implements Destination {
    private static final String ROW_NAMES = "Row names";
    private static final String TAKEN = "Import";

    public DataDestination with(DataTableImport chosen) {
        return new DataDestination(preset, alone, source, origin, chosen, new Lazy<>(chosen::read));
    }

    /** With another text from which to suggest the table's name. */
    DataDestination named(String other) {
        return new DataDestination(preset, alone, source, other, columns, rows);
    }

    public DataDestination into(Preset other, boolean byItself) {
        return new DataDestination(other, byItself, source, origin, columns, rows);
    }

    @Override
    public Destination withHeader(int header) {
        return with(DataTableImport.guess(sheet(), header));
    }

    @Override
    public Destination withOptions(Set<Sheet.Option> options) {
        return with(columns.withOptions(options));
    }

    @Override
    public String useOf(int column) {
        return column == columns.names() ? ROW_NAMES : columns.columns().contains(column) ? TAKEN : LEFT_OUT;
    }

    @Override
    public List<Use> possibleUses(int column) {
        if (column == columns.names()) {
            return List.of(new Use(ROW_NAMES, this));
        }
        return List.of(
                new Use(ROW_NAMES, with(columns.withNames(column))),
                new Use(TAKEN, with(columns.with(column, true))),
                new Use(LEFT_OUT, with(columns.with(column, false))));
    }

    @Override
    public String suggestedName() {
        List<String> taken = preset.ruleset().lists().stream()
                .filter(list -> !alone && list instanceof IdentifierList)
                .flatMap(list -> preset.settings().values().entries(list).stream())
                .map(ListParameter::nameOf)
                .toList();
        return Names.unused(Names.asWord(Names.fold(origin)), "_", Names.foldAll(taken));
    }

    @Override
    public ImportPlan plan(String name) {
        DataTables tables = DataTables.of(preset.ruleset());
        Values values = preset.settings().values();
        Value.DataTable table = rows.get().dataTable();
        List<Sheet.Note> notes = new ArrayList<>(rows.get().notes());
        Value.DataTable fresh = columns.snapshot(rows.get(), table.columns());
        DataTables.Source linked = source.holding(fresh, Value.DataTable.EMPTY);
        Optional<String> replaced = viewOf(name, values);
        if (replaced.isPresent()) {
            LinkedTable old = LinkedTable.of(new Evaluator(preset.settings()), replaced.get());
            Reimport again = Reimport.of(old, fresh, columns.isNumbered());
            table = again.table();
            linked = source.holding(again.imported(), again.written());
            again.note().ifPresent(notes::add);
        }
        values = tables.put(
                values,
                name,
                sheet().isGathered() ? ColumnOrder.byImportance(table) : table,
                source.file().isEmpty() ? source : linked);
        for (ListParameter list : preset.ruleset().lists()) {
            values = alone && !list.initial().isEmpty() ? values.with(list, List.of()) : values;
        }
        Preset named = alone ? preset.withName(Names.asLabel(name.strip()), "") : preset;
        String summary = Numbers.count(table.rows().size(), "row", "rows") + " and "
                + Numbers.count(table.columns().size(), "column", "columns")
                + (replaced.isEmpty() ? " will become the new data table " : " will replace your data table ")
                + Names.quote(name.strip()) + (alone ? ", in a preset of its own" : "");
        List<String> views = viewOf(name, values).stream().toList();
        return new ImportPlan(
                named.with(named.settings().with(values)), summary, notes, "the data table " + name.strip(), views);
    }

    private Optional<String> viewOf(String name, Values values) {
        DataTables tables = DataTables.of(preset.ruleset());
        List<Values> entries = values.entries(tables.list());
        return Names.find(name, entries, ListParameter::nameOf)
                .map(entry -> tables.views(values).get(entries.indexOf(entry)));
    }
}
