package levelwright.rulesets.skillcheck;

import java.util.List;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Quality;

/** Every tier for the crafter and the task as they are set, to the tenth of a point, with the gate that decides it. */
final class OneCheckView implements View {
    static final String ID = "one-check";

    private static final List<Column> COLUMNS = List.of(
            new Column("name", "Result", "", Format.TEXT),
            new Column("chance", "Chance", "", Format.CHANCE),
            new Column("or_better", "Or better", "", Format.CHANCE),
            new Column("gate", "Etheria's gates", "", Format.TEXT));

    @Override
    public Heading heading() {
        return new Heading(ID, "One check", "This crafter at this task, and why each tier can or cannot come up.");
    }

    @Override
    public Table table(Values values) {
        QualityStory story = new QualityStory(CheckParameters.quality(values));
        return Table.numbered(
                new Column("tier", "Tier", "", Format.WHOLE),
                0,
                Quality.STAFF,
                COLUMNS,
                Shading.NONE,
                tier -> List.of(
                        Cell.stated(Quality.TIERS.get(tier), "Result", "Etheria's name for it"),
                        story.chance(tier),
                        story.atLeast(tier),
                        Cell.of(
                                story.gate(tier),
                                ((Explanation) story::opening).then(Explanation.of("Gates", "", story.gate(tier))))));
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(QualityView.chart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(5, 1);
    }
}
