package levelwright.rulesets.learning.game;

import static levelwright.rulesets.learning.game.Stat.DEXTERITY;
import static levelwright.rulesets.learning.game.Stat.EXPLOSIVES;
import static levelwright.rulesets.learning.game.Stat.LEVEL;
import static levelwright.rulesets.learning.game.Stat.MARKSMANSHIP;
import static levelwright.rulesets.learning.game.Stat.MECHANICAL;
import static levelwright.rulesets.learning.game.Stat.STRENGTH;
import static levelwright.rulesets.learning.game.Stat.WISDOM;

import java.util.List;

/** Explosives, locks, items and quests. */
final class FieldWork {
    private static final Input TRAP = Input.number("difficulty", "Difficulty", "points", 1, 20, 5);
    private static final Input SET_BY = Input.choice("set-by", "Trap set by", "other", "teammate", "self")
            .withHelp(
                    "An enemy's trap teaches three times as much as the character's own, and a teammate's twice as much.");
    private static final Input MODIFIER = Input.number(
                    "check-modifier", "Check modifier (higher is easier)", "points", -50, 50, 0)
            .withHelp("How much easier than usual the device is. At 20 or more it teaches nothing.");
    private static final Input RESULT = Input.choice("result", "Result", "opened", "damaged", "failed");
    private static final Input LOCK = Input.number("difficulty", "Difficulty", "points", 0, 100, 30);
    private static final Input ELECTRONIC = Input.flag("electronic", "Electronic lock", false);

    static final List<Activity> ALL = List.of(
            Activity.of("plant-bomb", "Plant a bomb", 1).gives(Award.of(EXPLOSIVES, 25)),
            Activity.of("plant-bomb-failed", "Botch planting", 1)
                    .gives(Award.of(EXPLOSIVES, 10).asFailure()),
            Activity.of("detect-trap", "Notice a trap", 1, TRAP)
                    .givesAll(context ->
                            List.of(trap(context, 3), trap(context, 3).forStat(WISDOM))),
            Activity.of("disarm-trap", "Disarm a trap", 1, TRAP, SET_BY)
                    .gives(context -> trap(context, List.of(6, 4, 2).get(context.get(SET_BY)))),
            Activity.of("disarm-trap-failed", "Botch disarming", 1, TRAP)
                    .gives(context -> trap(context, 3).asFailure()),
            Activity.of("attach-detonator", "Fit a detonator", 1).gives(Award.of(EXPLOSIVES, 25), Award.of(WISDOM, 5)),
            Activity.of("attach-hard-item", "Fit a hard item", 2).gives(Award.of(MECHANICAL, 25), Award.of(WISDOM, 5)),
            Activity.of("combine-items", "Assemble a device", 2, MODIFIER).givesAll(FieldWork::combine),
            Activity.of("find-hidden-item", "Find a hidden item", 5).gives(Award.of(WISDOM, 5)),
            Activity.of("force-lock", "Force a lock", 0.5, RESULT).gives(FieldWork::force),
            Activity.of("pick-lock", "Pick a lock", 1, LOCK, ELECTRONIC).givesAll(FieldWork::pick),
            Activity.of("shoot-lock", "Shoot a lock", 0.2).gives(Award.of(MARKSMANSHIP, 10)),
            Activity.of("quest-kingpin", "Quest: Kingpin", 60).gives(Award.of(LEVEL, 100)),
            Activity.of("quest-prison-rescue", "Quest: prison rescue", 60).gives(Award.of(LEVEL, 100)),
            Activity.of("quest-rescue-maria", "Quest: rescue Maria", 60).gives(Award.of(LEVEL, 100)),
            Activity.of("quest-creature-queen", "Quest: creature queen", 120).gives(Award.of(LEVEL, 400)));

    private FieldWork() {}

    private static Award trap(ActivityContext context, int times) {
        return Award.of(EXPLOSIVES, times * context.get(TRAP)).because("{} × difficulty {}", times, context.get(TRAP));
    }

    private static Award force(ActivityContext context) {
        return Award.of(STRENGTH, List.of(20, 5, 1).get(context.get(RESULT)))
                .because("20 if it opens, 5 if it is damaged, otherwise 1");
    }

    private static List<Award> combine(ActivityContext context) {
        Award each = Award.of(MECHANICAL, Math.max(0, 20 - context.get(MODIFIER)))
                .because("20 less the modifier of {}, at least 0", context.get(MODIFIER));
        return List.of(each, each.forStat(WISDOM));
    }

    private static List<Award> pick(ActivityContext context) {
        Award difficulty = Award.of(MECHANICAL, context.get(LOCK)).because("difficulty {}", context.get(LOCK));
        return List.of(
                difficulty.div(5),
                difficulty.forStat(DEXTERITY).div(10),
                difficulty.forStat(WISDOM).div(context.is(ELECTRONIC) ? 10 : 15));
    }
}
