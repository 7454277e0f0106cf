package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.SimulationResult;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.WorkbookCells;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Workbook;
import levelwright.workbook.structure.Labels;

/** The mean and percentiles of each of a workbook's cells that rests on chance. A row's key is its cell's name. */
public record ManyRunsView(Heading heading, ProgramCache programs) implements View {
    private static final List<Column> COLUMNS = List.of(
            new Column("mean", "Mean", "", Format.AS_NEEDED),
            new Column("p10", "10th percentile", "", Format.AS_NEEDED),
            new Column("median", "Median", "", Format.AS_NEEDED),
            new Column("p90", "90th percentile", "", Format.AS_NEEDED));
    private static final double[] SHARES = {0.1, 0.5, 0.9};
    private static final int MEAN_COLOUR = 4;

    /** Its id gives way to the designer's own sheets and tables. */
    public static ManyRunsView beside(List<View> others, ProgramCache programs) {
        Set<String> taken = Names.foldAll(others.stream().map(View::id).toList());
        return new ManyRunsView(
                new Heading(
                        Names.unused("runs", "_", taken),
                        "Many runs",
                        "The cells that rest on chance, with the workbook computed many times. TRUE counts as 1, so its mean is its chance."),
                programs);
    }

    /** This view as an evaluator has it, if it does. */
    public static Optional<View> in(Evaluator evaluator) {
        return evaluator.views().stream()
                .filter(view -> view instanceof RefinedView refined && refined.view() instanceof ManyRunsView)
                .findFirst();
    }

    @Override
    public Table table(Evaluator evaluator) {
        WorkbookCells cells = workbook(evaluator);
        Workbook workbook = cells.calculation(evaluator).workbook();
        Computation computation = evaluator.get(programs).computation();
        List<Table.Row> rows = new ArrayList<>();
        for (CellAddress cell : computation.workbookRuns().cells()) {
            // A drag shows only a few rows, so the others are not sorted for their percentiles.
            Lazy<List<Cell>> row =
                    new Lazy<>(() -> row(computation.figures(cell, SHARES), cells.explanation(evaluator, cell)));
            String name = workbook.name(cell);
            rows.add(new Table.Row(
                    name,
                    Labels.withPlace(cells.label(evaluator, cell), name),
                    Cells.onDemand(COLUMNS.size(), column -> row.get().get(column))));
        }
        return new Table(new Column("cell", "Cell", "", Format.TEXT), COLUMNS, rows, Shading.NONE);
    }

    /** In another version of the workbook, the same cell may have another name. */
    @Override
    public Table counterpart(Evaluator other, Evaluator own) {
        Table table = other.has(id()) ? other.table(id()) : table(other);
        ChangeList cells = own.settings().ruleset().lists().stream()
                .filter(ChangeList.class::isInstance)
                .map(ChangeList.class::cast)
                .findFirst()
                .orElseThrow();
        ChangeList.Counterparts ownCells = cells.keys().counterparts(other.values(), own.values());
        List<Table.Row> rows = table.rows().stream()
                .map(row -> new Table.Row(
                        ownCells.of(row.key()).map(Address.Keyed::key).orElse(row.key() + " (gone)"),
                        row.label(),
                        row.cells()))
                .toList();
        return new Table(table.key(), COLUMNS, rows, Shading.NONE);
    }

    private static List<Cell> row(List<SimulationResult.Figure> figures, Explanation oneRun) {
        if (figures.size() == 1) {
            List<Cell> none = Collections.nCopies(SHARES.length, Cell.empty("", "Only numbers have percentiles."));
            return Lists.concat(List.of(cell("Over all the runs", figures.get(0), oneRun)), none);
        }
        return IntStream.range(0, COLUMNS.size())
                .mapToObj(column -> cell(COLUMNS.get(column).label(), figures.get(column + 1), oneRun))
                .toList();
    }

    private static Cell cell(String title, SimulationResult.Figure figure, Explanation oneRun) {
        return FormulaExplainer.cell(figure.outcome(), figure.estimate(), () -> {
            List<Step> shown = oneRun.steps();
            List<Step> steps = new ArrayList<>();
            steps.add(new Step(
                    "One run",
                    "as the sheet shows it",
                    shown.get(shown.size() - 1).outcome(),
                    Optional.of(oneRun)));
            figure.estimate().map(FormulaExplainer::margin).ifPresent(steps::add);
            steps.add(new Step(title, "of this cell in every run", FormulaExplainer.words(figure.outcome())));
            return steps;
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(id());
        Chart nothing = new Chart("", Chart.Axis.linear(""), Chart.Axis.linear(""), List.of());
        if (table.rows().isEmpty()) {
            return List.of(nothing);
        }
        Table.Row row = table.rows().get(selected.row());
        CellAddress cell = workbook(evaluator)
                .calculation(evaluator)
                .workbook()
                .area(row.key())
                .first();
        List<SimulationResult.Figure> figures =
                evaluator.get(programs).computation().figures(cell);
        if (!(figures.get(0).outcome() instanceof Outcome.Rolled rolled)) {
            return List.of(nothing);
        }
        Chart chart = RollChart.of(row.label() + " in many runs", rolled);
        if (rolled.mean().isEmpty()) {
            return List.of(chart);
        }
        double mean = rolled.mean().getAsDouble();
        Estimate estimate = figures.get(1).estimate().orElseThrow();
        String name = "Mean: " + Format.AS_NEEDED.show(mean) + " " + Format.AS_NEEDED.showMargin(estimate.margin());
        return List.of(chart.plus(
                List.of(RollChart.line(name, mean, chart.curves().get(0).points(), MEAN_COLOUR))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, 0);
    }

    @Override
    public long cost(Evaluator evaluator) {
        return evaluator.get(programs).cost();
    }

    private static WorkbookCells workbook(Evaluator evaluator) {
        return evaluator
                .base()
                .settings()
                .ruleset()
                .capability(WorkbookCells.class)
                .orElseThrow();
    }
}
