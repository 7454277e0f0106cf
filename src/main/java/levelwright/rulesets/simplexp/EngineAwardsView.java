package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Numbers;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.rulesets.simplexp.game.Engine;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.UsualPlay;
import org.commonmark.node.Heading;

/** What the game itself pays by the builder's table, in the shape of the awards; or Simple XP's award less that. */
record EngineAwardsView(boolean difference) implements LevelByRatingView {
    static final String ID = "engine-awards";
    static final String DIFFERENCE_ID = "engine-difference";

    @Override
    public Heading heading() {
        return difference
                ? new Heading(
                        DIFFERENCE_ID,
                        "Engine difference",
                        "Simple XP's award less the engine's, for one player in the usual party.",
                        Optional.of(EngineParameters.ENGINE))
                : new Heading(
                        ID,
                        "Engine awards",
                        "What the game itself pays one player in the usual party, by your xptable.2da.",
                        Optional.of(EngineParameters.ENGINE));
    }

    @Override
    public Table table(Values values) {
        Script script = ScriptParameters.script(values);
        UsualPlay play = PlayParameters.play(values);
        Engine engine = EngineParameters.engine(values);
        List<Column> columns = RatingColumns.upTo(values.whole(PlayParameters.HIGHEST_CR));
        return Table.numbered(
                AwardsView.LEVEL,
                1,
                Levels.HIGHEST,
                columns,
                difference ? Shading.CHANGE : Shading.AMOUNT,
                level -> IntStream.range(0, columns.size())
                        .mapToDouble(column -> RatingColumns.rating(column).toDouble())
                        .mapToObj(cr -> {
                            Cell paid = EngineStory.cell(play.enginePays(engine, script, level, cr));
                            return (difference && paid.number().isPresent()
                                            ? less(play.pay(script, level, cr).scriptXp(), paid)
                                            : paid)
                                    .markedIf(cr == level, AwardsView.EVEN_FIGHT);
                        })
                        .toList());
    }

    private static Cell less(int script, Cell engine) {
        double paid = engine.number().orElseThrow();
        return new Cell(
                new Content.Quantity(script - paid),
                engine.marks(),
                engine.explanation()
                        .then(() -> List.of(new Step(
                                "Simple XP less the engine", Numbers.fill("{} − {}", script, paid), script - paid))));
    }
}
