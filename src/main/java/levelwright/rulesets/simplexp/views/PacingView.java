package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.areas.AreaHunt;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.LevelUpExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.pace.RosterPoints;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** How many kills and hours each level takes. */
public record PacingView(PaceSource pace) implements View {
    private static final List<Column> COLUMNS = List.of(
            new Column("xp", "XP needed", "total", Format.WHOLE),
            new Column("award", "Award", "XP per kill", Format.WHOLE),
            new Column("kills", "Kills", "for this level", Format.WHOLE),
            new Column("total_kills", "Kills", "total", Format.WHOLE),
            new Column("hours", "Hours", "for this level", Format.HUNDREDTHS),
            new Column(Pacing.TOTAL_HOURS, "Hours", "total", Format.HUNDREDTHS));
    private static final List<Column> WITH_AREA =
            Lists.concat(COLUMNS, List.of(new Column("area", "Area", "hunted on the way", Format.TEXT)));

    @Override
    public Heading heading() {
        return Pacing.heading(
                "How long it takes to reach each level, against the usual foe or in your best areas.",
                Optional.empty());
    }

    @Override
    public Table table(Evaluator evaluator) {
        PlayAssumptions play = PlaySource.of(evaluator);
        List<LevelUp> levelUps = pace.levelUps(evaluator);
        boolean inModule = AreaParameters.huntsInModule(evaluator.values());
        return Table.numbered(
                Pacing.LEVEL,
                2,
                play.levelCap(),
                inModule ? WITH_AREA : COLUMNS,
                Shading.NONE,
                level -> inModule
                        ? inArea(levelUps.get(level - 2), play, pace.grounds(evaluator))
                        : againstUsualFoe(levelUps.get(level - 2), play));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                levelUpChart(evaluator),
                new Chart(
                        "Kills per level",
                        Chart.Axis.whole("Level reached"),
                        Chart.Axis.whole("Kills"),
                        List.of(own(evaluator, "kills"), dmgFights(evaluator), biowareFights(evaluator))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(8, table.rows().size() - 1), table.column("kills"));
    }

    /** Level against hours. The references make even fights at the same rate, with no quest XP. */
    public static Chart levelUpChart(Evaluator evaluator) {
        int killsPerHour = evaluator.values().whole(PlayParameters.KILLS_PER_HOUR);
        List<Curve> curves = List.of(
                Pacing.levelByHours(own(evaluator, Pacing.TOTAL_HOURS), 1),
                inHours(dmgFights(evaluator), killsPerHour),
                inHours(biowareFights(evaluator), killsPerHour));
        return RosterPoints.behind(Pacing.chart("Level-up curve", "Hours played", curves), evaluator);
    }

    private static Curve own(Evaluator evaluator, String column) {
        return evaluator.curve(PlaySource.of(evaluator).rule().title(), 0, Pacing.ID, column);
    }

    private static Curve dmgFights(Evaluator evaluator) {
        return evenFights(
                DmgAward.NAME,
                1,
                evaluator,
                level -> OptionalDouble.of(Levels.span(level) / DmgAward.evenFightShare(level)));
    }

    private static Curve biowareFights(Evaluator evaluator) {
        return evenFights("Bioware", 2, evaluator, EngineParameters.engine(evaluator.values())::evenFights);
    }

    /** As far as the next level can be reached. */
    private static Curve evenFights(
            String name, int colour, Evaluator evaluator, IntFunction<OptionalDouble> fightsAt) {
        return Curve.of(
                        name,
                        colour,
                        IntStream.range(1, ServerParameters.levelCap(evaluator.values()))
                                .mapToObj(level -> new Curve.Point(level + 1, fightsAt.apply(level), Optional.empty()))
                                .takeWhile(point -> point.y().isPresent())
                                .toList())
                .asReference();
    }

    private static Curve inHours(Curve fights, int killsPerHour) {
        List<Curve.Point> points = new ArrayList<>();
        double total = 0;
        for (Curve.Point point : fights.points()) {
            total += point.y().orElseThrow();
            points.add(new Curve.Point(total / killsPerHour, point.x()));
        }
        return Curve.of(fights.name(), fights.colour(), points).startingAt(0, 1).asReference();
    }

    private static List<Cell> againstUsualFoe(LevelUp way, PlayAssumptions play) {
        int from = way.level() - 1;
        Cell award = AwardCells.cell(play.usualAward(from))
                .after(() -> List.of(new Step(
                        "The usual foe at level " + from,
                        Numbers.fill("level {} + {} CR, and at least ½", from, play.crOffset()),
                        RatingColumns.name(play.foeCr(from)))));
        return row(way, play, award, () -> new LevelUpExplainer(way, play).kills(RatingColumns.name(play.foeCr(from))));
    }

    private static List<Cell> inArea(LevelUp way, PlayAssumptions play, HuntingGrounds grounds) {
        int from = way.level() - 1;
        Explanation choice = () -> List.of(new AreaExplainer(grounds).choice(from));
        Optional<AreaHunt> best = grounds.best(from);
        Cell award = best.map(hunt -> Cell.worked(
                        hunt.xpPerKill(),
                        choice,
                        "Its average kill",
                        () -> Numbers.fill("{} XP ÷ {} kills", hunt.xpPerHour(), hunt.killsPerHour())))
                .orElseGet(() -> Cell.empty("", new AreaExplainer(grounds).whyNowhere(from)));
        List<Cell> cells =
                new ArrayList<>(row(way, play, award, () -> new LevelUpExplainer(way, play).killsIn(grounds)));
        cells.add(Cell.of(best.map(hunt -> hunt.area().name()).orElse("none"), choice));
        return cells;
    }

    private static List<Cell> row(LevelUp way, PlayAssumptions play, Cell award, Explanation killSteps) {
        int level = way.level();
        Cell xp = Cell.worked(
                (double) way.xp(),
                "XP for level " + level,
                () -> way.xp() == Levels.xpFor(level)
                        ? Numbers.fill("500 × {} × {}", level, level - 1)
                        : "from your exptable.2da");
        if (way.stuckAt().isPresent()) {
            Cell never = Cell.empty(
                    "never",
                    "Kills pay nothing at level " + way.stuckAt().getAsInt() + " and there is no quest XP, so level "
                            + level + " is never reached.");
            return List.of(xp, award, never, never, never, never);
        }
        double total = (double) way.totalKills();
        Cell totalKills = Pacing.total("Total kills", total, (double) way.kills(), killSteps);
        // Against the usual foe every kill takes the same time. Areas differ.
        Cell totalHours = way.kill().counting() == LevelUp.Kill.Counting.WHOLE
                ? Cell.worked(
                        way.totalHours(),
                        totalKills.explanation(),
                        "Total hours",
                        () -> Numbers.fill("{} ÷ {} kills an hour", total, play.killsPerHour()))
                : Pacing.total("Total hours", way.totalHours(), way.hours(), totalKills.explanation());
        Explanation hourSteps = killSteps.then(() -> List.of(new LevelUpExplainer(way, play).hours()));
        return List.of(
                xp,
                award,
                Cell.of((double) way.kills(), killSteps),
                totalKills,
                Cell.of(way.hours(), hourSteps),
                totalHours);
    }
}
