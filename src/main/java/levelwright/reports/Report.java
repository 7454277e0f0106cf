package levelwright.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.core.Lists;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Preset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Table;

/** What a report holds, whether it is written as a page or as a workbook. The first of the others is the baseline. */
public record Report(Preset preset, ComparedPreset compared, List<ComparedPreset> others) {
    /** One table, with the words and charts that go with it. */
    public record Part(String id, String title, String summary, Table table, Supplier<List<Chart>> charts) {
        public static Part plain(String id, String title, Table table) {
            return new Part(id, title, "", table, List::of);
        }
    }

    public static Report of(Preset preset, List<Preset> others, ProgressMonitor monitor) {
        return new Report(
                preset,
                ComparedPreset.of(preset, monitor),
                others.stream().map(other -> ComparedPreset.of(other, monitor)).toList());
    }

    /** Every view; with a baseline, each is followed by its difference. */
    public List<Part> views() {
        Evaluator evaluator = compared.evaluator();
        List<ComparedPreset> alike = others.stream()
                .filter(other -> other.ruleset().id().equals(preset.ruleset().id()))
                .toList();
        List<Part> parts = new ArrayList<>();
        for (View view : preset.settings().views()) {
            Table table = evaluator.table(view);
            parts.add(new Part(
                    view.id(),
                    view.heading().title(),
                    (table.subject().isEmpty() ? "" : table.subject() + ". ")
                            + view.heading().summary(),
                    table,
                    () -> {
                        evaluator.checkCancelled();
                        return CheckBands.of(
                                ViewCharts.of(
                                        evaluator, view, ViewCharts.start(evaluator, view), alike, preset.overlays()),
                                preset.checks(),
                                evaluator);
                    }));
            alike.stream()
                    .findFirst()
                    .ifPresent(other -> parts.add(new Part(
                            view.id() + " change",
                            view.heading().title() + ": the change",
                            compared.name() + " minus " + other.name() + ".",
                            ChangeMode.DIFFERENCE.between(other.evaluator(), evaluator, view),
                            List::of)));
        }
        return parts;
    }

    /** The others, and then the preset itself. */
    Optional<Comparison> comparison() {
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(new Comparison(Lists.concat(others, List.of(compared))));
    }

    /** What a reader wants first: the presets side by side, and each one's checks. */
    List<Part> overview() {
        List<Part> parts = new ArrayList<>();
        comparison().ifPresent(all -> {
            parts.add(new Part(
                    "side by side",
                    "Side by side",
                    "Each preset's figures, and how it fares in the checks of all of them.",
                    SummaryTable.of(all, CheckResult::of),
                    List::of));
            if (!all.isOfOneRuleset()) {
                PacingComparison pacing = new PacingComparison(all.presets());
                parts.add(new Part(
                        "pacing side by side",
                        "Pacing side by side",
                        "The rules differ, so these are the hours to each share of the levels.",
                        pacing.table(),
                        () -> List.of(pacing.chart())));
            }
        });
        for (ComparedPreset each : Lists.concat(List.of(compared), others)) {
            if (!each.checks().isEmpty()) {
                parts.add(Part.plain(
                        "checks " + each.name(),
                        "Checks of " + each.name(),
                        SummaryTable.of(CheckResult.of(each.checks(), each.evaluator()))));
            }
        }
        return parts;
    }

    public List<Diagnostic> notices() {
        return preset.ruleset().notices(compared.evaluator(), preset.settings().views());
    }

    /** The settings, and then each list. */
    List<Part> settings() {
        return new SettingsTables(preset.settings()).parts();
    }
}
