package levelwright.reports;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.PacingComparison;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Candidates side by side, a column each: their headline figures, and how each fares in the checks that any of them has. */
public final class SummaryTable {
    private static final Mark FAILS = new Mark("fails, or cannot be tested", Mark.Shape.OUTLINE);

    private SummaryTable() {}

    /** The window's {@code judge} leaves slow checks waiting. */
    public static Table of(Comparison comparison, BiFunction<Check, Evaluator, CheckResult> judge) {
        List<ComparedPreset> presets = comparison.presets();
        List<Table.Row> rows = new ArrayList<>();
        if (comparison.isOfOneRuleset()) {
            Table figures = comparison.headlines();
            for (Headline figure : presets.get(0).evaluator().headlines()) {
                int column = figures.column(figure.label());
                rows.add(new Table.Row(
                        figure.title(),
                        IntStream.range(0, presets.size())
                                .mapToObj(preset -> Cell.of(figures.show(preset, column), List::of))
                                .toList()));
            }
        }
        Set<Check> seen = new HashSet<>();
        for (ComparedPreset owner : presets) {
            for (Check check : owner.checks()) {
                if (!seen.contains(anywhere(check))) {
                    rows.add(new Table.Row(
                            check.title(),
                            presets.stream()
                                    .map(preset -> checkFor(preset, check, owner)
                                            .map(own -> verdict(judge.apply(own, preset.evaluator())))
                                            .orElse(Cell.empty("", "This preset has no such check.")))
                                    .toList()));
                }
            }
            owner.checks().forEach(check -> seen.add(anywhere(check)));
        }
        return new Table(
                new Column("figure", "Figure or check", "", Format.TEXT),
                presets.stream()
                        .map(preset -> new Column(preset.name(), preset.name(), "", Format.TEXT))
                        .toList(),
                rows,
                Shading.NONE);
    }

    /** For presets of different rulesets, whose one common figure is their hours. Those follow the checks. */
    public static Table withPacing(Comparison comparison, BiFunction<Check, Evaluator, CheckResult> judge) {
        Table checks = of(comparison, judge);
        Table pacing = new PacingComparison(comparison.presets()).table();
        List<Table.Row> rows = new ArrayList<>(checks.rows());
        for (Table.Row share : pacing.rows()) {
            rows.add(new Table.Row(
                    "Hours to " + share.key() + "% of the levels",
                    share.cells().stream()
                            .map(hours -> Cell.of(hours.content().show(Format.HOURS), List::of))
                            .toList()));
        }
        return new Table(checks.key(), checks.columns(), rows, Shading.NONE);
    }

    /** One preset's checks, the failing ones first. */
    static Table of(List<CheckResult> results) {
        return new Table(
                new Column("check", "Check", "", Format.TEXT),
                List.of(new Column("result", "Result", "", Format.TEXT), new Column("finding", "Why", "", Format.TEXT)),
                results.stream()
                        .sorted(Comparator.comparing(result -> !result.needsAttention()))
                        .map(result -> new Table.Row(
                                result.check().title(), List.of(verdict(result), Cell.of(result.finding(), List::of))))
                        .toList(),
                Shading.NONE);
    }

    /** The preset's own form of the check, or else the owner's, if its cells mean the same in both. */
    private static Optional<Check> checkFor(ComparedPreset preset, Check check, ComparedPreset owner) {
        if (preset.checks().contains(check)) {
            return Optional.of(check);
        }
        boolean alike = preset.ruleset().id().equals(owner.ruleset().id())
                && !DifferenceFinder.holdOtherFiles(
                        List.of(preset.evaluator().settings(), owner.evaluator().settings()));
        return preset.checks().stream()
                .filter(own -> anywhere(own).equals(anywhere(check)))
                .findFirst()
                .or(() -> Optional.of(check).filter(borrowed -> alike));
    }

    /** Its name and its rule. In another version of a workbook, the same check has other cells. */
    private static Check anywhere(Check check) {
        return check.renamed(check.title(), check.forEach());
    }

    private static Cell verdict(CheckResult result) {
        String word = switch (result.status()) {
            case PASSES -> "Passes";
            case FAILS -> "Fails";
            case BROKEN -> "Cannot be tested";
            case WAITING -> "Testing…";
        };
        return Cell.of(word, Explanation.of(word, result.finding(), word)).markedIf(result.needsAttention(), FAILS);
    }
}
