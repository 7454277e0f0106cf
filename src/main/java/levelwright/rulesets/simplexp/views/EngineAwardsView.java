package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What the game itself pays by the builder's table, in the shape of the awards; or the script's award less that. */
public record EngineAwardsView(boolean difference, Function<Evaluator, Chart> levelUpChart)
        implements LevelByRatingView {
    public static final String ID = "engine-awards";
    public static final String DIFFERENCE_ID = "engine-difference";

    @Override
    public Heading heading() {
        return difference
                ? new Heading(
                        DIFFERENCE_ID,
                        "Engine difference",
                        "Your script's award minus the engine's, for one player in the usual party.",
                        Optional.of(EngineParameters.ENGINE))
                : new Heading(
                        ID,
                        "Engine awards",
                        "What the game itself pays one player in the usual party, by your xptable.2da.",
                        Optional.of(EngineParameters.ENGINE));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlaySource.of(evaluator);
        EngineAwardRule engine = EngineParameters.engine(values);
        List<Column> columns = RatingColumns.upTo(values.whole(PlayParameters.HIGHEST_CR));
        double[] ratings = RatingColumns.ratings(values.whole(PlayParameters.HIGHEST_CR));
        play.prepare(ratings);
        Shading shading = difference ? Shading.CHANGE : Shading.AMOUNT;
        return Table.numbered(Pacing.LEVEL, 1, play.levelCap(), columns, shading, level -> {
            List<Cell> cells = new ArrayList<>();
            for (double cr : ratings) {
                Cell paid = AwardCells.cell(play.enginePays(engine, level, cr));
                Cell shown = difference && paid.number().isPresent() ? less(play.pay(level, cr), paid) : paid;
                cells.add(shown.markedIf(cr == level, AwardsView.EVEN_FIGHT));
            }
            return cells;
        });
    }

    private static Cell less(Award own, Cell engine) {
        if (own instanceof Award.Unknown) {
            return AwardCells.cell(own);
        }
        int script = own instanceof PlayerAward simple ? simple.scriptXp() : own.xp();
        double paid = engine.number().orElseThrow();
        return engine.then(script - paid, "Your award less the engine's", () -> Numbers.fill("{} − {}", script, paid));
    }
}
