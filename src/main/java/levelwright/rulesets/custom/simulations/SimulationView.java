package levelwright.rulesets.custom.simulations;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.binding.Axis;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.SimulationResult;
import levelwright.formula.value.Outcome;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.views.CustomTableView;
import levelwright.rulesets.custom.views.FormulaExplainer;
import levelwright.rulesets.custom.views.PresetFormulas;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.rulesets.custom.views.RollChart;
import levelwright.rulesets.custom.views.SimulationSteps;
import levelwright.simulation.BandCurves;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The mean and percentiles of each value of a simulation that needs no outside axis: at its end, or else at the end of each stage. */
public record SimulationView(Heading heading, ProgramCache programs, boolean opensFirst) implements View {
    private static final List<String> FIGURES = List.of("mean", "10th percentile", "median", "90th percentile");
    private static final List<String> CAPTIONS = List.of("mean", "10%", "median", "90%");
    private static final double[] SHARES = {0.1, 0.5, 0.9};
    private static final Column VALUE = new Column("value", "At the end", "", Format.TEXT);

    public static List<View> all(Values values, ProgramCache programs) {
        List<Values> simulations = values.entries(SimulationParameters.LIST);
        String summary = "Eight runs in ten end between the 10% and the 90% figure.";
        return programs.outline(values).standingAlone().stream()
                .map(simulations::get)
                .<View>map(entry -> new SimulationView(
                        new Heading(ListParameter.nameOf(entry), SimulationParameters.LIST.title(entry), summary),
                        programs,
                        !entry.text(SimulationParameters.STAGES).isBlank()))
                .toList();
    }

    /** Empty in a baseline that has no such simulation. */
    private OptionalInt index(Evaluator evaluator) {
        return CustomParameters.indexOf(id(), SimulationParameters.LIST, evaluator.values());
    }

    @Override
    public Table table(Evaluator evaluator) {
        List<Column> figures = IntStream.range(0, FIGURES.size())
                .mapToObj(i -> new Column(
                        i == 0 ? "mean" : SimulationParameters.PERCENTILES.get(i - 1),
                        Names.capitalised(CAPTIONS.get(i)),
                        "",
                        Format.AS_NEEDED))
                .toList();
        if (index(evaluator).isEmpty()) {
            return new Table(VALUE, figures, List.of(), Shading.NONE);
        }
        int index = index(evaluator).getAsInt();
        PresetFormulas formulas = evaluator.get(programs);
        ComputedTable stages = formulas.computation().stagesOf(index);
        String mistake = formulas.mistakeIn(stages).orElseGet(() -> failure(formulas, index));
        if (!mistake.isEmpty()) {
            Table.Row only =
                    new Table.Row("turns", Collections.nCopies(figures.size(), FormulaExplainer.blocked(mistake)));
            return new Table(VALUE, figures, List.of(only), Shading.NONE, "", mistake);
        }
        List<String> names =
                formulas.program().source().simulations().get(index).results();
        if (!hasStages(formulas, index)) {
            List<Table.Row> rows = IntStream.range(0, names.size())
                    .mapToObj(value -> new Table.Row(
                            names.get(value),
                            Names.asLabel(names.get(value)),
                            cells(formulas.computation().result(index, 0, value))))
                    .toList();
            return new Table(VALUE, figures, rows, Shading.NONE);
        }
        return byStage(stages.rows().orElseThrow(), names.subList(0, Math.max(1, names.size() - 1)), (stage, value) -> {
            evaluator.checkCancelled();
            return cells(formulas.computation().result(index, stage, value));
        });
    }

    private static boolean hasStages(PresetFormulas formulas, int index) {
        return !formulas.program().source().simulations().get(index).stages().isBlank();
    }

    /** What stops its runs, or empty text. */
    private String failure(PresetFormulas formulas, int index) {
        int turns =
                formulas.program().source().simulations().get(index).values().size();
        return formulas.computation().result(index, 0, turns).figures().get(0).outcome() instanceof Outcome.Fault fault
                ? "simulation " + Names.quote(id()) + " runs into " + fault.cause()
                : "";
    }

    private static Table byStage(Axis axis, List<String> names, BiFunction<Integer, Integer, List<Cell>> cells) {
        Table.checkSize(axis.size(), names.size() * FIGURES.size());
        List<Column> columns = new ArrayList<>();
        for (String name : names) {
            for (int i = 0; i < FIGURES.size(); i++) {
                String id = i == 0 ? name : name + "_" + SimulationParameters.PERCENTILES.get(i - 1);
                columns.add(new Column(id, Names.asLabel(name), CAPTIONS.get(i), Format.AS_NEEDED));
            }
        }
        List<Table.Row> rows = IntStream.range(0, axis.size())
                .mapToObj(stage -> new Table.Row(
                        axis.key(stage),
                        IntStream.range(0, names.size())
                                .boxed()
                                .flatMap(value -> cells.apply(stage, value).stream())
                                .toList()))
                .toList();
        return new Table(
                new Column(axis.name(), Names.asLabel(axis.name()), "", axis.isNumbered() ? Format.EXACT : Format.TEXT),
                columns,
                rows,
                Shading.NONE);
    }

    private static List<Cell> cells(SimulationResult result) {
        List<SimulationResult.Figure> found = result.figures(SHARES);
        if (found.get(0).outcome() instanceof Outcome.Rolled words
                && words.mean().isEmpty()) {
            List<Cell> none = Collections.nCopies(SHARES.length, Cell.empty("", "Text has no percentiles."));
            return Lists.concat(List.of(cell(result, "likeliest outcome", found.get(0))), none);
        }
        return IntStream.range(0, FIGURES.size())
                .mapToObj(i -> cell(result, FIGURES.get(i), found.get(i + 1)))
                .toList();
    }

    private static Cell cell(SimulationResult result, String kind, SimulationResult.Figure figure) {
        Step last = new Step(result.name(), "its " + kind, FormulaExplainer.words(figure.outcome()));
        List<Step> margin =
                figure.estimate().map(FormulaExplainer::margin).stream().toList();
        return FormulaExplainer.cell(
                figure.outcome(),
                figure.estimate(),
                () -> Lists.concat(new SimulationSteps(result).steps(), margin, List.of(last)));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(id());
        if (table.rows().isEmpty() || !table.error().isEmpty()) {
            return List.of();
        }
        int index = index(evaluator).orElseThrow();
        PresetFormulas formulas = evaluator.get(programs);
        boolean staged = hasStages(formulas, index);
        int value = staged ? selected.column() / FIGURES.size() : selected.row();
        SimulationResult result = formulas.computation().result(index, staged ? selected.row() : 0, value);
        String label = Names.asLabel(result.valueName());
        List<Chart> charts = new ArrayList<>(staged ? List.of(band(table, label, value * FIGURES.size())) : List.of());
        if (result.figures().get(0).outcome() instanceof Outcome.Rolled rolled) {
            charts.add(RollChart.of(
                    label + (staged ? " after " + CustomTableView.rowTitle(table, selected.row()) : " at the end"),
                    rolled));
        }
        return charts;
    }

    private Chart band(Table table, String label, int firstColumn) {
        String value = table.columns().get(firstColumn).id();
        List<Curve> curves = List.of(
                BandCurves.median(table, id(), value + "_median"),
                BandCurves.area(table, id(), value),
                Curve.ofColumn("Mean", 1, table, id(), value).asReference());
        Chart.Axis x = table.key().format() == Format.TEXT
                ? Chart.Axis.named(
                        table.key().label(),
                        table.rows().stream().map(Table.Row::label).toList())
                : table.rows().stream().allMatch(row -> !row.key().contains("."))
                        ? Chart.Axis.whole(table.key().label())
                        : Chart.Axis.linear(table.key().label());
        return new Chart(label, x, Chart.Axis.linear(label), curves);
    }

    /** The mean turns, or else the median of the last value after the last stage. */
    @Override
    public Position initialSelection(Table table) {
        return new Position(
                Math.max(0, table.rows().size() - 1),
                table.columns().size() - (table.columns().size() > FIGURES.size() ? 2 : FIGURES.size()));
    }

    @Override
    public long cost(Evaluator evaluator) {
        return View.super.cost(evaluator) + evaluator.get(programs).cost();
    }
}
