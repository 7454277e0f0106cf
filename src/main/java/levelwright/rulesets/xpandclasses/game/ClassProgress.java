package levelwright.rulesets.xpandclasses.game;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Fighter;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.areas.Hunter;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;

/** The foe that one class chooses at each level, and how long its levels then take. */
public final class ClassProgress implements Hunter {
    private final HuntingRules rules;
    private final HeroClass heroClass;
    private final Rational xpGain;
    private final ClassFights fights;
    private final List<Hunt> chosen;
    private final HuntingGrounds grounds;
    private final List<LevelUp> levelUps;

    /** {@code module} gives the module's areas as this class finds them. */
    public ClassProgress(
            HuntingRules rules,
            HeroClass heroClass,
            Rational xpGain,
            ClassFights fights,
            Function<Hunter, HuntingGrounds> module) {
        this.rules = rules;
        this.heroClass = heroClass;
        this.xpGain = xpGain;
        this.fights = fights;
        chosen = IntStream.rangeClosed(1, rules.play().levelCap())
                .mapToObj(level -> rules.choosesBest()
                        ? best(level)
                        : hunt(level, rules.play().foeCr(level)))
                .toList();
        grounds = module.apply(this);
        levelUps = LevelUp.allLevels(rules.play(), heroClass.xpMultiplier(), level -> {
            if (rules.huntsInModule()) {
                return grounds.kill(level, rules.play().killsPerHour());
            }
            Hunt hunt = chosen(level);
            return hunt.cost().canWin()
                    ? new LevelUp.Kill((double) hunt.xp(), hunt.seconds() / rules.secondsToFind())
                    : LevelUp.Kill.NONE;
        });
    }

    public HuntingRules rules() {
        return rules;
    }

    public HeroClass heroClass() {
        return heroClass;
    }

    public Rational xpGain() {
        return xpGain;
    }

    /** If the class can win no fight at this level, it is one that it cannot win. */
    public Hunt chosen(int level) {
        return chosen.get(level - 1);
    }

    /** The way to this level, from 2. */
    public LevelUp levelUp(int level) {
        return levelUps.get(level - 2);
    }

    public List<LevelUp> levelUps() {
        return levelUps;
    }

    /** The way to the level cap. */
    public LevelUp lastLevelUp() {
        return levelUps.get(levelUps.size() - 1);
    }

    public HuntingGrounds grounds() {
        return grounds;
    }

    @Override
    public DoubleUnaryOperator xpAt(int level) {
        DoubleFunction<Award> pay = rules.play().payAt(level);
        return cr -> (double) gained(pay.apply(cr).xp());
    }

    @Override
    public double seconds(int level, double cr) {
        return rules.secondsPerKill(fights.cost(level, cr));
    }

    @Override
    public boolean isSafe(int level, double cr) {
        return fights.cost(level, cr).ratio() >= rules.fights().safety();
    }

    public Hunt hunt(int level, double cr) {
        FightCost cost = fights.cost(level, cr);
        return new Hunt(
                level,
                cr,
                cost,
                cost.ratio() >= rules.fights().safety(),
                gained(rules.award(level, cr)),
                rules.secondsPerKill(cost));
    }

    /** The whole fight, for an explanation. Empty for a foe that is too tough to work out. */
    public Optional<Fight> fight(int level, double cr) {
        return rules.fights().fight(new Fighter(Hero.of(rules.fights().world(), heroClass, level)), cr);
    }

    /** The class's part of an award, rounded down. */
    public long gained(int award) {
        return xpGain.floorOf(award, Rational.ZERO);
    }

    /** A whole CR, or 0 if none is safe. */
    public int toughestSafe(int level) {
        return fights.toughestWith(rules.fights().safety(), level, rules.highestCr());
    }

    /** The most XP an hour among the safe foes, or else among the safest. Of two that pay alike, the weaker. */
    private Hunt best(int level) {
        int toughest = toughestSafe(level);
        if (toughest == 0) {
            FightCost safest = fights.cost(level, 1);
            toughest = safest.canWin() ? fights.toughestWith(safest.ratio(), level, rules.highestCr()) : 1;
        }
        Hunt best = hunt(level, toughest);
        for (int cr = toughest - 1; cr >= 1; cr--) {
            // A foe that would pay less even if its fight took no time needs no working out.
            if ((double) gained(rules.award(level, cr)) * 3600 / rules.secondsToFind() >= best.xpPerHour()) {
                Hunt other = hunt(level, cr);
                best = other.xpPerHour() >= best.xpPerHour() ? other : best;
            }
        }
        return best;
    }
}
