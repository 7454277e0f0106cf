package levelwright.rulesets.learning.game;

import static levelwright.rulesets.learning.game.Stat.AGILITY;
import static levelwright.rulesets.learning.game.Stat.DEXTERITY;
import static levelwright.rulesets.learning.game.Stat.LEVEL;
import static levelwright.rulesets.learning.game.Stat.MARKSMANSHIP;
import static levelwright.rulesets.learning.game.Stat.MEDICAL;

import java.util.List;

/** Battles that the game resolves by itself. */
final class AutomaticBattles {
    private static final Input INTENDED = Input.variant("intended");
    private static final Input ENGINE = Input.variant("engine");

    static final List<Activity> ALL = List.of(
            Activity.of("autoresolve-shot", "Auto battle: shot", 0.25, TacticalCombat.HIT)
                    .gives(context -> context.is(TacticalCombat.HIT)
                            ? Award.of(MARKSMANSHIP, 9).because("3 for the shot + 6 for the hit")
                            : Award.of(MARKSMANSHIP, 3)),
            Activity.of("autoresolve-melee-hit", "Auto battle: melee hit", 0.25, INTENDED)
                    .gives(AutomaticBattles::melee),
            Activity.of("autoresolve-dodge", "Auto battle: dodge", 0.25).gives(Award.of(AGILITY, 5)),
            Activity.of("autoresolve-wounded", "Auto battle: wounded", 0.25, TacticalCombat.DAMAGE, ENGINE)
                    .gives(AutomaticBattles::wounded),
            kill("autoresolve-kill", "Auto battle: kill", 10),
            kill("autoresolve-assist", "Auto battle: assist", 5),
            bandaging("autoresolve-bandage", "Auto battle: bandage", 5, 20, 4));

    private AutomaticBattles() {}

    static Activity bandaging(String id, String title, double minutes, int usual, int dexterityDivisor) {
        Input bandaged = Input.number("bandaged", "Bleeding stopped", "points", 0, 200, usual)
                .withHelp("The points of bleeding that are bandaged, for all patients together.");
        return Activity.of(id, title, minutes, bandaged).givesAll(context -> {
            Award points =
                    Award.of(MEDICAL, context.get(bandaged)).because("{} points bandaged", context.get(bandaged));
            return List.of(points.div(2), points.forStat(DEXTERITY).div(dexterityDivisor));
        });
    }

    private static Award melee(ActivityContext context) {
        return context.usesVariant(INTENDED)
                ? Award.of(DEXTERITY, 6)
                        .because("our guess at the intent: the same amount, in the stat that melee trains most")
                : Award.of(MARKSMANSHIP, 6).because("a bug: the reward for a bullet is reused");
    }

    private static Award wounded(ActivityContext context) {
        int damage = context.get(TacticalCombat.DAMAGE);
        return context.usesVariant(ENGINE)
                ? Award.of(LEVEL, 5 * (damage / 10)).because("5 × ({} damage div 10)", damage)
                : Award.of(LEVEL, damage / 2).because("{} damage div 2", damage);
    }

    private static Activity kill(String id, String title, int perLevel) {

        Award bug = Award.of(LEVEL, 0)
                .because(
                        "a bug: {} is multiplied by the victim's height above ground, which is 0, instead of its level",
                        perLevel);
        return Activity.of(id, title, 1, TacticalCombat.TARGET_LEVEL, INTENDED)
                .gives(context -> context.usesVariant(INTENDED) ? TacticalCombat.victim(context, perLevel) : bug);
    }
}
