package levelwright.rulesets.workbook;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.calc.Verification;

/** One visible sheet. It finds its sheet by name, since a baseline may hold another version of the workbook. */
record SheetView(ChangedCells changes, Heading heading, boolean opensFirst, Position start) implements View {
    private static final Column ROW = new Column("row", "", "", Format.WHOLE);

    static SheetView of(ChangedCells changes, LoadedWorkbook loaded, int sheet) {
        String name = loaded.workbook().sheet(sheet).name();
        String rows = loaded.file().rows().on(sheet).summary();
        Verification found = loaded.verification();
        // Formulas that do not agree, or were not checked, have a notice of their own.
        String formulas = found.allAgree() ? found.summary() : Numbers.count(found.formulas(), "formula", "formulas");
        return new SheetView(
                changes,
                new Heading(name, name, formulas + "." + (rows.isEmpty() ? "" : " " + rows + ".")),
                sheet == loaded.outline().mainSheet(),
                loaded.looks().get(sheet).start);
    }

    @Override
    public Table table(Evaluator evaluator) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        int sheet = sheetIn(live);
        SheetLook look = new SheetLook(live.loaded.looks().get(sheet), live.calculation);
        CellArea spilled = live.calculation.spilledArea(sheet);
        List<String> rowKeys = look.rowKeys(spilled);
        List<Column> columns = look.columns(spilled);
        List<Table.Row> rows = IntStream.range(0, rowKeys.size())
                .mapToObj(row -> new Table.Row(
                        rowKeys.get(row),
                        Cells.onDemand(columns.size(), column -> live.cell(new CellAddress(sheet, row, column)))))
                .toList();
        return new Table(ROW, columns, rows, Shading.NONE, "", "", Optional.of(look));
    }

    @Override
    public Table counterpart(Evaluator other, Evaluator own) {
        return new Counterparts(changes, other.values(), own.values())
                .renumbered(other.table(this), sheetIn(LiveWorkbook.of(changes, other)));
    }

    private int sheetIn(LiveWorkbook live) {
        int sheet = live.loaded.workbook().sheetIndex(id());
        if (sheet < 0) {
            throw new BadInputException("the other preset has no sheet " + Names.quote(id())
                    + "; compare two presets of the same workbook");
        }
        return sheet;
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        return new SheetCharts(live, new CellAddress(sheetIn(live), selected.row(), selected.column())).charts();
    }

    @Override
    public boolean isSheet() {
        return true;
    }

    @Override
    public Position initialSelection(Table table) {
        return start;
    }

    @Override
    public long cost(Evaluator evaluator) {
        return LiveWorkbook.cost(changes, evaluator)
                + evaluator.table(this).rows().size();
    }
}
