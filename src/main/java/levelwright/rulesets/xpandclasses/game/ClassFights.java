package levelwright.rulesets.xpandclasses.game;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.rulesets.classes.game.Fighter;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.HitsTables;

/** One class's fights by level and CR, each worked out when it is first asked for. Any thread may use it. */
public final class ClassFights {
    private record Level(Fighter fighter, Map<Double, FightCost> byCr) {}

    private final FightRules rules;
    private final HeroClass heroClass;
    private final Map<Integer, Level> levels = new ConcurrentHashMap<>();

    private final HitsTables hitsTables;

    ClassFights(FightRules rules, HeroClass heroClass, HitsTables hitsTables) {
        this.rules = rules;
        this.heroClass = heroClass;
        this.hitsTables = hitsTables;
    }

    FightCost cost(int level, double cr) {
        Level known = at(level);
        FightCost cost = known.byCr().get(cr);
        if (cost == null) {
            cost = rules.fight(known.fighter(), cr).map(FightCost::of).orElse(FightCost.CANNOT_WIN);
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

    private Level at(int level) {
        Level known = levels.get(level);
        return known != null
                ? known
                : levels.computeIfAbsent(
                        level,
                        first -> new Level(
                                new Fighter(Hero.of(rules.world(), heroClass, level), hitsTables),
                                new ConcurrentHashMap<>()));
    }
}
