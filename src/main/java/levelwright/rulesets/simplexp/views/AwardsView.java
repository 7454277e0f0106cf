package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Mark;
import levelwright.table.Shading;
import levelwright.table.Table;

/** One player's XP for one kill, by level and challenge rating. */
public final class AwardsView implements LevelByRatingView {
    public static final String ID = "awards";

    static final Mark EVEN_FIGHT = new Mark("even fight", Mark.Shape.OUTLINE);

    @Override
    public Function<Evaluator, Chart> levelUpChart() {
        return PacingView::levelUpChart;
    }

    @Override
    public Heading heading() {
        return new Heading(
                ID, "Awards", "One player's XP for one kill. A higher challenge rating (CR) is a tougher foe.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlaySource.of(evaluator);
        List<Column> columns = RatingColumns.upTo(values.whole(PlayParameters.HIGHEST_CR));
        double[] ratings = RatingColumns.ratings(values.whole(PlayParameters.HIGHEST_CR));
        play.prepare(ratings);
        return Table.numbered(Pacing.LEVEL, 1, play.levelCap(), columns, Shading.AMOUNT, level -> {
            DoubleFunction<Award> pay = play.payAt(level);
            return Arrays.stream(ratings)
                    .mapToObj(cr -> AwardCells.cell(pay.apply(cr)).markedIf(cr == level, EVEN_FIGHT))
                    .toList();
        });
    }

    /** One level's awards against CR, beside one player's part of the DMG's. */
    public static Chart rowChart(Evaluator evaluator, int row) {
        int players = evaluator.values().whole(PlayParameters.PARTY_SIZE);
        String subject = evaluator.table(ID).subject();
        Curve ours =
                rowCurve(subject.isEmpty() ? PlaySource.of(evaluator).rule().title() : subject, 0, evaluator, ID, row);
        List<Curve.Point> dmg = new ArrayList<>();
        for (Curve.Point point : ours.points()) {
            OptionalLong xp =
                    DmgAward.of(row + 1, RatingColumns.rating(dmg.size())).xp();
            dmg.add(new Curve.Point(
                    point.x(),
                    xp.isPresent() ? OptionalDouble.of((double) xp.getAsLong() / players) : OptionalDouble.empty(),
                    point.cell().map(cell -> new CellReference(DmgAwardsView.ID, cell.row(), cell.column()))));
        }
        String dmgName = (row < DmgAward.LAST_PRINTED ? DmgAward.NAME : DmgAward.NAME + ", extended")
                + (players == 1 ? "" : " ÷ " + players);
        List<Curve> curves =
                new ArrayList<>(List.of(ours, Curve.of(dmgName, 1, dmg).asReference()));
        if (evaluator.has(EngineAwardsView.DIFFERENCE_ID)) {
            curves.add(
                    rowCurve("Engine", 2, evaluator, EngineAwardsView.ID, row).asReference());
        }
        return new Chart(
                "Awards at level " + (row + 1),
                Chart.Axis.whole("Challenge rating"),
                Chart.Axis.logarithmic("XP per player"),
                curves);
    }

    /** One level of any view by level and CR, against the CR. */
    public static Curve rowCurve(String name, int colour, Evaluator evaluator, String view, int row) {
        IntToDoubleFunction cr = column -> RatingColumns.rating(column).toDouble();
        return Curve.ofRow(name, colour, evaluator.table(view), view, row, cr);
    }
}
