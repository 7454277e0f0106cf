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
    private static final Input SET_BY = Input.choice("set-by", "Set by", "other", "teammate", "self")
            .withHelp(
                    "Another's trap teaches three times as much as the character's own, and a teammate's twice as much.");
    private static final Input MODIFIER = Input.number(
                    "check-modifier", "Check modifier (higher is easier)", "points", -50, 50, 0)
            .withHelp("How much easier than usual the device is. At 20 or more it teaches nothing.");
    private static final Input RESULT = Input.choice("result", "Result", "opened", "damaged", "failed");
    private static final Input LOCK = Input.number("difficulty", "Difficulty", "points", 0, 100, 30);
    private static final Input ELECTRONIC = Input.flag("electronic", "Electronic lock", false);

    static final List<Activity> ALL = List.of(
            Activity.fixed("plant-bomb", "Plant a bomb", 1, Award.of(EXPLOSIVES, 25)),
            Activity.fixed(
                    "plant-bomb-failed",
                    "Botch planting",
                    1,
                    Award.of(EXPLOSIVES, 10).withType(Award.Type.FAILURE)),
            new Activity(
                    "detect-trap",
                    "Notice a trap",
                    1,
                    List.of(TRAP),
                    context -> List.of(trap(context, 3), trap(context, 3).forStat(WISDOM))),
            new Activity(
                    "disarm-trap",
                    "Disarm a trap",
                    1,
                    List.of(TRAP, SET_BY),
                    context -> List.of(trap(
                            context,
                            switch (context.option(SET_BY)) {
                                case "self" -> 2;
                                case "teammate" -> 4;
                                default -> 6;
                            }))),
            new Activity(
                    "disarm-trap-failed",
                    "Botch disarming",
                    1,
                    List.of(TRAP),
                    context -> List.of(trap(context, 3).withType(Award.Type.FAILURE))),
            Activity.fixed("attach-detonator", "Fit a detonator", 1, Award.of(EXPLOSIVES, 25), Award.of(WISDOM, 5)),
            Activity.fixed("attach-hard-item", "Fit a hard item", 2, Award.of(MECHANICAL, 25), Award.of(WISDOM, 5)),
            new Activity("combine-items", "Assemble a device", 2, List.of(MODIFIER), FieldWork::combine),
            Activity.fixed("find-hidden-item", "Find a hidden item", 5, Award.of(WISDOM, 5)),
            new Activity(
                    "force-lock",
                    "Force a lock",
                    0.5,
                    List.of(RESULT),
                    context -> List.of(Award.of(
                            STRENGTH,
                            switch (context.option(RESULT)) {
                                case "opened" -> 20;
                                case "damaged" -> 5;
                                default -> 1;
                            },
                            "20 if it opens, 5 if it is damaged, otherwise 1"))),
            new Activity("pick-lock", "Pick a lock", 1, List.of(LOCK, ELECTRONIC), FieldWork::pick),
            Activity.fixed("shoot-lock", "Shoot a lock", 0.2, Award.of(MARKSMANSHIP, 10)),
            Activity.fixed("quest-kingpin", "Quest: Kingpin", 60, Award.of(LEVEL, 100)),
            Activity.fixed("quest-prison-rescue", "Quest: prison rescue", 60, Award.of(LEVEL, 100)),
            Activity.fixed("quest-rescue-maria", "Quest: rescue Maria", 60, Award.of(LEVEL, 100)),
            Activity.fixed("quest-creature-queen", "Quest: creature queen", 120, Award.of(LEVEL, 400)));

    private FieldWork() {}

    private static Award trap(ActivityContext context, int times) {
        return Award.of(EXPLOSIVES, times * context.get(TRAP), "{} × difficulty {}", times, context.get(TRAP));
    }

    private static List<Award> combine(ActivityContext context) {
        Award each = Award.of(
                MECHANICAL,
                Math.max(0, 20 - context.get(MODIFIER)),
                "20 less the modifier of {}, at least 0",
                context.get(MODIFIER));
        return List.of(each, each.forStat(WISDOM));
    }

    private static List<Award> pick(ActivityContext context) {
        Award difficulty = Award.of(MECHANICAL, context.get(LOCK), "difficulty {}", context.get(LOCK));
        return List.of(
                difficulty.div(5),
                difficulty.forStat(DEXTERITY).div(10),
                difficulty.forStat(WISDOM).div(context.is(ELECTRONIC) ? 10 : 15));
    }
}
