package levelwright.cli.options;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Overlay;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Column;
import levelwright.table.Position;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;

/** The part of {@code import} that takes one of a file's sheets: as a list, as an overlay or as a data table. */
record SheetImport(CommandContext context, List<Sheet> sheets) {
    private static final String ALL_ROWS = "[*,";

    Preset asList(List<Preset> starts, @Nullable String listId, boolean append) {
        List<ListParameter> all = starts.stream()
                .flatMap(start -> start.ruleset().lists().stream())
                .toList();
        List<ListParameter> lists =
                listId == null ? all : List.of(Names.require("list", listId, all, ListParameter::id));
        List<ColumnMapping> mappings = new ArrayList<>();
        for (ListParameter list : lists) {
            sheets.forEach(sheet ->
                    mappings.add(ColumnMapping.of(sheet, owner(starts, list).ruleset(), list)));
        }
        ColumnMapping mapping = Collections.max(mappings, ColumnMapping.byFit());
        if (mapping.header() < 0) {
            throw new BadInputException("no row names the columns; add a header such as "
                    + Names.quote(
                            mapping.list().fields().stream().map(Scalar::id).collect(joining(","))));
        }
        Preset start = owner(starts, mapping.list());
        ListImport rows = ListImport.of(mapping);
        Preset filled = start.with(rows.into(start.settings(), append));
        warnOfOthers(mapping.sheet());
        rows.notes().forEach(context::warn);
        return filled;
    }

    private static Preset owner(List<Preset> starts, ListParameter list) {
        return starts.stream()
                .filter(start -> start.ruleset().lists().contains(list))
                .findFirst()
                .orElseThrow();
    }

    Preset asOverlay(Preset start, String cells, @Nullable String valuesHeader) {
        int open = cells.indexOf(ALL_ROWS);
        if (open < 0 || !cells.endsWith("]")) {
            throw new BadInputException(
                    Names.quote(cells) + " is not a column; write VIEW[*,COLUMN], as in `pacing[*,total_hours]`");
        }
        Evaluator evaluator = new Evaluator(start.settings());
        View view = evaluator.view(cells.substring(0, open));
        Table table = evaluator.table(view).requireValid();
        int index = table.column(cells.substring(open + ALL_ROWS.length(), cells.length() - 1));
        Column column = table.columns().get(index);
        Overlay.Target target = new Overlay.Target(view.id(), column.id());
        if (!ViewCharts.targets(evaluator, view, new Position(0, index)).contains(target)) {
            throw new BadInputException(
                    "no chart plots " + Names.quote(cells) + "; choose a column that is drawn as a curve");
        }
        Sheet sheet = first();
        OverlayImport guess = OverlayImport.guess(sheet, table.key(), column);
        List<String> headings =
                IntStream.range(0, sheet.width()).mapToObj(guess::heading).toList();
        OverlayImport chosen = valuesHeader == null
                ? guess
                : guess.with(
                        guess.keys(),
                        headings.indexOf(Names.<String>require("column", valuesHeader, headings, Function.identity())));
        if (valuesHeader == null && sheet.width() > 2) {
            context.warn(Names.quote(chosen.heading(chosen.values()))
                    + " was taken as the figures; `--values` chooses another column");
        }
        return start.with(chosen.overlay(target));
    }

    Preset asData(List<Preset> starts, String name) {
        for (Preset start : starts) {
            for (ListParameter list : start.ruleset().lists()) {
                for (Scalar field : list.fields()) {
                    if (field instanceof DataTableParameter table) {
                        return withData(start, list, table, name.strip());
                    }
                }
            }
        }
        throw new BadInputException("this preset has no data tables; give `--into` a preset of your own formulas");
    }

    private Preset withData(Preset start, ListParameter list, DataTableParameter table, String name) {
        DataTableImport read = DataTableImport.of(first(), table);
        read.notes().forEach(context::warn);
        List<Values> entries = new ArrayList<>(start.settings().values().entries(list));
        Names.<Values>find(name, entries, ListParameter::nameOf)
                .ifPresentOrElse(
                        old -> entries.set(entries.indexOf(old), old.with(table, read.dataTable())),
                        () -> entries.add(
                                list.blank(1).with(ListParameter.NAME, name).with(table, read.dataTable())));
        return start.with(start.settings().with(list, new Value.Entries(entries)));
    }

    private Sheet first() {
        warnOfOthers(sheets.get(0));
        return sheets.get(0);
    }

    private void warnOfOthers(Sheet sheet) {
        if (sheets.size() > 1) {
            context.warn("only the sheet " + Names.quote(sheet.name()) + " was read; `--sheet` chooses another");
        }
    }
}
