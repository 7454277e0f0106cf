package levelwright.rulesets.classes.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One level-up of a class. Kills are whole, and leftover XP carries over.
 *
 * @param fight the usual one at the level that is left
 * @param xp needed in all, for the level that is reached
 * @param stuckAt the fight that ends the class's progress, at this level or before
 */
public record ClassLevelUp(
        XpRules xpRules,
        Fight fight,
        long xp,
        long xpBefore,
        long kills,
        double hours,
        double totalHours,
        Optional<Fight> stuckAt) {
    public static List<ClassLevelUp> allLevels(WorldRules rules, XpRules xpRules, HeroClass heroClass) {
        List<ClassLevelUp> levelUps = new ArrayList<>();
        long held = 0;
        double totalHours = 0;
        Optional<Fight> stuck = Optional.empty();
        for (int level = 1; level < WorldRules.HIGHEST_LEVEL; level++) {
            Fight fight = new Fighter(Hero.of(rules, heroClass, level))
                    .quickest(rules.foes().against(level), 1, way -> secondsPerKill(xpRules, way));
            long xp = heroClass.xpMultiplier().times(xpRules.totalXp(level + 1)).ceiling();
            int award = xpRules.xpFor(fight.foe());
            if (stuck.isEmpty() && xp > held && (!fight.canWin() || award == 0)) {
                stuck = Optional.of(fight);
            }
            long kills = stuck.isPresent() || xp <= held ? 0 : -Math.floorDiv(held - xp, award);
            double hours = kills == 0 ? 0 : kills * secondsPerKill(xpRules, fight) / 3600;
            totalHours += hours;
            levelUps.add(new ClassLevelUp(xpRules, fight, xp, held, kills, hours, totalHours, stuck));
            held += kills * award;
        }
        return levelUps;
    }

    /** Finding the foe, fighting it and resting. */
    public static double secondsPerKill(XpRules xpRules, Fight fight) {
        double finding = 3600.0 / xpRules.killsPerHour() * fight.hero().slowdown();
        return finding + fight.secondsFighting() + fight.secondsResting();
    }

    public int level() {
        return fight.hero().level() + 1;
    }
}
