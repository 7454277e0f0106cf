package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** How many kills and hours each level takes. */
public final class PacingView implements View {
    public static final String ID = "pacing";
    public static final String TOTAL_HOURS = "total_hours";

    private static final List<Column> COLUMNS = List.of(
            new Column("xp", "XP needed", "in all", Format.WHOLE),
            new Column("award", "Award", "XP per kill", Format.WHOLE),
            new Column("kills", "Kills", "for this level", Format.WHOLE),
            new Column("total_kills", "Kills", "in all", Format.WHOLE),
            new Column("hours", "Hours", "for this level", Format.HUNDREDTHS),
            new Column(TOTAL_HOURS, "Hours", "in all", Format.HUNDREDTHS));

    @Override
    public Heading heading() {
        return new Heading(ID, "Pacing", "How long it takes to reach each level, against the usual foe.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlayParameters.play(values);
        Script script = ScriptParameters.script(values);
        List<LevelUp> levelUps = LevelUp.allLevels(script, play);
        return Table.numbered(
                AwardsView.LEVEL,
                2,
                Levels.HIGHEST,
                COLUMNS,
                Shading.NONE,
                level -> row(levelUps.get(level - 2), play.usualAward(script, level - 1), play));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                levelUpChart(evaluator),
                new Chart(
                        "Kills per level",
                        Chart.Axis.whole("Level reached"),
                        Chart.Axis.whole("Kills"),
                        List.of(
                                Curve.ofColumn("Simple XP", 0, evaluator.table(ID), ID, "kills"),
                                dmgFights(),
                                biowareFights(evaluator))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(8, table.column("kills"));
    }

    /** Level against hours. The references make even fights at the same rate, with no quest XP. */
    public static Chart levelUpChart(Evaluator evaluator) {
        int killsPerHour = evaluator.values().whole(PlayParameters.KILLS_PER_HOUR);
        return new Chart(
                "Level-up curve",
                Chart.Axis.linear("Hours played"),
                Chart.Axis.whole("Level"),
                List.of(
                        Curve.ofColumn("Simple XP", 0, evaluator.table(ID), ID, TOTAL_HOURS)
                                .flipped()
                                .startingAt(0, 1),
                        inHours(dmgFights(), killsPerHour),
                        inHours(biowareFights(evaluator), killsPerHour)));
    }

    private static Curve dmgFights() {
        return evenFights("DMG", 1, level -> OptionalDouble.of(Levels.span(level) / DmgAward.evenFightShare(level)));
    }

    private static Curve biowareFights(Evaluator evaluator) {
        return evenFights("Bioware", 2, EngineParameters.engine(evaluator.values())::evenFights);
    }

    /** As far as the next level can be reached. */
    private static Curve evenFights(String name, int colour, IntFunction<OptionalDouble> fightsAt) {
        return Curve.of(
                        name,
                        colour,
                        IntStream.range(1, Levels.HIGHEST)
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

    private static List<Cell> row(LevelUp way, PlayerAward playerAward, PlayAssumptions play) {
        int level = way.level();
        Cell xp = Cell.of(
                Levels.xpFor(level),
                () -> List.of(new Step(
                        "XP for level " + level,
                        Numbers.fill("500 × {} × {}", level, level - 1),
                        Levels.xpFor(level))));
        Cell paid = AwardExplainer.cell(playerAward);
        Explanation foe = () -> List.of(new Step(
                "The usual foe at level " + (level - 1),
                Numbers.fill("level {} + offset {}, at least ½", level - 1, play.crOffset()),
                RatingColumns.name(play.foeCr(level - 1))));
        Cell award = paid.after(foe);
        if (way.stuckAt().isPresent()) {
            Cell never = Cell.empty(
                    "never",
                    "Kills pay nothing at level " + way.stuckAt().getAsInt() + " and there is no quest XP, so level "
                            + level + " is never reached.");
            return List.of(xp, award, never, never, never, never);
        }
        double kills = (double) way.kills();
        double total = (double) way.totalKills();
        Explanation killSteps = () -> killSteps(way, play.foeCr(level - 1), play);
        Explanation totalSteps = killSteps.then(() -> List.of(
                new Step("Kills in all", Numbers.fill("{} for earlier levels + {}", total - kills, kills), total)));
        return List.of(
                xp,
                award,
                Cell.of(kills, killSteps),
                Cell.of(total, totalSteps),
                hours(kills, killSteps, play),
                hours(total, totalSteps, play));
    }

    /** How many kills of a foe of this CR the level takes. */
    public static List<Step> killSteps(LevelUp way, double cr, PlayAssumptions play) {
        double needed = (double) way.xp();
        if (way.kills() == 0) {
            return List.of(new Step(
                    "No kills needed",
                    Numbers.fill(
                            "Earlier kills left {} XP, and level {} needs {}.", way.xpBefore(), way.level(), needed),
                    0));
        }
        double missing = needed - way.xpBefore();
        double award = (double) way.kill().xp();
        double killsPerHour = play.killsPerHour() / way.kill().duration();
        double perKill = award + play.questXpPerHour() / killsPerHour;
        String income = RatingColumns.name(cr)
                + Numbers.fill(" pays {} at level {}", award, way.level() - 1)
                + (play.questXpPerHour() > 0
                        ? Numbers.fill(", + {} quest XP ÷ {} kills", play.questXpPerHour(), killsPerHour)
                        : "");
        return List.of(
                new Step("XP missing", Numbers.fill("{} needed − {} held", needed, way.xpBefore()), missing),
                new Step("XP per kill", income, perKill),
                new Step(
                        "Kills for this level",
                        Numbers.fill("{} ÷ {} = {}, rounded up", missing, perKill, missing / perKill),
                        (double) way.kills()));
    }

    private static Cell hours(double kills, Explanation before, PlayAssumptions play) {
        double hours = kills / play.killsPerHour();
        return Cell.worked(
                hours, before, "Hours", () -> Numbers.fill("{} ÷ {} kills an hour", kills, play.killsPerHour()));
    }
}
