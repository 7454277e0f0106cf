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
            new Activity(
                    "autoresolve-shot",
                    "Auto battle: shot",
                    0.25,
                    List.of(TacticalCombat.HIT),
                    context -> List.of(
                            context.is(TacticalCombat.HIT)
                                    ? Award.of(MARKSMANSHIP, 9, "3 for the shot + 6 for the hit")
                                    : Award.of(MARKSMANSHIP, 3))),
            new Activity(
                    "autoresolve-melee-hit",
                    "Auto battle: melee hit",
                    0.25,
                    List.of(INTENDED),
                    context -> List.of(
                            context.usesVariant(INTENDED)
                                    ? Award.of(
                                            DEXTERITY,
                                            6,
                                            "our guess at the intent: the same amount, in the stat that melee trains most")
                                    : Award.of(MARKSMANSHIP, 6, "a bug: the reward for a bullet is reused"))),
            Activity.fixed("autoresolve-dodge", "Auto battle: dodge", 0.25, Award.of(AGILITY, 5)),
            new Activity(
                    "autoresolve-wounded",
                    "Auto battle: wounded",
                    0.25,
                    List.of(TacticalCombat.DAMAGE, ENGINE),
                    AutomaticBattles::wounded),
            kill("autoresolve-kill", "Auto battle: kill", 10),
            kill("autoresolve-assist", "Auto battle: assist", 5),
            bandaging("autoresolve-bandage", "Auto battle: bandage", 5, 20, 4));

    private AutomaticBattles() {}

    static Activity bandaging(String id, String title, double minutes, int usual, int dexterityDivisor) {
        Input bandaged = Input.number("bandaged", "Bleeding dressed", "points", 0, 200, usual)
                .withHelp("The points of bleeding that are dressed, for all patients together.");
        return new Activity(id, title, minutes, List.of(bandaged), context -> {
            Award points = Award.of(MEDICAL, context.get(bandaged), "{} points dressed", context.get(bandaged));
            return List.of(points.div(2), points.forStat(DEXTERITY).div(dexterityDivisor));
        });
    }

    private static List<Award> wounded(ActivityContext context) {
        int damage = context.get(TacticalCombat.DAMAGE);
        return List.of(
                context.usesVariant(ENGINE)
                        ? Award.of(LEVEL, 5 * (damage / 10), "5 × ({} damage div 10)", damage)
                        : Award.of(LEVEL, damage / 2, "{} damage div 2", damage));
    }

    private static Activity kill(String id, String title, int perLevel) {
        Input level = TacticalCombat.TARGET_LEVEL;
        return new Activity(
                id,
                title,
                1,
                List.of(level, INTENDED),
                context -> List.of(
                        context.usesVariant(INTENDED)
                                ? Award.of(
                                        LEVEL,
                                        perLevel * context.get(level),
                                        "{} × the victim's level {}",
                                        perLevel,
                                        context.get(level))
                                : Award.of(
                                        LEVEL,
                                        0,
                                        "a bug: {} is multiplied by the victim's height above ground, which is 0, instead of its level",
                                        perLevel)));
    }
}
