package levelwright.rulesets.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Mark;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Rational;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.classes.game.Climb;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.Rules;
import org.commonmark.node.Heading;

/** How long each class takes to reach each level. */
final class ClassPacingView implements View {
    private static final Mark LOSING = new Mark("falls before the foe does, on average", Mark.Shape.DOT);
    private static final Measure<Climb> TOTAL_HOURS = new Measure<>(
            "total_hours", "hours in all", Format.HUNDREDTHS, climb -> reached(climb, ClassPacingView::totalHours));
    private static final Measure<Climb> HOURS = new Measure<>(
            "hours", "hours this level", Format.HUNDREDTHS, climb -> reached(climb, ClassPacingView::hours));
    private static final ClassColumns<Climb> COLUMNS = new ClassColumns<>(
            "pacing",
            ClassColumns.LEVEL,
            List.of(
                    TOTAL_HOURS,
                    HOURS,
                    new Measure<>(
                            "kills", "kills this level", Format.WHOLE, climb -> reached(climb, ClassPacingView::kills)),
                    new Measure<>("xp", "XP in all", Format.WHOLE, ClassPacingView::xp)),
            false);

    @Override
    public Heading heading() {
        return new Heading(
                COLUMNS.view(),
                "Pacing",
                "How long each class takes to reach each level. Deaths and rests are not counted.",
                Optional.of(ClassParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        Rules rules = WorldParameters.rules(values);
        List<HeroClass> classes = ClassParameters.classes(values);
        List<Column> columns = new ArrayList<>(COLUMNS.columns(classes));
        columns.add(new Column("total_hours", "First class", "hours in all", Format.HUNDREDTHS));
        List<List<Climb>> careers = classes.stream()
                .map(heroClass -> Climb.career(rules, heroClass))
                .toList();
        return Table.numbered(COLUMNS.key(), 2, Rules.HIGHEST_LEVEL, columns, Shading.NONE, level -> {
            List<Cell> cells = new ArrayList<>(COLUMNS.cells(
                    careers.stream().map(career -> career.get(level - 2)).toList()));
            cells.add(cells.get(0));
            return cells;
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        Measure<Climb> chosen = COLUMNS.measureAt(selected, results.values());
        return List.of(
                new Chart(
                        "Level-up curves",
                        Chart.Axis.linear("Hours played"),
                        Chart.Axis.whole("Level"),
                        COLUMNS.curves(results, TOTAL_HOURS).stream()
                                .map(curve -> curve.flipped().startingAt(0, 1))
                                .toList()),
                COLUMNS.chart(results, chosen.equals(TOTAL_HOURS) ? HOURS : chosen));
    }

    @Override
    public Position start(Table table) {
        return new Position(8, 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return COLUMNS.classAt(cell, results.values());
    }

    private static Cell reached(Climb climb, Function<Climb, Cell> cell) {
        return climb.stuckAt()
                .map(fight -> Cell.empty(
                        "never",
                        "It gets no further than level " + fight.hero().level() + ". "
                                + (fight.canWin() ? "A kill is worth no XP there." : new FightStory(fight).obstacle())))
                .orElseGet(() -> cell.apply(climb));
    }

    private static Cell xp(Climb climb) {
        Hero hero = climb.fight().hero();
        Rules.Levelling levelling = hero.rules().levelling();
        return Cell.of((double) climb.xp(), () -> {
            double total = (double) levelling.totalXp(climb.level());
            Step curve = new Step(
                    "XP for level " + climb.level(),
                    Numbers.fill(
                                    "{} for level {} + {} × {} × {}",
                                    (double) levelling.totalXp(hero.level()),
                                    hero.level(),
                                    levelling.xpFactor(),
                                    hero.level(),
                                    climb.level())
                            + (levelling.xpPower() == 2 ? "" : Numbers.fill("^{}, rounded", levelling.xpPower() - 1)),
                    total);
            Rational multiplier = hero.heroClass().xpMultiplier();
            return multiplier.equals(Rational.ONE)
                    ? List.of(curve)
                    : List.of(
                            curve, new Step("For this class", "× " + multiplier + ", rounded up", (double) climb.xp()));
        });
    }

    private static Cell kills(Climb climb) {
        Rules.Foe foe = climb.fight().foe();
        return Cell.worked(
                (double) climb.kills(),
                xp(climb).explanation(),
                "Kills for this level",
                () -> climb.kills() == 0
                        ? Numbers.fill("Earlier kills left {} XP, which is enough.", (double) climb.xpBefore())
                        : Numbers.fill(
                                "({} − {} held) ÷ {} XP for a foe of level {}, rounded up",
                                (double) climb.xp(),
                                (double) climb.xpBefore(),
                                foe.xp(),
                                foe.level()));
    }

    private static Cell hours(Climb climb) {
        Fight fight = climb.fight();
        return Cell.of(climb.hours(), kills(climb).explanation().then(() -> {
                    if (climb.kills() == 0) {
                        return List.of();
                    }
                    Rules rules = fight.hero().rules();
                    double seconds = Climb.secondsBetween(fight) + Climb.secondsFighting(fight);
                    return List.of(
                            new Step(
                                    "Seconds for each kill",
                                    Numbers.fill(
                                                    "3,600 ÷ {} kills an hour",
                                                    rules.pace().killsPerHour())
                                            + (fight.hero().movement() == Hero.Movement.WALKS
                                                    ? Numbers.fill(
                                                            " × {} for walking",
                                                            rules.carrying().slowdown())
                                                    : "")
                                            + (rules.pace().fightsTakeTime()
                                                    ? Numbers.fill(
                                                            " + {} swings × {} s",
                                                            fight.dealt()
                                                                    .swings()
                                                                    .orElseThrow(),
                                                            rules.pace().secondsPerSwing())
                                                    : ""),
                                    seconds),
                            new Step(
                                    "Hours for this level",
                                    Numbers.fill("{} × {} s ÷ 3,600", (double) climb.kills(), seconds),
                                    climb.hours()));
                }))
                .markedIf(fight.ratio() < 1, LOSING);
    }

    private static Cell totalHours(Climb climb) {
        return Cell.worked(
                        climb.totalHours(),
                        hours(climb).explanation(),
                        "Hours in all",
                        () -> Numbers.fill(
                                "{} for earlier levels + {}", climb.totalHours() - climb.hours(), climb.hours()))
                .markedIf(climb.fight().ratio() < 1, LOSING);
    }
}
