package levelwright.analysis.solve;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Value;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Target;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** The best settings that were found, with what they do to each target and check. */
public final class Solution {
    /** How much was tried. Only a search of every legal value shows that something cannot be done. */
    enum Coverage {
        SAMPLED,
        WHOLE_SLIDERS,
        EVERY_LEGAL_VALUE
    }

    /** One target, before and after. */
    public record Outcome(
            Target target,
            String title,
            Format format,
            Content before,
            Content after,
            OptionalDouble miss,
            boolean met) {
        /** "0.4% off", or nothing where it is exact. */
        public String distance() {
            if (miss.isEmpty()) {
                return "no value";
            }
            if (miss.getAsDouble() == 0) {
                return "exact";
            }
            // A percentage of a percentage would be misread, so those are given in points.
            String size = (format == Format.CHANCE || format == Format.PERCENT) && after instanceof Content.Quantity now
                    ? format.ofDifferences().show(Math.abs(now.value() - target.value()))
                    : Format.PERCENT.show(100 * Math.abs(miss.getAsDouble()));
            return size + (miss.getAsDouble() < 0 ? " under" : " over");
        }
    }

    /** A setting that changes. */
    public record Move(SearchVariable variable, Value to) {
        @Override
        public String toString() {
            return variable.label() + " " + variable.show(variable.present()) + " → " + variable.show(to);
        }
    }

    private final SolveRequest request;
    private final Evaluator before;
    private final Evaluator after;
    private final List<Outcome> outcomes;
    private final List<CheckResult> checkResults;
    private final List<String> diagnostics;
    private final Coverage coverage;

    /** A goal's own words for how it went. */
    private final Optional<String> verdict;

    Solution(SolveRequest request, Evaluator before, Evaluator after, Coverage coverage, List<String> diagnostics) {
        this.coverage = coverage;
        verdict = Optional.empty();
        this.request = request;
        this.before = before;
        this.after = after;
        this.diagnostics = List.copyOf(diagnostics);

        outcomes = request.targets().stream()
                .map(this::outcome)
                .sorted(Comparator.comparingDouble(each -> -Math.abs(each.miss().orElse(Double.MAX_VALUE))))
                .toList();
        checkResults = CheckResult.of(request.checks(), after);
    }

    private Solution(Solution plain, List<String> report, List<CheckResult> others) {
        request = plain.request;
        before = plain.before;
        after = plain.after;
        coverage = plain.coverage;
        outcomes = plain.outcomes;
        checkResults = Lists.concat(plain.checkResults, others);
        long failing = others.stream().filter(result -> !result.passes()).count();
        verdict = Optional.of(report.get(0)
                + (failing == 0
                        ? ""
                        : " " + Numbers.count((double) failing, "check would fail.", "checks would fail.")));
        diagnostics = List.copyOf(report.subList(1, report.size()));
    }

    /** The same answer in a goal's own words, and tested against further checks. */
    Solution reported(Aim aim, List<Check> checks) {
        return new Solution(
                this, aim.report().sentences(before, after, aim.tolerance(), isMet()), CheckResult.of(checks, after));
    }

    /** The same answer, with a count of the checks that were not obeyed and would fail. */
    public Solution testedAgainst(List<Check> checks) {
        return new Solution(this, Lists.concat(List.of(summary()), diagnostics), CheckResult.of(checks, after));
    }

    public Evaluator before() {
        return before;
    }

    public Evaluator after() {
        return after;
    }

    public List<Move> moves() {
        return request.variables().stream()
                .map(variable -> new Move(variable, variable.address().read(after.values())))
                .filter(move -> !move.to().equals(move.variable().present()))
                .toList();
    }

    /** The furthest from its target first. */
    public List<Outcome> outcomes() {
        return outcomes;
    }

    public List<CheckResult> checkResults() {
        return checkResults;
    }

    /** The checks that fail, apart from a goal's own aim, which its verdict covers. */
    public List<CheckResult> failures() {
        return checkResults.stream()
                .skip(verdict.isPresent() ? request.checks().size() : 0)
                .filter(result -> !result.passes())
                .toList();
    }

    /** What limits it, if it is not {@link #isMet}, or a goal's remarks. */
    public List<String> diagnostics() {
        return diagnostics;
    }

    public boolean isMet() {
        return outcomes.stream().allMatch(Outcome::met) && checkResults.stream().allMatch(CheckResult::passes);
    }

    /** Whether every legal value was tried, and none met the targets. */
    public boolean isShownImpossible() {
        return coverage == Coverage.EVERY_LEGAL_VALUE && !isMet();
    }

    /** How it went, in a sentence. */
    public String summary() {
        if (verdict.isPresent()) {
            return verdict.get();
        }
        long missed = outcomes.stream().filter(outcome -> !outcome.met()).count();
        long failing = checkResults.stream()
                .filter(checkResult -> !checkResult.passes())
                .count();
        String within = " within " + Format.PERCENT.showExactly(100 * request.tolerance());
        String which = outcomes.size() == 1 ? "the target" : Numbers.fill("all {} targets", outcomes.size());
        String withChecks = checkResults.isEmpty() ? "" : " under the checks";
        String targets;
        if (missed == 0) {
            targets = outcomes.size() == 1 ? "The target is met" : Names.capitalised(which) + " are met" + within;
        } else {
            targets = (isShownImpossible()
                            ? (outcomes.size() == 1
                                    ? "The target cannot be met"
                                    : Numbers.fill("The {} targets cannot all be met", outcomes.size()))
                            : "The search found no settings that meet " + which)
                    + within
                    + withChecks
                    + (outcomes.size() == 1 ? "" : Numbers.fill("; the nearest misses {}", (double) missed));
        }
        String checks = failing > 0
                ? Numbers.count((double) failing, "check still fails", "checks still fail")
                : "every check passes";
        if (outcomes.isEmpty()) {
            return Names.capitalised(checks) + ".";
        }
        return targets
                + (checkResults.isEmpty() || (missed > 0 && failing == 0)
                        ? ""
                        : (missed == 0 && failing > 0 ? ", but " : ", and ") + checks)
                + ".";
    }

    private Outcome outcome(Target target) {
        Table table = before.table(target.cell().view());
        Position position = table.locate(target.cell());
        Content now = after.table(target.cell().view())
                .find(CandidateScorer.cellOf(target, after))
                .map(Cell::content)
                .orElse(new Content.Empty("gone"));
        OptionalDouble miss = now instanceof Content.Quantity quantity
                ? OptionalDouble.of(CandidateScorer.miss(quantity.value(), target.value()))
                : OptionalDouble.empty();
        return new Outcome(
                target,
                before.headlines().stream()
                        .filter(headline -> target.largestOf().equals(Optional.of(headline.cells())))
                        .map(Headline::label)
                        .findFirst()
                        .orElse(table.title(position)),
                table.columnAt(position).format(),
                table.cell(position).content(),
                now,
                miss,
                miss.isPresent() && CandidateScorer.isWithin(miss.getAsDouble(), request.tolerance()));
    }
}
