package levelwright.rulesets.xpandclasses.game;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.rulesets.classes.game.Fighter;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;

/** One class's fights by level and CR, each worked out when it is first asked for. Any thread may use it. */
public final class ClassFights {
    private record Level(Hero hero, Map<Double, FightCost> byCr) {}

    private final FightRules rules;
    private final HeroClass heroClass;
    private final Map<Integer, Level> levels = new ConcurrentHashMap<>();

    /** Fights are asked for level by level, so only the last level's fighter is worth its memory. */
    private Fighter fighter;

    ClassFights(FightRules rules, HeroClass heroClass) {
        this.rules = rules;
        this.heroClass = heroClass;
        fighter = new Fighter(at(1).hero());
    }

    FightCost cost(int level, double cr) {
        Level known = at(level);
        FightCost cost = known.byCr().get(cr);
        if (cost == null) {
            cost = workOut(known.hero(), cr);
            known.byCr().put(cr, cost);
        }
        return cost;
    }

    /**
     * The highest whole CR up to {@code highestCr} with at least this ratio, or 0. A tougher foe never gives a higher
     * ratio, so it can bisect. It starts from the level, because very tough foes are slow to work out.
     */
    int toughestWith(double ratio, int level, int highestCr) {
        int reached = 0;
        int missed = highestCr + 1;
        int cr = Math.min(level, highestCr);
        for (int step = 1; missed - reached > 1; step *= 2) {
            if (cost(level, cr).ratio() >= ratio) {
                reached = cr;
                cr = Math.min(cr + step, (reached + missed + 1) / 2);
            } else {
                missed = cr;
                cr = Math.max(cr - step, (reached + missed) / 2);
            }
        }
        return reached;
    }

    private synchronized FightCost workOut(Hero hero, double cr) {
        if (fighter.hero().level() != hero.level()) {
            fighter = new Fighter(hero);
        }
        return rules.fight(fighter, cr).map(FightCost::of).orElse(FightCost.CANNOT_WIN);
    }

    private Level at(int level) {
        Level known = levels.get(level);
        return known != null
                ? known
                : levels.computeIfAbsent(
                        level, first -> new Level(Hero.of(rules.world(), heroClass, level), new ConcurrentHashMap<>()));
    }
}
