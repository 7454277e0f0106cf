package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.Tenths;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What each skill produces at the task's difficulty. */
public final class QualityView implements View {
    static final Column SKILL = new Column("skill", "Skill", "", Format.WHOLE);
    static final int HIGHEST_SKILL = 150;

    private static final String ID = "quality";
    private static final List<Column> COLUMNS = Lists.concat(
            IntStream.rangeClosed(0, Quality.STAFF)
                    .mapToObj(
                            tier -> new Column("tier_" + tier, Quality.shortName(tier), "tier " + tier, Format.CHANCE))
                    .toList(),
            List.of(
                    new Column("conflict", "Conflict", "no possible tier", Format.WHOLE),
                    new Column("success", "Success", "as chosen", Format.CHANCE)));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Quality",
                "The chance of each result, or tier. Etheria published which tiers are possible, and we assumed their odds.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CheckRules rules = CheckParameters.rules(values);
        List<Integer> stats = CheckParameters.stats(values);
        int difficulty = Tenths.of(values, CheckParameters.DIFFICULTY);
        return Table.numbered(SKILL, 0, HIGHEST_SKILL, COLUMNS, Shading.AMOUNT, skill -> {
            QualityExplainer explainer =
                    new QualityExplainer(Quality.of(rules, rules.attempt(10 * skill, difficulty, stats)));
            return Stream.concat(
                            IntStream.rangeClosed(0, Quality.STAFF).mapToObj(explainer::chance),
                            Stream.of(explainer.conflict(), explainer.atLeast(CheckParameters.tier(values))))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(chart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(60, 5);
    }

    /** The best tier lies lowest, so that every edge is the chance of a tier or better. */
    static Chart chart(Evaluator evaluator) {
        List<Curve> layers = new ArrayList<>();
        for (int tier = Quality.STAFF; tier >= 0; tier--) {
            layers.add(evaluator.curve(COLUMNS.get(tier).label(), tier, ID, "tier_" + tier));
        }
        Curve success = evaluator.curve(successName(evaluator.values()), 6, ID, "success");
        return ChanceChart.of(
                "What each skill produces", "Skill", Lists.concat(Curve.stacked(layers), List.of(success)));
    }

    public static String successName(Values values) {
        return CheckParameters.TIER.show(values.get(CheckParameters.TIER));
    }
}
