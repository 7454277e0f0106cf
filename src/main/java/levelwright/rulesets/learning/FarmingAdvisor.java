package levelwright.rulesets.learning;

import java.util.List;
import java.util.function.Function;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.DisplayParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.rulesets.learning.views.YieldView;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** What the top of the Yield view says about farming: the headlines, and the advice. */
final class FarmingAdvisor {
    private static final double FARMABLE = 5;

    private FarmingAdvisor() {}

    static List<Headline> headlines(Evaluator evaluator) {
        Table.Row top = evaluator.table(YieldView.ID).rows().get(0);
        Stat stat = Stat.of(top.cells().get(1).content().show(Format.TEXT));
        String span =
                stat.id() + " from " + RuleParameters.setup(evaluator.values()).value(stat);
        int target = evaluator.values().whole(DisplayParameters.TARGET);
        Function<String, CellReference> cell = column -> new CellReference(YieldView.ID, top.key(), column);
        return List.of(
                Headline.of("Best loop", evaluator, cell.apply("multiple"), Format.RATIO, top.label())
                        .withCells(YieldView.ID + "[1,multiple]")
                        .withMeaning("Its earnings against the routine."),
                Headline.of("Farmed to " + target, evaluator, cell.apply("hours_to_target"), Format.HOURS, span)
                        .withMeaning("By repeating only the best loop."),
                Headline.of("Practised to " + target, evaluator, cell.apply("practice_hours"), Format.HOURS, stat.id())
                        .withMeaning("By ordinary practice."));
    }

    static List<Diagnostic> farmable(Evaluator evaluator) {
        Table table = evaluator.table(YieldView.ID);
        long loops = table.rows().stream()
                .map(row -> row.cells().get(0))
                .filter(cell -> cell.marks().contains(YieldView.AT_WILL)
                        && cell.number().orElse(0) > FARMABLE)
                .count();
        if (loops == 0) {
            return List.of();
        }
        String best = Names.quote(table.rows().get(0).label()) + " can be repeated at will, and earns "
                + table.show(0, 0) + " what the routine does.";
        String others = " " + Numbers.count((double) loops - 1, "other loop earns", "other loops earn")
                + Numbers.fill(" over {}× too.", FARMABLE);
        CellReference cell = table.reference(YieldView.ID, new Position(0, 0));
        return List.of(Diagnostic.advice("farmable-activity", loops == 1 ? best : best + others, cell));
    }
}
