package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.model.Column;
import levelwright.model.Rational;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.Levels;

/** The Dungeon Master's Guide's table, in the shape of the awards. */
final class DmgAwardsView implements LevelByRatingView {
    static final String ID = "dmg-awards";

    @Override
    public Heading heading() {
        return new Heading(ID, "DMG awards", "What the Dungeon Master's Guide 3.5 pays the whole party.");
    }

    @Override
    public Table table(Values values) {
        List<Column> columns = RatingColumns.upTo(values.whole(PlayParameters.HIGHEST_CR));
        return Table.numbered(
                AwardsView.LEVEL,
                1,
                Levels.HIGHEST,
                columns,
                Shading.AMOUNT,
                level -> IntStream.range(0, columns.size())
                        .mapToObj(RatingColumns::rating)
                        .map(cr -> DmgStory.cell(DmgAward.of(level, cr))
                                .markedIf(cr.equals(Rational.of(level)), AwardsView.EVEN_FIGHT))
                        .toList());
    }
}
