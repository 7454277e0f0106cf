package levelwright.rulesets.simplexp.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.areas.AreaHunt;
import levelwright.rulesets.simplexp.game.areas.HuntingArea;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** XP an hour, by area and level. The areas run from the easiest to the hardest. */
public record AreaXpView(PaceSource pace, Function<Evaluator, Chart> levelUpChart) implements PaceView {
    public static final String ID = "area-xp";

    private static final List<Mark> BEST = List.of(new Mark("the best at this level", Mark.Shape.OUTLINE));
    private static final List<Mark> TOO_HARD = List.of(new Mark("too hard", Mark.Shape.DIMMED));
    private static final Cell UNSAFE = Cell.empty("", "The class cannot safely beat this area's toughest foe.")
            .marked(TOO_HARD.get(0));
    private static final List<Column> LEVELS = IntStream.rangeClosed(1, Levels.HIGHEST_CAP)
            .mapToObj(level -> new Column(column(level), "Level " + level, "", Format.WHOLE))
            .toList();

    static String column(int level) {
        return "level " + level;
    }

    @Override
    public Heading heading() {
        return new Heading(
                ID, "XP by area", "One player's XP an hour in each area.", Optional.of(AreaParameters.HUNTING));
    }

    @Override
    public Table table(Evaluator evaluator) {
        HuntingGrounds grounds = pace.grounds(evaluator);
        int levels = ServerParameters.levelCap(evaluator.values());
        List<HuntingArea> areas = grounds.areas().withFoes();
        Table.checkSize(areas.size(), levels);
        List<List<AreaHunt>> hunts = new ArrayList<>();
        List<String> best = new ArrayList<>();
        for (int level = 1; level <= levels; level++) {
            evaluator.checkCancelled();
            hunts.add(grounds.at(level));
            best.add(grounds.best(level).map(hunt -> hunt.area().resref()).orElse(""));
        }
        AreaExplainer explainer = new AreaExplainer(grounds);
        return tableOf(
                evaluator,
                AreasView.AREA,
                LEVELS.subList(0, levels),
                IntStream.range(0, areas.size())
                        .mapToObj(row -> new Table.Row(
                                areas.get(row).resref(),
                                areas.get(row).name(),
                                Cells.onDemand(
                                        levels,
                                        column -> cell(hunts.get(column).get(row), best.get(column), explainer))))
                        .toList(),
                Shading.AMOUNT);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(chart(evaluator, selected.row()), levelUpChart.apply(evaluator));
    }

    /** The best area of the first level that has one. */
    @Override
    public Position initialSelection(Table table) {
        return IntStream.range(0, table.columns().size())
                .boxed()
                .flatMap(column -> IntStream.range(0, table.rows().size()).mapToObj(row -> new Position(row, column)))
                .filter(at -> table.cell(at).marks().equals(BEST))
                .findFirst()
                .orElse(new Position(0, 0));
    }

    /** Charts one area's XP an hour by level, where it is not too hard, beside the best area at each level. For any other row, the best alone. */
    static Chart chart(Evaluator evaluator, int row) {
        Table table = evaluator.table(ID);
        List<Curve> curves = new ArrayList<>();
        if (row >= 0 && row < table.rows().size()) {
            curves.add(Curve.of(
                    table.rows().get(row).label(),
                    0,
                    Curve.ofRow("", 0, table, ID, row, column -> column + 1).points().stream()
                            .filter(point -> !table.cell(row, (int) point.x() - 1)
                                    .marks()
                                    .equals(TOO_HARD))
                            .toList()));
        }
        curves.add(evaluator
                .curve("The best area", Curve.GREY, HuntingView.ID, HuntingView.BEST_XP)
                .asReference());
        return new Chart("XP an hour", Chart.Axis.whole("Level"), Chart.Axis.linear("XP an hour"), curves);
    }

    private static Cell cell(AreaHunt hunt, String bestResref, AreaExplainer explainer) {
        if (hunt.difficulty() == AreaHunt.Difficulty.UNSAFE) {
            return UNSAFE;
        }
        List<Mark> marks = hunt.difficulty() == AreaHunt.Difficulty.TOO_HARD
                ? TOO_HARD
                : hunt.area().resref().equals(bestResref) ? BEST : List.of();
        return new Cell(new Content.Quantity(hunt.xpPerHour()), marks, () -> explainer.xpPerHour(hunt));
    }
}
