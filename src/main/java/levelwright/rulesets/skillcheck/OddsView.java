package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.model.Advice;
import levelwright.model.CellRange;
import levelwright.model.CellResolver;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Rules;
import org.commonmark.node.Heading;

/** The chance of a chosen tier or better, by skill and difficulty, with the holes in the gates marked. */
final class OddsView implements View {
    private static final String ID = "odds";
    private static final int STEP = 5;
    private static final List<Column> COLUMNS = IntStream.rangeClosed(1, 25)
            .mapToObj(
                    i -> new Column("difficulty " + i * STEP, "Difficulty", Integer.toString(i * STEP), Format.CHANCE))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID, "Odds", "By skill and difficulty. Marks show where Etheria's gates leave no legal tier.");
    }

    @Override
    public Table table(Values values) {
        Rules rules = CheckParameters.rules(values);
        List<Integer> stats = CheckParameters.stats(values);
        int tier = CheckParameters.tier(values);
        List<Table.Row> rows = IntStream.rangeClosed(0, QualityView.HIGHEST_SKILL / STEP)
                .mapToObj(row -> new Table.Row(
                        Integer.toString(row * STEP),
                        IntStream.rangeClosed(1, COLUMNS.size())
                                .mapToObj(column -> new QualityStory(Quality.of(
                                                rules, rules.attempt(10 * STEP * row, 10 * STEP * column, stats)))
                                        .atLeast(tier))
                                .toList()))
                .toList();
        return new Table(QualityView.SKILL, COLUMNS, rows, Shading.AMOUNT, QualityView.successName(values));
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        String name = QualityView.successName(results.values());

        return List.of(
                ChanceChart.of(
                        "At skill " + selected.row() * STEP,
                        "Difficulty",
                        List.of(Curve.ofRow(
                                name, 0, results.table(ID), ID, selected.row(), column -> (column + 1) * STEP))),
                ChanceChart.of(
                        "At difficulty " + (selected.column() + 1) * STEP,
                        "Skill",
                        List.of(Curve.ofColumn(
                                name,
                                0,
                                results.table(ID),
                                ID,
                                COLUMNS.get(selected.column()).id()))));
    }

    @Override
    public Position start(Table table) {
        return new Position(12, 9);
    }

    /** Only a conflict marks a cell here. */
    static Optional<Advice> hole(Results results) {
        CellRange all = CellResolver.range(ID + "[*,*]", results);
        List<Position> holes = all.positions()
                .filter(at -> !all.table().cell(at).marks().isEmpty())
                .toList();
        return holes.stream()
                .findFirst()
                .map(at -> new Advice(
                        "hole-in-the-gates",
                        Numbers.fill(
                                "The gates leave no legal tier in {} of the Odds view's cells, first at skill {} and difficulty {}.",
                                holes.size(),
                                at.row() * STEP,
                                (at.column() + 1) * STEP),
                        all.table().reference(ID, at)));
    }
}
