package levelwright.rulesets.simplexp.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.pace.LevelUpExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** Where each of the server's characters stands, and how far they have to go. */
public record RosterView(PaceSource pace, Function<Evaluator, Chart> levelUpChart) implements PaceView {
    public static final String ID = "roster";

    private static final Column NAME = new Column("name", "Character", "", Format.TEXT);
    private static final List<Column> COLUMNS = List.of(
            new Column("xp", "XP", "", Format.WHOLE),
            new Column("level", "Level", "", Format.WHOLE),
            new Column("hours_to_next", "Hours", "to the next level", Format.HUNDREDTHS),
            new Column("hours_to_top", "Hours", "to the level cap", Format.HUNDREDTHS),
            new Column("hours", "Hours", "played", Format.TENTHS),
            new Column("hours_by_curve", "Hours", "by the curve", Format.TENTHS));

    @Override
    public Heading heading() {
        return new Heading(ID, "Roster", "How far each character has to go.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        PlayAssumptions play = PlaySource.of(evaluator);
        List<LevelUp> levelUps = pace.levelUps(evaluator);
        Set<String> taken = new HashSet<>();
        Map<String, Integer> lastNumber = new HashMap<>();
        List<Table.Row> rows = new ArrayList<>();
        for (Values character : evaluator.values().entries(RosterParameters.ROSTER)) {
            evaluator.checkCancelled();
            rows.add(new Table.Row(
                    RowKeys.numbered(ListParameter.nameOf(character), taken, lastNumber),
                    cells(character, new CharacterProgress(play, levelUps, character.whole(RosterParameters.XP)))));
        }
        return tableOf(evaluator, NAME, COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(ID);
        int[] counts = new int[ServerParameters.levelCap(evaluator.values()) + 1];
        int level = table.column("level");
        table.rows().forEach(row -> counts[(int) row.cells().get(level).number().orElseThrow()]++);
        List<Curve> bars = List.of(Curve.bars("Characters", 6, counts, 1));
        return List.of(
                levelUpChart.apply(evaluator),
                new Chart("Characters by level", Chart.Axis.whole("Level"), Chart.Axis.whole("Characters"), bars));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("hours_to_next"));
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(RosterParameters.PLAYERS);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    private static List<Cell> cells(Values character, CharacterProgress progress) {
        int level = progress.level();
        List<LevelUp> ahead = progress.ahead();
        OptionalDouble byCurve = progress.hoursByCurve();
        Cell top = Cell.worked(0, "Hours", () -> "The character is at the level cap.");
        return List.of(
                Cell.given(progress.xp(), "XP"),
                Cell.worked(
                        level,
                        "Level",
                        () -> level == progress.play().levelCap()
                                ? "the level cap"
                                : Numbers.fill(
                                        "The level follows from the XP, and level {} needs {}.", level + 1, (double)
                                                ahead.get(0).xp())),
                ahead.isEmpty() ? top : hours(ahead.get(0), () -> toNext(progress)),
                ahead.isEmpty() ? top : hours(ahead.get(ahead.size() - 1), () -> toTop(progress)),
                RosterParameters.hasHours(character)
                        ? Cell.given(character.exact(RosterParameters.HOURS).toDouble(), "Hours played")
                        : Cell.empty("", "The roster gives no hours for this character."),
                byCurve.isPresent()
                        ? Cell.worked(
                                byCurve.getAsDouble(),
                                "Hours by the curve",
                                () -> "The time that pacing takes to come to this XP.")
                        : Cell.empty("", "The curve ends before this XP."));
    }

    private static Cell hours(LevelUp way, Explanation steps) {
        return way.stuckAt().isPresent()
                ? Cell.empty(
                        "never",
                        "Kills pay nothing at level " + way.stuckAt().getAsInt() + ", and there is no quest XP.")
                : Cell.of(way.totalHours(), steps);
    }

    private static List<Step> toNext(CharacterProgress progress) {
        LevelUpExplainer explainer = new LevelUpExplainer(progress.ahead().get(0), progress.play());
        List<Step> steps = new ArrayList<>(explainer.kills("A kill, as in Pacing,"));
        steps.add(explainer.hours());
        return steps;
    }

    private static List<Step> toTop(CharacterProgress progress) {
        List<LevelUp> ahead = progress.ahead();
        LevelUp last = ahead.get(ahead.size() - 1);
        double next = ahead.get(0).hours();
        String working = Numbers.fill("{} + {} for the levels after it", next, last.totalHours() - next);
        List<Step> steps = toNext(progress);
        steps.add(new Step("Hours to level " + last.level(), working, last.totalHours()));
        return steps;
    }
}
