package levelwright.rulesets.classes.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.classes.game.ClassLevelUp;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Foe;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.game.XpRules;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.parameters.WorldParameters;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** How long each class takes to reach each level. */
public final class ClassPacingView extends PacingByClass<ClassLevelUp> {
    private static final Mark LOSING = new Mark("usually loses this fight", Mark.Shape.DOT);

    public ClassPacingView() {
        super(
                ifReached(ClassPacingView::totalHours),
                ifReached(ClassPacingView::hours),
                ifReached(ClassPacingView::kills),
                new Measure<>("xp", "total XP", Format.WHOLE, ClassPacingView::xp));
    }

    @Override
    public Heading heading() {
        return Pacing.heading(SUMMARY, entries());
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        WorldRules rules = WorldParameters.rules(values);
        List<HeroClass> classes = ClassParameters.classes(values);
        XpRules xpRules = WorldParameters.xpRules(values);
        List<Column> columns = columns(values);
        int levels = WorldRules.HIGHEST_LEVEL - 1;
        int measures = byClass.measures().size();
        long size = Table.checkSize(levels, columns.size());
        // A level builds on those before it, so the cells are worked out class by class: each level's measures in turn.
        List<List<Cell>> all = classes.stream()
                .map(heroClass -> Cells.packed(size, () -> {
                    List<Cell> cells = new ArrayList<>();
                    for (ClassLevelUp levelUp : ClassLevelUp.allLevels(rules, xpRules, heroClass)) {
                        cells.addAll(byClass.cells(List.of(levelUp)));
                    }
                    return cells;
                }))
                .toList();
        // The last column repeats the first.
        return Table.numbered(
                Pacing.LEVEL,
                2,
                WorldRules.HIGHEST_LEVEL,
                columns,
                Shading.NONE,
                level -> Cells.indexed(
                        size,
                        columns.size(),
                        column -> all.get(column % classes.size())
                                .get((level - 2) * measures + column / classes.size() % measures)));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(8, 0);
    }

    private static Function<ClassLevelUp, Cell> ifReached(Function<ClassLevelUp, Cell> cell) {
        return levelUp -> levelUp.stuckAt().isEmpty()
                ? cell.apply(levelUp)
                : never(levelUp.stuckAt().get());
    }

    private static Cell never(Fight last) {
        String cause = last.canWin() ? "A kill is worth no XP there." : new FightExplainer(last).whyCannotWin();
        return Cell.empty(
                "never", "It gets no further than level " + last.hero().level() + ". " + cause);
    }

    private static Cell xp(ClassLevelUp levelUp) {
        Hero hero = levelUp.fight().hero();
        XpRules levelling = levelUp.xpRules();
        return Cell.of((double) levelUp.xp(), () -> {
            double total = (double) levelling.totalXp(levelUp.level());
            Step curve = new Step(
                    "XP for level " + levelUp.level(),
                    Numbers.fill(
                                    "{} for level {} + {} × {} × {}",
                                    (double) levelling.totalXp(hero.level()),
                                    hero.level(),
                                    levelling.factor(),
                                    hero.level(),
                                    levelUp.level())
                            + (levelling.power() == 2 ? "" : Numbers.fill("^{}, rounded", levelling.power() - 1)),
                    total);
            Rational multiplier = hero.heroClass().xpMultiplier();
            return multiplier.equals(Rational.ONE)
                    ? List.of(curve)
                    : List.of(curve, new Step("For this class", "× " + multiplier + ", rounded up", (double)
                            levelUp.xp()));
        });
    }

    private static Cell kills(ClassLevelUp levelUp) {
        Foe foe = levelUp.fight().foe();
        return Cell.worked(
                (double) levelUp.kills(),
                xp(levelUp).explanation(),
                "Kills for this level",
                () -> levelUp.kills() == 0
                        ? Numbers.fill("Earlier kills left {} XP, which is enough.", (double) levelUp.xpBefore())
                        : Numbers.fill(
                                "({} − {} held) ÷ {} XP for a foe of level {}, rounded up",
                                (double) levelUp.xp(),
                                (double) levelUp.xpBefore(),
                                levelUp.xpRules().xpFor(foe),
                                foe.level()));
    }

    private static Cell hours(ClassLevelUp levelUp) {
        return Cell.of(
                        levelUp.hours(),
                        kills(levelUp).explanation().then(() -> levelUp.kills() == 0 ? List.of() : timeSteps(levelUp)))
                .markedIf(levelUp.fight().ratio() < 1, LOSING);
    }

    private static List<Step> timeSteps(ClassLevelUp levelUp) {
        Fight fight = levelUp.fight();
        WorldRules.Pace pace = fight.hero().rules().pace();
        double seconds = ClassLevelUp.secondsPerKill(levelUp.xpRules(), fight);
        List<Step> steps = new ArrayList<>(new FightExplainer(fight).rest());
        steps.add(new Step(
                "Seconds for each kill",
                Numbers.fill("3,600 ÷ {} kills an hour", levelUp.xpRules().killsPerHour())
                        + (fight.hero().movement() == Hero.Movement.WALKS
                                ? Numbers.fill(" × {} for walking", fight.hero().slowdown())
                                : "")
                        + (pace.fightsTakeTime()
                                ? Numbers.fill(
                                        " + {} swings × {} s",
                                        fight.swingsToKill().orElseThrow(),
                                        pace.secondsPerSwing())
                                : "")
                        + (pace.restSeconds() > 0 ? Numbers.fill(" + {} s resting", fight.secondsResting()) : ""),
                seconds));
        steps.add(Pacing.hours(levelUp.kills(), seconds, levelUp.hours()));
        return steps;
    }

    private static Cell totalHours(ClassLevelUp levelUp) {
        return Pacing.total(
                        "Total hours",
                        levelUp.totalHours(),
                        levelUp.hours(),
                        hours(levelUp).explanation())
                .markedIf(levelUp.fight().ratio() < 1, LOSING);
    }
}
