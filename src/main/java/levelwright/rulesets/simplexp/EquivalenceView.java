package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Payment;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.UsualPlay;
import org.commonmark.node.Heading;

/** Whether fights that the DMG rates alike also pay alike. */
final class EquivalenceView implements View {
    private static final String ID = "equivalence";
    private static final List<Column> COLUMNS = List.of(
            new Column("one_higher", "One foe, 2 CR higher", "against two even foes", Format.RATIO),
            new Column("mixed_pair", "One CR lower and one higher", "against two even foes", Format.RATIO));

    @Override
    public Heading heading() {
        return new Heading(ID, "Equivalence", "Do equally hard fights pay the same? At 1× they do.");
    }

    @Override
    public Table table(Values values) {
        Script script = ScriptParameters.script(values);
        UsualPlay play = PlayParameters.play(values);
        return Table.numbered(AwardsView.LEVEL, 1, Levels.HIGHEST, COLUMNS, Shading.NONE, level -> {
            Payment even = play.pay(script, level, level);
            // CR 0 is no creature at all, so the foe below level 1 is CR ½.
            Payment lower = play.pay(script, level, Math.max(0.5, level - 1));
            return List.of(
                    against(even, List.of(play.pay(script, level, level + 2))),
                    against(even, List.of(lower, play.pay(script, level, level + 1))));
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(new Chart(
                "Against two even foes",
                Chart.Axis.whole("Level"),
                Chart.Axis.linear("× their XP"),
                List.of(
                        Curve.ofColumn("One foe, 2 CR higher", 0, results.table(ID), ID, "one_higher"),
                        Curve.ofColumn("Mixed pair", 1, results.table(ID), ID, "mixed_pair"),
                        Curve.of("Equivalent", 2, List.of(new Curve.Point(1, 1), new Curve.Point(Levels.HIGHEST, 1)))
                                .asReference())));
    }

    @Override
    public Position start(Table table) {
        return new Position(9, 0);
    }

    private static Cell against(Payment even, List<Payment> foes) {
        double xp = foes.stream().mapToDouble(Payment::xp).sum();
        Explanation awards = () -> Stream.concat(
                        foes.stream()
                                .map(foe -> new Step(
                                        "One " + RatingColumns.name(foe.victim().cr()),
                                        PaymentStory.reason(foe),
                                        foe.xp())),
                        Stream.of(new Step(
                                "Two of " + RatingColumns.name(even.victim().cr()),
                                Numbers.fill("2 × {}", even.xp()),
                                2.0 * even.xp())))
                .toList();
        return Ratios.of(
                xp,
                2.0 * even.xp(),
                awards,
                "Against the two",
                "An even fight pays nothing, so there is nothing to compare with.");
    }
}
