package levelwright.rulesets.simplexp.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.game.areas.AreaHunt;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Where each level should hunt. */
public record HuntingView(PaceSource pace, Function<Evaluator, Chart> levelUpChart) implements PaceView {
    public static final String ID = "hunting";

    static final String BEST = "best";
    static final String BEST_XP = "best_xp";

    private static final List<String> PLACES = List.of(BEST, "second", "third");
    private static final List<Column> COLUMNS = Stream.concat(
                    PLACES.stream()
                            .flatMap(place -> Stream.of(
                                    new Column(place, Names.capitalised(place), "area", Format.TEXT),
                                    new Column(place + "_xp", Names.capitalised(place), "XP an hour", Format.WHOLE))),
                    Stream.of(new Column("second_share", "Second", "as a share of the best", Format.PERCENT)))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Where to hunt",
                "The best-paying areas that are not too hard.",
                Optional.of(AreaParameters.HUNTING));
    }

    @Override
    public Table table(Evaluator evaluator) {
        HuntingGrounds grounds = pace.grounds(evaluator);
        int cap = ServerParameters.levelCap(evaluator.values());
        return Table.numbered(Pacing.LEVEL, 1, cap, COLUMNS, Shading.NONE, level -> row(grounds, level))
                .about(pace.subjectName(evaluator));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        List<Curve> curves = new ArrayList<>();
        for (String place : PLACES) {
            curves.add(evaluator.curve(Names.capitalised(place), curves.size(), ID, place + "_xp"));
        }
        return List.of(
                new Chart("The best areas", Chart.Axis.whole("Level"), Chart.Axis.linear("XP an hour"), curves),
                levelUpChart.apply(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        int column = table.column(BEST_XP);
        int usual = Math.min(4, table.rows().size() - 1);
        return new Position(
                IntStream.concat(
                                IntStream.of(usual),
                                IntStream.range(0, table.rows().size()))
                        .filter(row -> table.cell(row, column).number().isPresent())
                        .findFirst()
                        .orElse(usual),
                column);
    }

    private static List<Cell> row(HuntingGrounds grounds, int level) {
        AreaExplainer explainer = new AreaExplainer(grounds);
        List<AreaHunt> ranked = grounds.ranked(level);
        Cell none = Cell.empty(
                "",
                ranked.isEmpty()
                        ? explainer.whyNowhere(level)
                        : "No other area pays at this level without being too hard.");
        List<Cell> cells = new ArrayList<>();
        for (AreaHunt hunt : ranked.subList(0, Math.min(PLACES.size(), ranked.size()))) {
            Explanation steps = () -> explainer.xpPerHour(hunt);
            cells.add(Cell.stated(
                            hunt.area().name(),
                            "Area",
                            "its file is " + hunt.area().resref())
                    .after(steps));
            cells.add(Cell.of(hunt.xpPerHour(), steps));
        }
        if (ranked.isEmpty()) {
            cells.add(Cell.empty("nowhere", explainer.whyNowhere(level)));
        }
        cells.addAll(Collections.nCopies(2 * PLACES.size() - cells.size(), none));
        cells.add(
                ranked.size() < 2
                        ? none
                        : share(ranked.get(1).xpPerHour(), ranked.get(0).xpPerHour()));
        return cells;
    }

    private static Cell share(double second, double best) {
        return Cell.worked(
                100 * second / best,
                "The second against the best, in percent",
                () -> Numbers.fill("100 × {} ÷ {}", second, best));
    }
}
