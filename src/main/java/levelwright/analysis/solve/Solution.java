package levelwright.analysis.solve;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import levelwright.analysis.Dial;
import levelwright.analysis.checks.Verdict;
import levelwright.model.Cell;
import levelwright.model.Content;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.Target;
import levelwright.model.Value;

/** The best settings that were found, with what they do to each target and check. */
public final class Solution {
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
            return miss.getAsDouble() == 0
                    ? "exact"
                    : Format.PERCENT.show(100 * Math.abs(miss.getAsDouble()))
                            + (miss.getAsDouble() < 0 ? " under" : " over");
        }
    }

    /** A setting that changes. */
    public record Move(Dial dial, Value to) {
        @Override
        public String toString() {
            return dial.label() + " " + dial.show(dial.present()) + " → " + dial.show(to);
        }
    }

    private final Request request;
    private final Results before;
    private final Results after;
    private final List<Outcome> outcomes;
    private final List<Verdict> verdicts;
    private final List<String> obstacles;

    Solution(Request request, Results before, Results after, List<String> obstacles) {
        this.request = request;
        this.before = before;
        this.after = after;
        this.obstacles = List.copyOf(obstacles);

        outcomes = request.targets().stream()
                .map(this::outcome)
                .sorted(Comparator.comparingDouble(each -> -Math.abs(each.miss().orElse(Double.MAX_VALUE))))
                .toList();
        verdicts = Verdict.of(request.checks(), after);
    }

    public Results before() {
        return before;
    }

    public Results after() {
        return after;
    }

    public List<Move> moves() {
        return request.dials().stream()
                .map(dial -> new Move(dial, dial.address().read(after.values())))
                .filter(move -> !move.to().equals(move.dial().present()))
                .toList();
    }

    /** The furthest from its target first. */
    public List<Outcome> outcomes() {
        return outcomes;
    }

    public List<Verdict> verdicts() {
        return verdicts;
    }

    /** What limits it, if it is not {@link #isMet}. */
    public List<String> obstacles() {
        return obstacles;
    }

    public boolean isMet() {
        return outcomes.stream().allMatch(Outcome::met) && verdicts.stream().allMatch(Verdict::isKept);
    }

    /** How it went, in a sentence. */
    public String summary() {
        long missed = outcomes.stream().filter(outcome -> !outcome.met()).count();
        long failing = verdicts.stream().filter(verdict -> !verdict.isKept()).count();
        String within = " within " + Format.PERCENT.showExactly(100 * request.tolerance());
        String targets = outcomes.size() == 1
                ? (missed == 0 ? "The target is met" : "The target cannot be met" + within)
                : missed == 0
                        ? "All " + Numbers.working(outcomes.size()) + " targets are met" + within
                        : Numbers.fill("{} of {} targets cannot be met", (double) missed, outcomes.size()) + within;
        String checks = failing > 0
                ? Numbers.count((double) failing, "check still fails", "checks still fail")
                : "every check passes";
        if (outcomes.isEmpty()) {
            return Names.capitalised(checks) + ".";
        }
        return targets
                + (verdicts.isEmpty() || (missed > 0 && failing == 0)
                        ? ""
                        : (missed == 0 && failing > 0 ? ", but " : ", and ") + checks)
                + ".";
    }

    private Outcome outcome(Target target) {
        Table table = before.table(target.cell().view());
        Position place = table.locate(target.cell());
        Content now = after.table(target.cell().view())
                .find(target.cell())
                .map(Cell::content)
                .orElse(new Content.Empty("gone"));
        OptionalDouble miss = now instanceof Content.Quantity quantity
                ? OptionalDouble.of(Scoring.miss(quantity.value(), target.value()))
                : OptionalDouble.empty();
        return new Outcome(
                target,
                table.title(place),
                table.columnAt(place).format(),
                table.cell(place).content(),
                now,
                miss,
                miss.isPresent() && Scoring.isWithin(miss.getAsDouble(), request.tolerance()));
    }
}
