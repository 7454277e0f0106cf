package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.calc.Calculation;

/** One of the ruleset's own views, with the columns that the designer has added to it. */
public record BuiltInView(View view, ProgramCache programs) implements ForwardingView {

    @Override
    public Table table(Evaluator evaluator) {
        return FormulaColumns.addedTo(evaluator.base().table(view), id(), evaluator, programs);
    }

    /** An added column is charted beside the view's first chart. */
    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Evaluator builtIn = evaluator.base();
        Position own = ownCell(selected, evaluator);
        if (own.equals(selected)) {
            return withDistribution(view.charts(builtIn, selected), evaluator, selected);
        }
        Chart column = new CustomCharts(id(), evaluator.table(this), "").column(selected.column());
        Stream<Chart> usual = Stream.concat(Stream.of(column), view.charts(builtIn, own).stream());
        return FormulaColumns.withRollChart(usual, this, selected, evaluator, programs);
    }

    /** A sheet's cell that rests on chance has its distribution beside the first chart. */
    private List<Chart> withDistribution(List<Chart> charts, Evaluator evaluator, Position selected) {
        View runs = view.isSheet() ? ManyRunsView.in(evaluator).orElse(null) : null;
        if (runs == null) {
            return charts;
        }
        Calculation now = evaluator.get(programs).base().orElseThrow().workbook();
        CellAddress cell = new CellAddress(now.workbook().sheetIndex(id()), selected.row(), selected.column());
        if (!now.graph().restsOnChance(now.workbook().indexOf(cell))) {
            return charts;
        }
        int row = evaluator.table(runs).row(now.workbook().name(cell));
        Stream<Chart> first =
                charts.stream().limit(1).filter(chart -> !chart.curves().isEmpty());
        return Stream.concat(first, runs.charts(evaluator, new Position(row, 0)).stream())
                .toList();
    }

    /** For a cell of an added column, the view's usual cell in that row. */
    private Position ownCell(Position cell, Evaluator evaluator) {
        Table own = evaluator.base().table(view);
        if (cell.column() < own.columns().size()) {
            return cell;
        }
        return new Position(
                cell.row(),
                own.rows().isEmpty() ? 0 : view.initialSelection(own).column());
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return view.entryAt(ownCell(cell, evaluator), evaluator.base());
    }

    @Override
    public long cost(Evaluator evaluator) {
        long own = view.cost(evaluator.base());
        if (CustomParameters.addedTo(id(), evaluator.values()).length == 0) {
            return own;
        }
        evaluator.table(this);
        return own + evaluator.get(programs).cost();
    }
}
