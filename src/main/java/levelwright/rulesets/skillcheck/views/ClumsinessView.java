package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Clumsiness;
import levelwright.rulesets.skillcheck.parameters.FumbleParameters;
import levelwright.rulesets.skillcheck.parameters.StatNames;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The chance of each fumble, for a crafter whose three stats are alike. */
public final class ClumsinessView implements View {
    private static final String ID = "clumsiness";
    private static final List<Column> COLUMNS = Stream.concat(
                    Clumsiness.ORDER.stream()
                            .map(stat -> new Column(
                                    CheckRules.STATS.get(stat), StatNames.NAMES.get(stat), "fumbles", Format.CHANCE)),
                    Stream.of(new Column("fine", "No fumble", "", Format.CHANCE)))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Fumbles",
                "The chance of a fumble when all three stats are equal. They are tested in turn, and the first failure counts.",
                Optional.of(FumbleParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Clumsiness clumsiness = FumbleParameters.clumsiness(evaluator.values());
        return Table.numbered(new Column("stat", "Stat", "", Format.WHOLE), 0, 60, COLUMNS, Shading.NONE, value -> {
            double[] odds = clumsiness.odds(Collections.nCopies(3, value));
            return IntStream.of(1, 2, 3, 0)
                    .mapToObj(result -> Cell.of(odds[result], () -> steps(clumsiness, value, result, odds[result])))
                    .toList();
        });
    }

    /** Result 0 is no fumble, and 1 to 3 are the stats in the order of testing. */
    private static List<Step> steps(Clumsiness clumsiness, int value, int result, double chance) {
        List<Step> steps = new ArrayList<>();
        for (int stat : Clumsiness.ORDER.subList(0, result == 0 ? 3 : result)) {
            int difficulty = clumsiness.difficulties().get(stat);
            String working = difficulty == 0
                    ? "it is not tested"
                    : Numbers.fill("({} − {}) ÷ 100, at least 0", difficulty, value);
            steps.add(new Step(StatNames.NAMES.get(stat) + " fails", working, clumsiness.alone(stat, value)));
        }
        steps.add(new Step(result == 0 ? "None fails" : "It is the first to fail", "", chance));
        return steps;
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(ChanceChart.ofColumns("Fumbles", "Stat", evaluator, ID, COLUMNS.subList(0, 3)));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(5, 0);
    }
}
