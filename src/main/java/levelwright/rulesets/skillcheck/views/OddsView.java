package levelwright.rulesets.skillcheck.views;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.table.CellRange;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The chance of a chosen tier or better, by skill and difficulty, with the holes in the gates marked. */
public final class OddsView implements View {
    private static final String ID = "odds";
    private static final int STEP = 5;
    private static final List<Column> COLUMNS = IntStream.rangeClosed(1, 25)
            .mapToObj(
                    i -> new Column("difficulty " + i * STEP, "Difficulty", Integer.toString(i * STEP), Format.CHANCE))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Odds",
                "The chance of success by skill and difficulty. Marks show where Etheria's rules leave no result possible.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CheckRules rules = CheckParameters.rules(values);
        List<Integer> stats = CheckParameters.stats(values);
        int tier = CheckParameters.tier(values);
        List<Table.Row> rows = IntStream.rangeClosed(0, QualityView.HIGHEST_SKILL / STEP)
                .mapToObj(row -> new Table.Row(
                        Integer.toString(row * STEP),
                        IntStream.rangeClosed(1, COLUMNS.size())
                                .mapToObj(column -> new QualityExplainer(Quality.of(
                                                rules, rules.attempt(10 * STEP * row, 10 * STEP * column, stats)))
                                        .atLeast(tier))
                                .toList()))
                .toList();
        return new Table(QualityView.SKILL, COLUMNS, rows, Shading.AMOUNT, QualityView.successName(values));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        String name = QualityView.successName(evaluator.values());

        Curve row = Curve.ofRow(name, 0, evaluator.table(ID), ID, selected.row(), column -> (column + 1) * STEP);
        Curve column =
                evaluator.curve(name, 0, ID, COLUMNS.get(selected.column()).id());
        return List.of(
                ChanceChart.of("At skill " + selected.row() * STEP, "Difficulty", List.of(row)),
                ChanceChart.of("At difficulty " + (selected.column() + 1) * STEP, "Skill", List.of(column)));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(12, 9);
    }

    /** Only a conflict marks a cell here. */
    public static Optional<Diagnostic> hole(Evaluator evaluator) {
        CellRange all = CellResolver.range(ID + "[*,*]", evaluator);
        List<Position> holes = all.positions()
                .filter(at -> !all.table().cell(at).marks().isEmpty())
                .toList();
        if (holes.isEmpty()) {
            return Optional.empty();
        }
        Position at = holes.get(0);
        String words =
                "The gates leave no possible tier in {} of the Odds view's cells, first at skill {} and difficulty {}.";
        String text = Numbers.fill(words, holes.size(), at.row() * STEP, (at.column() + 1) * STEP);
        return Optional.of(
                Diagnostic.advice("hole-in-the-gates", text, all.table().reference(ID, at)));
    }
}
