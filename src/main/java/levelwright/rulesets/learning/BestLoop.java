package levelwright.rulesets.learning;

import java.util.List;
import java.util.Optional;
import levelwright.model.Advice;
import levelwright.model.CellReference;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.rulesets.learning.game.Stat;

/** What the top of the Yield view says about farming: the headlines, and the advice. */
final class BestLoop {
    private static final double FARMABLE = 5;

    private BestLoop() {}

    static List<Headline> headlines(Results results) {
        Table.Row top = results.table(YieldView.ID).rows().get(0);
        Stat stat = Stat.of(top.cells().get(1).content().show(Format.TEXT));
        String span =
                stat.id() + " from " + RuleParameters.career(results.values()).value(stat);
        int target = results.values().whole(FocusParameters.TARGET);
        return List.of(
                Headline.of(
                                "Best loop",
                                results,
                                new CellReference(YieldView.ID, top.key(), "multiple"),
                                Format.RATIO,
                                top.label())
                        .over(YieldView.ID + "[1,multiple]"),
                Headline.of(
                        "Farmed to " + target,
                        results,
                        new CellReference(YieldView.ID, top.key(), "hours_to_target"),
                        Format.HOURS,
                        span),
                Headline.of(
                        "Practised to " + target,
                        results,
                        new CellReference(YieldView.ID, top.key(), "practice_hours"),
                        Format.HOURS,
                        stat.id()));
    }

    static Optional<Advice> farmable(Results results) {
        Table table = results.table(YieldView.ID);
        long loops = table.rows().stream()
                .map(row -> row.cells().get(0))
                .filter(cell -> cell.marks().contains(YieldView.AT_WILL)
                        && cell.number().orElse(0) > FARMABLE)
                .count();
        return loops == 0
                ? Optional.empty()
                : Optional.of(new Advice(
                        "farmable-activity",
                        Names.quote(table.rows().get(0).label()) + " can be repeated at will, and earns "
                                + table.show(0, 0) + " what the routine does."
                                + (loops == 1
                                        ? ""
                                        : " "
                                                + Numbers.count(
                                                        (double) loops - 1, "other loop earns", "other loops earn")
                                                + Numbers.fill(" over {}× too.", FARMABLE)),
                        table.reference(YieldView.ID, new Position(0, 0))));
    }
}
