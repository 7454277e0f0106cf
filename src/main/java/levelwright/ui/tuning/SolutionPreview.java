package levelwright.ui.tuning;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.ViewCharts;
import levelwright.analysis.solve.Solution;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.Overlay;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Step;
import levelwright.table.Table;

/**
 * All that is shown of a solution. It is made off the window's thread, since it may need a simulation.
 *
 * @param figures the headline figures that change or were aimed at, each as its label and "before → after"
 * @param tips the advice that the solution brings about
 */
record SolutionPreview(Solution solution, Chart chart, List<Step> figures, List<Diagnostic> tips) {
    /** So many targets are listed. */
    static final int MAX_TARGETS = 8;

    private static final int TARGET_COLOUR = 3;

    /** {@code selected} is the cell that the solve began from, if any. */
    static SolutionPreview of(Solution solution, Optional<CellReference> selected) {
        Evaluator after = solution.after();
        CellReference cell = solution.outcomes().stream()
                .findFirst()
                .map(outcome -> outcome.target().cell())
                .or(() -> selected)
                .orElseGet(() -> solution.checkResults().get(0).cell().orElseThrow());
        View view = after.view(cell.view());
        Table table = after.table(view);
        Overlay.Target column = new Overlay.Target(cell.view(), cell.column());
        List<Chart> charts = ViewCharts.of(
                after, view, table.nearest(cell), List.of(new ComparedPreset("Before", solution.before())), List.of());
        Chart chart = charts.stream()
                .filter(each -> each.curves().stream()
                        .filter(curve -> curve.role() == Curve.Role.CURRENT)
                        .flatMap(curve -> curve.points().stream())
                        .anyMatch(point -> point.cell().equals(Optional.of(cell))))
                .findFirst()
                .orElse(charts.get(0));
        List<Overlay.Point> wanted = solution.outcomes().stream()
                .map(Solution.Outcome::target)
                .filter(target -> table.key().format() != Format.TEXT
                        && table.sheet().isEmpty()
                        && new Overlay.Target(
                                        target.cell().view(), target.cell().column())
                                .equals(column))
                .map(target -> new Overlay.Point(
                        Rational.of(new BigDecimal(target.cell().row())),
                        Rational.of(BigDecimal.valueOf(target.value()))))
                .toList();
        chart = wanted.isEmpty() ? chart : new Overlay("Target", column, wanted).over(chart, TARGET_COLOUR);
        List<Headline> was = solution.before().headlines();
        // A bound on the selected cell is no target, but what becomes of that cell is still the point.
        Stream<Step> chosen = selected.stream()
                .filter(at -> solution.outcomes().isEmpty()
                        && was.stream().noneMatch(headline -> headline.cell().equals(at)))
                .map(at -> new Step(
                        table.title(table.nearest(at)), "", shown(solution.before(), at) + " → " + shown(after, at)));
        List<Step> figures = after.headlines().stream()
                .filter(now -> solution.outcomes().stream()
                        .limit(MAX_TARGETS)
                        .noneMatch(outcome -> outcome.target()
                                .largestOf()
                                .map(now.cells()::equals)
                                .orElse(outcome.target().cell().equals(now.cell()))))
                .flatMap(now -> Names.find(now.label(), was, Headline::label)
                        .filter(old -> old.measuresSameAs(now)
                                && (!old.show().equals(now.show())
                                        || selected.equals(Optional.of(old.cell()))
                                        || solution.checkResults().stream()
                                                .anyMatch(result ->
                                                        result.check().title().equals(now.label()))))
                        .map(old -> new Step(now.label(), "", old.show() + " → " + now.show()))
                        .stream())
                .toList();
        Ruleset ruleset = after.settings().ruleset();
        List<String> known =
                ruleset.advice(solution.before()).stream().map(Diagnostic::id).toList();
        return new SolutionPreview(
                solution,
                CheckBands.over(List.of(chart), solution.checkResults(), after).get(0),
                Stream.concat(chosen, figures.stream()).toList(),
                ruleset.advice(after).stream()
                        .filter(advice -> !known.contains(advice.id()))
                        .toList());
    }

    private static String shown(Evaluator evaluator, CellReference cell) {
        Table table = evaluator.table(cell.view());
        return table.find(cell)
                .map(found -> found.content().show(table.columnOf(cell).format()))
                .orElse("gone");
    }
}
