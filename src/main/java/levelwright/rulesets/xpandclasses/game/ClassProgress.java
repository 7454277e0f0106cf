package levelwright.rulesets.xpandclasses.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Fighter;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.Levels;

/** The foe that one class chooses at each level, and how long its levels then take. */
public final class ClassProgress {
    private final HuntingRules rules;
    private final HeroClass heroClass;
    private final Rational xpGain;
    private final ClassFights fights;
    private final List<Hunt> chosen;
    private final List<LevelUp> levelUps;

    public ClassProgress(HuntingRules rules, HeroClass heroClass, Rational xpGain, ClassFights fights) {
        this.rules = rules;
        this.heroClass = heroClass;
        this.xpGain = xpGain;
        this.fights = fights;
        chosen = IntStream.rangeClosed(1, Levels.HIGHEST)
                .mapToObj(level -> rules.choosesBest()
                        ? best(level)
                        : hunt(level, rules.play().foeCr(level)))
                .toList();
        levelUps = LevelUp.allLevels(rules.play(), heroClass.xpMultiplier(), level -> {
            Hunt hunt = chosen(level);
            return hunt.cost().canWin()
                    ? new LevelUp.Kill(hunt.xp(), hunt.seconds() / rules.secondsToFind())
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
