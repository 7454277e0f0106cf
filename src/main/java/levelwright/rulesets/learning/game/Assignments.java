package levelwright.rulesets.learning.game;

import static levelwright.rulesets.learning.game.Stat.DEXTERITY;
import static levelwright.rulesets.learning.game.Stat.HEALTH;
import static levelwright.rulesets.learning.game.Stat.MECHANICAL;
import static levelwright.rulesets.learning.game.Stat.MEDICAL;
import static levelwright.rulesets.learning.game.Stat.STRENGTH;
import static levelwright.rulesets.learning.game.Stat.WISDOM;

import java.util.List;

/** Hourly assignments, and travel on foot. */
final class Assignments {
    static final Input MINUTES = Input.number("minutes", "Length of the march", "min", 1, 1200, 90)
            .withHelp("Game minutes on foot. Riding gives nothing.");
    static final Input OWN_STRENGTH =
            Input.number("strength", "Strength", "points", 1, 100, 70).from(STRENGTH);

    private static final Input HEALED = Input.number("healed", "Health restored", "points", 0, 20, 4)
            .withHelp("The health really restored in the hour, to all patients together.");
    private static final Input REPAIRED = Input.number("repaired", "Repair points spent", "points", 0, 50, 10);
    private static final Input OWN_HEALTH =
            Input.number("health", "Health", "points", 15, 100, 70).from(HEALTH);
    private static final Input LOAD = load(100);
    private static final Input LITERAL = Input.variant("literal");
    private static final Input INTENDED = Input.variant("intended");

    static final List<Activity> ALL = List.of(
            Activity.of("doctor", "Doctor for an hour", 60, HEALED, LITERAL).givesAll(Assignments::doctor),
            Activity.of("repair", "Repair for an hour", 60, REPAIRED).givesAll(Assignments::repair),
            Activity.of("unjam-repair", "Unjam on repair duty", 10)
                    .gives(Award.of(MECHANICAL, 5), Award.of(DEXTERITY, 5)),
            TrainingActivities.SELF,
            TrainingActivities.STUDENT,
            TrainingActivities.TEACHER,
            TrainingActivities.MILITIA,
            Activity.of("travel-health", "March (health)", 0, MINUTES, OWN_HEALTH, INTENDED)
                    .gives(Assignments::marchHealth),
            Activity.of("travel-strength", "March (strength)", 0, MINUTES, OWN_STRENGTH, LOAD)
                    .gives(context -> marchStrength(context, LOAD)));

    private Assignments() {}

    static Input load(int usual) {
        return Input.number("load", "Load, of carrying capacity", "%", 0, 300, usual)
                .withHelp("A march trains strength only with a load above 50%.");
    }

    static Award marchStrength(ActivityContext context, Input loadInput) {
        int minutes = context.get(MINUTES);
        int strength = context.get(OWN_STRENGTH);
        int load = context.get(loadInput);
        if (load <= 50 || strength == 100) {
            return Award.nothing(STRENGTH, "nothing with a load of 50% or less, or at strength 100");
        }
        return Award.of(STRENGTH, (minutes / (450 / (100 - strength))) * (load - 50) / 100)
                .because("({} minutes div (450 div (100 − {}))) × ({} − 50) div 100", minutes, strength, load);
    }

    private static List<Award> doctor(ActivityContext context) {
        Award healed = Award.of(MEDICAL, context.get(HEALED)).because("{} health restored", context.get(HEALED));
        Award each = context.usesVariant(LITERAL) ? healed.div(10) : healed;
        return List.of(each, each.forStat(DEXTERITY), each.forStat(WISDOM));
    }

    private static List<Award> repair(ActivityContext context) {
        Award each = Award.of(MECHANICAL, context.get(REPAIRED) / 2)
                .because("{} repair points div 2", context.get(REPAIRED));
        return List.of(each, each.forStat(DEXTERITY));
    }

    private static Award marchHealth(ActivityContext context) {
        if (!context.usesVariant(INTENDED)) {
            return Award.nothing(HEALTH, "a bug: missing brackets make the divisor negative");
        }
        int minutes = context.get(MINUTES);
        int health = context.get(OWN_HEALTH);
        if (health == 100) {
            return Award.nothing(HEALTH, "nothing at health 100");
        }
        return Award.of(HEALTH, minutes / (450 / (100 - health)))
                .because("{} minutes div (450 div (100 − {}))", minutes, health);
    }
}
