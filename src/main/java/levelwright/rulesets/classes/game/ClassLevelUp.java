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
        Fight fight, long xp, long xpBefore, long kills, double hours, double totalHours, Optional<Fight> stuckAt) {

    public static List<ClassLevelUp> allLevels(WorldRules rules, HeroClass heroClass) {
        List<ClassLevelUp> levelUps = new ArrayList<>();
        long held = 0;
        double totalHours = 0;
        Optional<Fight> stuck = Optional.empty();
        for (int level = 1; level < WorldRules.HIGHEST_LEVEL; level++) {
            Fight fight = Fight.of(Hero.of(rules, heroClass, level));
            long xp = heroClass
                    .xpMultiplier()
                    .times(rules.levelling().totalXp(level + 1))
                    .ceiling();
            if (stuck.isEmpty() && xp > held && (!fight.canWin() || fight.foe().xp() == 0)) {
                stuck = Optional.of(fight);
            }
            long kills = stuck.isPresent() || xp <= held
                    ? 0
                    : -Math.floorDiv(held - xp, fight.foe().xp());
            double hours = kills == 0 ? 0 : kills * (secondsBetween(fight) + secondsFighting(fight)) / 3600;
            totalHours += hours;
            levelUps.add(new ClassLevelUp(fight, xp, held, kills, hours, totalHours, stuck));
            held += kills * fight.foe().xp();
        }
        return levelUps;
    }

    public static double secondsBetween(Fight fight) {
        WorldRules rules = fight.hero().rules();
        return 3600.0
                / rules.pace().killsPerHour()
                * (fight.hero().movement() == Hero.Movement.WALKS
                        ? rules.carrying().slowdown()
                        : 1);
    }

    public static double secondsFighting(Fight fight) {
        return fight.hero().rules().pace().fightsTakeTime() ? fight.secondsToKill() : 0;
    }

    public int level() {
        return fight.hero().level() + 1;
    }
}
