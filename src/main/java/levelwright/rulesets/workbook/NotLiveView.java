package levelwright.rulesets.workbook;

import java.util.List;
import java.util.Set;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;

/** Lists the cells that do not follow the inputs, each with the reason. */
record NotLiveView(ChangedCells changes, Heading heading) implements View {
    private static final String ID = "cells-not-live";
    private static final List<Column> COLUMNS = List.of(
            text("why", "Why it is not live"),
            text("shows", "Shows"),
            text("saved", "Your file saved"),
            text("formula", "Formula"));

    static NotLiveView of(ChangedCells changes, Set<String> idsTaken) {
        String summary =
                "These cells do not follow the sliders. Each shows your file's saved value, and becomes unknown when you change a cell that it may use.";
        return new NotLiveView(changes, new Heading(Names.unused(ID, "-", idsTaken), "Cells not live", summary));
    }

    private static Column text(String id, String label) {
        return new Column(id, label, "", Format.TEXT);
    }

    @Override
    public Table table(Evaluator evaluator) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        Workbook workbook = live.loaded.workbook();
        List<Table.Row> rows = live.loaded.verification().notLive().entrySet().stream()
                .filter(each -> live.notLive(each.getKey()).isPresent())
                .map(each -> new Table.Row(workbook.name(each.getKey()), Cells.onDemand(COLUMNS.size(), column -> {
                    String text = switch (column) {
                        case 0 ->
                            Names.capitalised(
                                    Names.withQuotationMarks(each.getValue().reason()));
                        case 1 ->
                            live.calculation.value(each.getKey()) instanceof CellValue.Unknown
                                    ? "unknown"
                                    : "the saved value";
                        case 2 -> workbook.savedValue(each.getKey()).plain();
                        default -> ChangedCells.text(live.loaded.workbook().entry(each.getKey()));
                    };
                    return Cell.of(
                            text,
                            live.cell(each.getKey())
                                    .explanation()
                                    .then(Explanation.of(COLUMNS.get(column).label(), "", text)));
                })))
                .toList();
        return new Table(text("cell", "Cell"), COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        return new SheetCharts(live, live.loaded.start()).charts();
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, 0);
    }
}
