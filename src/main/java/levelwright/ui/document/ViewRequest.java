package levelwright.ui.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.checks.SlowCheck;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.reports.SummaryTable;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.task.BackgroundComputationRunner;

/**
 * How a document was being looked at, at one moment. It is made on the window's thread, and computed on another.
 *
 * @param version tells whether anything has changed since
 * @param comparison the presets side by side, while they are in sight
 * @param changes present if the grid shows changes in place of values
 * @param lastChecks the results on screen, which slow checks keep until a drag ends
 * @param checksAreKnown whether those results still hold, as they do when only the selection has moved
 */
public record ViewRequest(
        int version,
        Preset preset,
        Evaluator evaluator,
        List<BackgroundComputationRunner> runners,
        View view,
        CellCursor cursor,
        Optional<ComparedPreset> baseline,
        Optional<Comparison> comparison,
        boolean showsSummary,
        Optional<Changes> changes,
        boolean dragging,
        List<CheckResult> lastChecks,
        boolean checksAreKnown) {
    record Changes(ChangeMode mode, Evaluator from) {}

    public ViewResult compute(ProgressMonitor monitor) {
        Table table = evaluator.finishedTable(view.id(), monitor);
        // Another preset's tables can be cancelled only through its own evaluator.
        Stream.concat(
                        baseline.stream(),
                        comparison.stream()
                                .flatMap(all -> all.presets().stream().skip(1)))
                .map(ComparedPreset::evaluator)
                .filter(other ->
                        other.settings().ruleset().id().equals(preset.ruleset().id()) && other.has(view.id()))
                .forEach(other -> other.withDisplaySettingsOf(evaluator).finishedTable(view.id(), monitor));
        return evaluator.runCancellable(monitor, () -> result(table));
    }

    private ViewResult result(Table table) {
        Table shown =
                changes.map(it -> it.mode().between(it.from(), evaluator, view)).orElse(table);
        List<CheckResult> checks = checksAreKnown
                ? lastChecks
                : preset.checks().stream()
                        .map(check -> resultOf(check, evaluator))
                        .toList();
        return new ViewResult(
                this,
                table,
                shown,
                cursor.placeIn(shown, view, table),
                charts(cursor.placeIn(table, view, table).orElse(new Position(0, 0)), checks),
                evaluator.headlines(),
                baseline.map(other -> other.headlinesBeside(evaluator)).orElse(List.of()),
                checks,
                comparison.flatMap(this::figures));
    }

    /** The view's charts with the baseline's curves, or those of all the presets side by side. */
    private List<Chart> charts(Position selected, List<CheckResult> checks) {
        if (comparison.isEmpty()) {
            List<Chart> charts =
                    ViewCharts.of(evaluator, view, selected, baseline.stream().toList(), preset.overlays());
            return CheckBands.over(charts, checks, evaluator);
        }
        return comparison.get().isOfOneRuleset()
                ? comparison.get().charts(view, selected)
                : List.of(new PacingComparison(comparison.get().presets()).chart());
    }

    private Optional<Table> figures(Comparison compared) {
        if (!compared.isOfOneRuleset()) {
            return Optional.of(SummaryTable.withPacing(compared, this::resultOf));
        }
        return showsSummary ? Optional.of(SummaryTable.of(compared, this::resultOf)) : Optional.empty();
    }

    /** A check that needs a simulation, or has many cases, waits for its computation in the background. */
    private CheckResult resultOf(Check check, Evaluator tested) {
        boolean slow = CheckResult.isSlow(check, tested);
        if (!slow && !CheckResult.needsSimulation(check, tested)) {
            return CheckResult.of(check, tested);
        }
        if (dragging && tested.equals(evaluator)) {
            return lastChecks.stream()
                    .filter(last -> last.check().equals(check))
                    .findFirst()
                    .orElse(CheckResult.waiting(check));
        }
        CheckResult result =
                slow ? tested.computation(new SlowCheck(check, preset.ruleset())) : CheckResult.of(check, tested);
        return runners.stream().anyMatch(runner -> runner.progress().isPresent())
                        && result.status() != CheckResult.Status.BROKEN
                ? CheckResult.waiting(check)
                : result;
    }
}
