package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Troops against levels: the chance to win, or the rounds that a fight takes. */
public record FightView(Fights computation, boolean ofChances) implements ProgressiveView<Fights.Grid> {
    public static final String WIN_CHANCE = "win-chance";
    public static final String LENGTH = "fight-length";

    private static final int FIRST_SCREEN = 12;

    private static final Mark OLD_GEAR = new Mark("with the gear from where the journey stops", Mark.Shape.DOT);
    private static final Mark MET = new Mark("the level at which the journey meets it", Mark.Shape.OUTLINE);

    @Override
    public Heading heading() {
        return ofChances
                ? new Heading(
                        WIN_CHANCE,
                        "Win chance",
                        "A rested party at each level. The level at which the journey meets a troop is outlined.")
                : new Heading(
                        LENGTH,
                        "Fight length",
                        "The mean rounds, won or lost. The level at which the journey meets a troop is outlined.");
    }

    private Fights.Grid grid(Evaluator evaluator) {

        return evaluator.isFinal() || evaluator.isForSearch()
                ? evaluator.get(new Fights.OnDemand(computation.setups()))
                : evaluator.computation(computation);
    }

    @Override
    public Table table(Evaluator evaluator) {
        Fights.Grid grid = grid(evaluator);
        List<Troop> troops = grid.setup().troops();
        int levels = grid.setup().game.maxLevel();
        Table.checkSize(troops.size(), levels);
        List<Column> columns = IntStream.rangeClosed(1, levels)
                .mapToObj(level -> new Column(
                        Integer.toString(level), "Level " + level, "", ofChances ? Format.CHANCE : Format.TENTHS))
                .toList();
        List<Table.Row> rows = new ArrayList<>();
        for (Troop troop : troops) {
            int row = rows.size();
            int met = grid.scouts().levelOnMeeting(troop).orElse(0);
            boolean isScripted = !Caveats.of(troop).isEmpty();
            rows.add(new Table.Row(
                    Integer.toString(troop.id()),
                    troop.title() + " (" + troop.id() + ")",
                    Cells.onDemand(
                            levels + 1,
                            column -> column == levels
                                    ? Cell.stated(troop.name(), "Name", "as your project has it")
                                    : cell(grid, row, troop, column + 1)
                                            .markedIf(column + 1 == met, MET)
                                            .markedIf(isScripted, Caveats.NOT_FOLLOWED))));
        }
        // A file gets the rows' ids, so the names need a column. As an added one, it is no part of the heat map or of a
        // range.
        Column name = new Column("name", "Name", "", Format.TEXT).asAdded("");
        return new Table(
                new Column("troop", "Troop", "", Format.TEXT),
                Lists.concat(columns, List.of(name)),
                rows,
                Shading.AMOUNT);
    }

    private Cell cell(Fights.Grid grid, int row, Troop troop, int level) {
        if (!grid.setup().problem.isEmpty()) {
            return Caveats.unknown(grid.setup().problem);
        }
        if (grid.outcomes().isEmpty()) {
            return Cell.empty("…", "The simulation has only just begun.");
        }
        Fights.Outcome outcome = grid.outcomes().get(row).get(level - 1);
        UnknownFight unknown = outcome.unknown();
        if (unknown != null) {
            return Caveats.unknown(unknown);
        }
        Matchup.Tally tally = outcome.tally();
        Explanation story = new FightStory(grid.setup(), grid.scouts(), troop, level);
        Cell cell = ofChances
                ? Sampled.chance(tally.wins(), tally.fights(), story, "Fights won")
                : Sampled.mean(tally.rounds(), tally.squaredRounds(), tally.fights(), story, "Rounds for each fight");
        return cell.markedIf(grid.setup().route.habits.changesGear() && level > grid.lastKnownLevel(), OLD_GEAR);
    }

    /** The selected troop by level, beside every troop at the level at which it is met. */
    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(this);
        Chart.Axis y = ofChances ? new Chart.Axis("Chance to win", Chart.Scale.PERCENT) : Chart.Axis.linear("Rounds");
        if (table.rows().isEmpty()) {
            return List.of(new Chart(heading().title(), Chart.Axis.whole("Level"), y, List.of()));
        }
        Fights.Grid grid = grid(evaluator);
        List<Troop> troops = grid.setup().troops();
        ToIntFunction<Integer> levelOf =
                row -> grid.scouts().levelOnMeeting(troops.get(row)).orElse(0);
        List<Integer> met = IntStream.range(0, troops.size())
                .boxed()
                .filter(row -> levelOf.applyAsInt(row) > 0)
                .sorted(Comparator.comparingInt(levelOf))
                .toList();
        // The curve ends a little past the journey's levels, where there is nothing more to see.
        int last = Math.max(
                selected.column() + 1, met.stream().mapToInt(levelOf).max().orElse(table.ownColumns()));
        List<Curve.Point> row = IntStream.range(0, Math.min(table.ownColumns(), (last / 10 + 2) * 10))
                .mapToObj(column -> point(table, column + 1, new Position(selected.row(), column)))
                .toList();
        String label = table.rows().get(selected.row()).label();
        Chart byLevel = new Chart(
                label, Chart.Axis.whole("Level"), y, List.of(Curve.of(heading().title(), 0, row)));
        List<Curve.Point> asMet = IntStream.range(0, met.size())
                .mapToObj(index ->
                        point(table, index + 1, new Position(met.get(index), levelOf.applyAsInt(met.get(index)) - 1)))
                .toList();
        Chart.Axis names = Chart.Axis.named(
                "Troop", met.stream().map(index -> troops.get(index).title()).toList());
        return met.isEmpty()
                ? List.of(byLevel)
                : List.of(
                        byLevel,
                        new Chart(
                                "Each troop when it is met",
                                names,
                                y,
                                List.of(Curve.of(heading().title(), 0, asMet))));
    }

    private Curve.Point point(Table table, int x, Position cell) {
        return new Curve.Point(x, table.cell(cell).number(), Optional.of(table.reference(id(), cell)));
    }

    /** The hardest fight that is met at one of the levels in sight. */
    @Override
    public Position initialSelection(Table table) {
        return IntStream.range(0, Math.min(table.ownColumns(), FIRST_SCREEN))
                .boxed()
                .flatMap(column -> IntStream.range(0, table.rows().size()).mapToObj(row -> new Position(row, column)))
                .filter(place -> table.cell(place).marks().contains(MET))
                .min(Comparator.comparingDouble(place ->
                        (ofChances ? 1 : -1) * table.cell(place).number().orElse(1)))
                .orElse(new Position(0, 0));
    }

    /** That of one cell, since a search reads no more. */
    @Override
    public long cost(Evaluator evaluator) {
        Setup setup = computation.setups().of(evaluator.values());
        return (long) (Journeys.CELLS_PER_FIGHT * (setup.runs + Crowd.SCOUTS * setup.route.expectedFights()));
    }
}
