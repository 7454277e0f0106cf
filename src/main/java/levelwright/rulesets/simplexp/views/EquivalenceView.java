package levelwright.rulesets.simplexp.views;

import java.util.List;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** Whether fights that the DMG rates alike also pay alike. */
public final class EquivalenceView implements View {
    /** How far above the level its tough foe is. */
    public static final int CR_ABOVE = 2;

    private static final String ID = "equivalence";
    private static final List<Column> COLUMNS = List.of(
            new Column("one_higher", "One foe, 2 CR higher", "against two even foes", Format.RATIO),
            new Column("mixed_pair", "One CR lower and one higher", "against two even foes", Format.RATIO));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "One tough foe or two",
                "In D&D, one foe 2 CR above you is as hard as two even ones. At 1× they also pay the same.");
    }

    @Override
    public Table table(Evaluator evaluator) {

        PlayAssumptions play = PlaySource.of(evaluator);
        return Table.numbered(Pacing.LEVEL, 1, play.levelCap(), COLUMNS, Shading.NONE, level -> {
            Award even = play.pay(level, level);
            // CR 0 is no creature at all, so the foe below level 1 is CR ½.
            Award lower = play.pay(level, Math.max(0.5, level - 1));
            return List.of(
                    against(even, List.of(play.pay(level, level + CR_ABOVE))),
                    against(even, List.of(lower, play.pay(level, level + 1))));
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(new Chart(
                "Against two even foes",
                Chart.Axis.whole("Level"),
                Chart.Axis.linear("× their XP"),
                List.of(
                        evaluator.curve("One foe, 2 CR higher", 0, ID, "one_higher"),
                        evaluator.curve("Mixed pair", 1, ID, "mixed_pair"),
                        Curve.of(
                                        "The same pay",
                                        2,
                                        List.of(
                                                new Curve.Point(1, 1),
                                                new Curve.Point(ServerParameters.levelCap(evaluator.values()), 1)))
                                .asReference())));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(9, table.rows().size() - 1), 0);
    }

    private static Cell against(Award even, List<Award> foes) {
        double xp = foes.stream().mapToDouble(Award::xp).sum();
        Explanation awards = () -> Stream.concat(
                        foes.stream()
                                .map(foe -> new Step(
                                        "One " + RatingColumns.name(foe.cr()), AwardCells.reason(foe), foe.xp())),
                        Stream.of(new Step(
                                "Two of " + RatingColumns.name(even.cr()),
                                Numbers.fill("2 × {}", even.xp()),
                                2.0 * even.xp())))
                .toList();
        return RatioCells.of(
                xp,
                2.0 * even.xp(),
                awards,
                "Against the two",
                "An even fight pays nothing, so there is nothing to compare with.");
    }
}
