package levelwright.rulesets.simplexp.views;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Column;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The Dungeon Master's Guide's table, in the shape of the awards. */
public record DmgAwardsView(Function<Evaluator, Chart> levelUpChart) implements LevelByRatingView {
    static final String ID = "dmg-awards";

    @Override
    public Heading heading() {
        return new Heading(
                ID, "D&D awards", "What tabletop D&D 3.5 pays the whole party, by its Dungeon Master's Guide (DMG).");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        List<Column> columns = RatingColumns.upTo(values.whole(PlayParameters.HIGHEST_CR));
        return Table.numbered(
                Pacing.LEVEL,
                1,
                ServerParameters.levelCap(evaluator.values()),
                columns,
                Shading.AMOUNT,
                level -> IntStream.range(0, columns.size())
                        .mapToObj(RatingColumns::rating)
                        .map(cr -> DmgExplainer.cell(DmgAward.of(level, cr))
                                .markedIf(cr.equals(Rational.of(level)), AwardsView.EVEN_FIGHT))
                        .toList());
    }
}
