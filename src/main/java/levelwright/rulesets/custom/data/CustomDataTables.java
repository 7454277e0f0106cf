package levelwright.rulesets.custom.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Data tables, as entries of the list {@code data}. */
public record CustomDataTables(ProgramCache programs, ListParameter list) implements DataTables {
    @Override
    public List<String> views(Values values) {
        return DataView.all(values, programs).stream().map(View::id).toList();
    }

    @Override
    public Optional<Address.Field> find(Values values, String view) {
        List<String> views = views(values);
        return Names.<String>find(view, views, Function.identity())
                .map(id -> new Address.Field(list, views.indexOf(id), CustomParameters.NUMBERS));
    }

    @Override
    public Values put(Values values, String name, Value.DataTable table, Source source) {
        if (CustomParameters.find(name, list, values).isEmpty()) {
            return put(values.appended(list, CustomParameters.named(list, name.strip())), name, table, source);
        }
        Values entry = CustomParameters.find(name, list, values).orElseThrow();
        Values filled = holding(entry, table, source).with(CustomParameters.REPLACE_COLUMNS, new Value.Flag(true));
        return values.changed(list, each -> each.equals(entry) ? filled : each);
    }

    @Override
    public Values update(Values values, String view, Value.DataTable table, Source source) {
        Values entry = values.entries(list).get(find(values, view).orElseThrow().index());
        return values.changed(list, each -> each.equals(entry) ? holding(entry, table, source) : each);
    }

    private static Values holding(Values entry, Value.DataTable table, Source source) {
        return entry.with(CustomParameters.NUMBERS, table)
                .with(CustomParameters.SOURCE_FILE, source.file())
                .with(CustomParameters.SOURCE_PART, source.part())
                .with(CustomParameters.SOURCE_CELLS, source.cells())
                .with(CustomParameters.SOURCE_TRANSPOSED, new Value.Flag(source.transposed()))
                .with(CustomParameters.SOURCE_ENCODING, source.encoding())
                .with(CustomParameters.IMPORTED, source.imported())
                .with(CustomParameters.WRITTEN, source.written());
    }

    @Override
    public Source source(Values values, String view) {
        return find(values, view)
                .map(field -> values.entries(list).get(field.index()))
                .map(entry -> new Source(
                        entry.text(CustomParameters.SOURCE_FILE),
                        entry.text(CustomParameters.SOURCE_PART),
                        entry.text(CustomParameters.SOURCE_CELLS),
                        entry.isOn(CustomParameters.SOURCE_TRANSPOSED),
                        entry.text(CustomParameters.SOURCE_ENCODING),
                        entry.dataTable(CustomParameters.IMPORTED),
                        entry.dataTable(CustomParameters.WRITTEN)))
                .orElse(Source.NONE);
    }

    @Override
    public Table forFile(Evaluator evaluator, String view) {
        Table table = evaluator.table(view).requireValid();
        boolean own = CustomParameters.table(view, evaluator.values()).isPresent();
        Map<String, Column> headers = new LinkedHashMap<>();
        Map<String, Integer> sources = new LinkedHashMap<>();
        Set<String> replaced = new HashSet<>();
        for (int index = 0; index < table.columns().size(); index++) {
            Column column = table.columns().get(index);
            String target = CustomParameters.find(column.id(), CustomParameters.FORMULAS, evaluator.values())
                    .filter(formula -> own || column.added())
                    .map(formula -> formula.text(CustomParameters.WRITES_TO).strip())
                    .orElse("");
            // One of the designer's tables shows a data table's column as monster.hp.
            String id =
                    !target.isEmpty() ? target : own ? column.id().replaceFirst("^\\w+\\.(?=\\D)", "") : column.id();
            String key = Names.fold(id);
            if (!target.isEmpty() && !replaced.add(key)) {
                throw new BadInputException("two formulas are written to " + Names.quote(target)
                        + "; under Label and format, clear `Column in your file` for one of them");
            }
            if (target.isEmpty() && headers.containsKey(key)) {
                if (replaced.contains(key)) {
                    continue;
                }
                id = column.id();
                key = Names.fold(id);
            }
            headers.put(key, new Column(id, id, "", column.format(), column.added()));
            sources.put(key, index);
        }
        List<Integer> from = List.copyOf(sources.values());
        Value.DataTable data = data(evaluator.values(), view);
        List<Table.Row> rows = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            int index = rows.size();
            rows.add(new Table.Row(row.key(), row.label(), Cells.onDemand(from.size(), column -> {
                Cell cell = row.cells().get(from.get(column));
                // The data's own columns come first, so one that is replaced has the same place in both tables.
                boolean absent = column < data.columns().size()
                        && data.cell(index, column).equals(Value.DataTable.ABSENT);
                return absent && cell.content().equals(row.cells().get(column).content())
                        ? Cell.empty("", "The field stays absent, since this is its default.")
                        : cell;
            })));
        }
        return new Table(table.key(), List.copyOf(headers.values()), rows, Shading.NONE);
    }

    @Override
    public Values withFormulaFor(Evaluator evaluator, CellReference cell) {
        Table table = evaluator.table(cell.view());
        return new ColumnFormulas(view(evaluator, cell), table, evaluator.values())
                .startingAs(table.column(cell.column()));
    }

    @Override
    public Values withTrendFormula(Evaluator evaluator, CellReference cell) {
        return new ColumnFormulas(view(evaluator, cell), evaluator.table(cell.view()), evaluator.values())
                .followingTrend(scatter(evaluator, cell)
                        .orElseThrow(() -> new BadInputException("a trend needs two columns of numbers")));
    }

    @Override
    public Optional<Column> against(Evaluator evaluator, CellReference cell) {
        return scatter(evaluator, cell).map(scatter -> scatter.table().columns().get(scatter.across()));
    }

    @Override
    public Values plottedAgainst(Values values, String view, String column) {
        return new Address.Field(list, find(values, view).orElseThrow().index(), CustomParameters.AGAINST)
                .write(values, new Value.Text(column));
    }

    private Optional<Scatter> scatter(Evaluator evaluator, CellReference cell) {
        return view(evaluator, cell)
                .scatter(evaluator, evaluator.table(cell.view()).column(cell.column()));
    }

    private DataView view(Evaluator evaluator, CellReference cell) {
        return Names.<DataView>require("data table", cell.view(), DataView.all(evaluator.values(), programs), View::id);
    }
}
