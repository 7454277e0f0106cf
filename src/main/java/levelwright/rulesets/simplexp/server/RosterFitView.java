package levelwright.rulesets.simplexp.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** How well the level-up curve explains the hours that the roster's characters have played. It uses medians, which a few idlers cannot move far. */
public record RosterFitView(PaceSource pace, Function<Evaluator, Chart> levelUpChart) implements PaceView {
    public static final String ID = "roster-fit";

    private static final String ALL = "all";
    private static final String RATIO = "played_vs_curve";
    private static final String CLOSE = "close";
    private static final double CLOSE_RATIO = 1.25;
    private static final int LEVELS_IN_A_ROW = 10;
    /** Kills per hour are whole, so one step may move the ratio by a few percent. */
    private static final int TOLERANCE = 5;

    private static final Column LEVELS = new Column("levels", "Levels", "", Format.TEXT);
    private static final List<Column> COLUMNS = List.of(
            new Column("characters", "Characters", "with hours", Format.WHOLE),
            new Column(RATIO, "Hours played", "against the curve, median", Format.RATIO),
            new Column(CLOSE, "Characters", "within 25% of the curve", Format.PERCENT));

    /** The ready-made solve that finds the kills per hour at which the median character is on the curve. */
    static final Goal GOAL = Goal.of(
            "fit-roster",
            "Fit kills per hour",
            List.of(ID),
            RosterFitView::targets,
            List.of(PlayParameters.KILLS_PER_HOUR),
            TOLERANCE);

    private record Played(int level, double ratio) {}

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Fit to the players",
                "Hours really played, against the hours that Pacing predicts. At 1× they agree.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        PlayAssumptions play = PlaySource.of(evaluator);
        List<LevelUp> levelUps = pace.levelUps(evaluator);
        List<Played> played = new ArrayList<>();
        for (Values character : evaluator.values().entries(RosterParameters.ROSTER)) {
            CharacterProgress progress = new CharacterProgress(play, levelUps, character.whole(RosterParameters.XP));
            double byCurve = RosterParameters.hasHours(character)
                    ? progress.hoursByCurve().orElse(0)
                    : 0;
            if (byCurve > 0) {
                played.add(new Played(
                        progress.level(),
                        character.exact(RosterParameters.HOURS).toDouble() / byCurve));
            }
        }
        List<Table.Row> rows = new ArrayList<>(List.of(new Table.Row(ALL, "All", cells(played, 1, play.levelCap()))));
        for (int first = 1; first < play.levelCap(); first += LEVELS_IN_A_ROW) {
            int last = Math.min(first + LEVELS_IN_A_ROW - 1, play.levelCap());
            rows.add(new Table.Row(first + " to " + last, cells(played, first, last)));
        }
        return tableOf(evaluator, LEVELS, COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(levelUpChart.apply(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column(RATIO));
    }

    static Headline headline(Evaluator evaluator) {
        return Headline.of(
                        "Players near the curve",
                        evaluator,
                        new CellReference(ID, ALL, CLOSE),
                        Format.PERCENT,
                        "within 25%")
                .withMeaning("Your players who match it.");
    }

    private static List<Target> targets(Evaluator evaluator) {
        CellReference median = new CellReference(ID, ALL, RATIO);
        if (evaluator.cell(median).number().isEmpty()) {
            throw new BadInputException(
                    "no character has both hours and some XP, at a level that the curve passes and below the cap, so there is nothing to fit");
        }
        return List.of(new Target(median, 1));
    }

    private static List<Cell> cells(List<Played> played, int first, int last) {
        double[] ratios = played.stream()
                .filter(each -> each.level() >= first && each.level() <= last)
                .mapToDouble(Played::ratio)
                .sorted()
                .toArray();
        Cell count =
                Cell.worked(ratios.length, "Characters", () -> "those with hours and some XP, below the level cap");
        if (ratios.length == 0) {
            Cell none = Cell.empty("", "No character here can be set against the curve.");
            return List.of(count, none, none);
        }
        double close = (double) Arrays.stream(ratios)
                .filter(ratio -> ratio <= CLOSE_RATIO && ratio >= 2 - CLOSE_RATIO)
                .count();
        Explanation spread = () -> List.of(
                new Step("The quickest", "hours played against the curve's", ratios[0]),
                new Step("The slowest", "hours played against the curve's", ratios[ratios.length - 1]));
        return List.of(
                count,
                Cell.worked(
                        (ratios[(ratios.length - 1) / 2] + ratios[ratios.length / 2]) / 2,
                        spread,
                        "The median",
                        () -> "half of them took longer, and half less long"),
                Cell.worked(
                        100 * close / ratios.length,
                        "Near the curve, in percent",
                        () -> Numbers.fill("100 × {} ÷ {}", close, ratios.length)));
    }
}
