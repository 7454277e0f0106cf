package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.parameter.EntryParameter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.views.LevelByRatingView;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** A table by level and CR for the shown class, with its chosen foe outlined and the unsafe foes dimmed. */
abstract class ShownClassView implements LevelByRatingView {
    private static final Mark CHOSEN = new Mark("best safe foe", Mark.Shape.OUTLINE);
    private static final Mark USUAL = new Mark("the usual foe", Mark.Shape.OUTLINE);
    private static final Mark CHOSEN_UNSAFE = new Mark("fought, but not safe", Mark.Shape.DASHED);
    static final Mark UNSAFE = new Mark("not safe", Mark.Shape.DIMMED);

    private final ProgressSource source;

    ShownClassView(ProgressSource source) {
        this.source = source;
    }

    /** One level's cells by CR, without the marks and the steps about the choice of foe. */
    abstract DoubleFunction<Cell> row(ClassProgress progress, int level);

    @Override
    public Table table(Evaluator evaluator) {
        ClassProgress progress = source.shown(evaluator);
        HuntExplainer explainer = new HuntExplainer(progress);
        List<Column> columns = RatingColumns.upTo(progress.rules().highestCr());
        double[] ratings = RatingColumns.ratings(progress.rules().highestCr());
        progress.rules().play().prepare(ratings);
        Mark fought = progress.rules().choosesBest() ? CHOSEN : USUAL;
        IntFunction<List<Cell>> rows = level -> {
            DoubleFunction<Cell> cells = row(progress, level);
            Hunt chosen = progress.chosen(level);
            int toughestSafe = progress.toughestSafe(level);
            List<Cell> marked = new ArrayList<>();
            for (double cr : ratings) {
                boolean unsafe = cr > toughestSafe
                        && (cr >= 1 || !progress.hunt(level, cr).safe());
                marked.add(explainedOnDemand(cells, explainer, level, cr)
                        .markedIf(unsafe, UNSAFE)
                        .markedIf(cr == chosen.cr() && chosen.cost().canWin(), chosen.safe() ? fought : CHOSEN_UNSAFE));
            }
            return marked;
        };
        int cap = progress.rules().play().levelCap();
        return Table.numberedOnDemand(Pacing.LEVEL, 1, cap, columns, Shading.AMOUNT, rows)
                .about(progress.heroClass().name());
    }

    /** The cell is worked out again for its explanation, since the awards would take more memory than the rest of the table. */
    private static Cell explainedOnDemand(DoubleFunction<Cell> cells, HuntExplainer explainer, int level, double cr) {
        Cell cell = cells.apply(cr);
        return new Cell(
                cell.content(),
                cell.marks(),
                () -> cells.apply(cr)
                        .after(() -> List.of(explainer.choice(level), explainer.fight(level, cr)))
                        .explanation()
                        .steps());
    }

    @Override
    public Function<Evaluator, Chart> levelUpChart() {
        return new HuntingPacingView(source)::levelUpChart;
    }

    @Override
    public long cost(Evaluator evaluator) {
        return LevelByRatingView.super.cost(evaluator)
                + evaluator.view(Pacing.ID).cost(evaluator);
    }

    @Override
    public Optional<EntryParameter> subject() {
        return Optional.of(HuntingParameters.SHOWN_CLASS);
    }

    /** The foe chosen at an early level. */
    @Override
    public Position initialSelection(Table table) {
        Position usual = LevelByRatingView.super.initialSelection(table);
        return IntStream.range(0, table.columns().size())
                .mapToObj(column -> new Position(usual.row(), column))
                .filter(at -> !Collections.disjoint(table.cell(at).marks(), List.of(CHOSEN, USUAL)))
                .findFirst()
                .orElse(usual);
    }
}
