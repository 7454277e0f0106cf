package levelwright.rulesets.learning.game;

import static levelwright.rulesets.learning.game.Stat.AGILITY;
import static levelwright.rulesets.learning.game.Stat.DEXTERITY;
import static levelwright.rulesets.learning.game.Stat.EXPLOSIVES;
import static levelwright.rulesets.learning.game.Stat.HEALTH;
import static levelwright.rulesets.learning.game.Stat.LEADERSHIP;
import static levelwright.rulesets.learning.game.Stat.LEVEL;
import static levelwright.rulesets.learning.game.Stat.MARKSMANSHIP;
import static levelwright.rulesets.learning.game.Stat.MECHANICAL;
import static levelwright.rulesets.learning.game.Stat.STRENGTH;

import java.util.List;
import java.util.stream.Stream;

/** Battles that the player fights turn by turn. */
final class TacticalCombat {
    static final Input HIT = Input.flag("hit", "It hits", true);
    static final Input DAMAGE = Input.number("damage", "Damage", "points", 0, 100, 20);
    static final Input TARGET_LEVEL = Input.number("target-level", "Victim's level", "level", 1, 10, 3);
    static final Input BREATH_COST = Input.number(
                    "breath-cost", "Breath spent, in hundredths", Input.HUNDREDTHS, 0, 2000, 100)
            .withHelp(
                    "100 is one point of breath. The more an action costs, the more often it pays: always, from 1,000.");

    private static final Input HIT_CHANCE = Input.number("hit-chance", "Chance to hit", "%", 0, 100, 50)
            .withHelp("A hit against longer odds teaches more. It does not decide whether this one hits.");
    private static final Input AIM = Input.number("aim", "Extra aiming", "AP", 0, 8, 2)
            .withHelp(
                    "The extra action points spent on aiming. They count only for a hit, and only as far as it was hard.");
    private static final Input TARGET = Input.choice("target", "Target", "normal", "animal", "machine")
            .withHelp("An animal gives half the chances, and a machine none.");
    private static final Input DUAL =
            Input.flag("dual", "A gun in each hand", false).withHelp("Each shot then gives two thirds of the chances.");
    private static final Input TARGETS = Input.number("targets", "Enemies caught", "foes", 0, 9, 1)
            .withHelp("A throw that catches none teaches nothing.");
    private static final Input WEIGHT = Input.number("weight", "Weight", Input.HECTOGRAMS, 1, 50, 6)
            .withHelp("The grenade's, in units of 100 g. Weight and distance train strength.");
    private static final Input TILES = Input.number("tiles", "Distance", "tiles", 1, 30, 10);
    private static final Input SUCCEEDED = Input.flag("succeeded", "It succeeds", true);
    private static final Input MACHINE = Input.flag("machine", "From a machine", false);
    private static final Input BREATH_DAMAGE = Input.number(
                    "breath-damage", "Breath lost, in hundredths", Input.HUNDREDTHS, 0, 10_000, 2000)
            .withHelp("100 is one point of breath. Each full 2,000 counts like 10 damage.");
    private static final Input ANIMAL = Input.flag("animal", "The victim is an animal", false);
    private static final Input ENGINE = Input.variant("engine");

    static final Activity EXERTION =
            new Activity("exertion", "Exert oneself", 0.1, List.of(BREATH_COST, ENGINE), TacticalCombat::exertion);
    static final List<Activity> ALL = List.of(
            new Activity(
                    "fire-gun",
                    "Fire a gun",
                    0.1,
                    List.of(HIT, HIT_CHANCE, AIM, DUAL, TARGET),
                    context -> List.of(gun(context))),
            new Activity(
                    "throw-knife",
                    "Throw a knife",
                    0.2,
                    List.of(HIT, HIT_CHANCE, AIM, TARGET),
                    context -> List.of(
                            blade(context).forStat(MARKSMANSHIP).div(2),
                            blade(context).div(2))),
            new Activity(
                    "knife-attack",
                    "Stab",
                    0.1,
                    List.of(HIT, HIT_CHANCE, AIM, TARGET),
                    context -> List.of(
                            blade(context),
                            blade(context).forStat(AGILITY).div(3),
                            blade(context).forStat(STRENGTH).div(3))),
            new Activity("punch", "Punch", 0.1, List.of(HIT, TARGET), TacticalCombat::punch),
            new Activity(
                    "throw-grenade",
                    "Throw a grenade",
                    0.2,
                    List.of(HIT, HIT_CHANCE, TARGETS, WEIGHT, TILES),
                    TacticalCombat::grenade),
            new Activity("steal", "Steal", 0.2, List.of(SUCCEEDED, MACHINE), TacticalCombat::steal),
            Activity.fixed(
                    "dodge-bullet", "Dodge a bullet", 0.1, Award.of(AGILITY, 5).withType(Award.Type.FAILURE)),
            Activity.fixed(
                    "dodge-knife",
                    "Dodge a knife",
                    0.1,
                    Award.of(DEXTERITY, 15),
                    Award.of(AGILITY, 5),
                    Award.of(STRENGTH, 5)),
            Activity.fixed(
                    "dodge-punch",
                    "Dodge a punch",
                    0.1,
                    Award.of(DEXTERITY, 8),
                    Award.of(AGILITY, 3),
                    Award.of(STRENGTH, 3)),
            new Activity(
                    "wounded-experience",
                    "Be hurt (level)",
                    0.1,
                    List.of(DAMAGE, BREATH_DAMAGE),
                    context -> List.of(harm(context, LEVEL, 5))),
            new Activity(
                    "wounded-physique",
                    "Be hurt (physique)",
                    0.1,
                    List.of(ENGINE),
                    context -> physique(!context.usesVariant(ENGINE), "the game itself gives nothing for being hit")),
            new Activity(
                    "explosion-damage",
                    "Hurt with an explosive",
                    0.1,
                    List.of(DAMAGE, BREATH_DAMAGE),
                    context -> List.of(harm(context, EXPLOSIVES, 10))),
            kill("kill", "Kill", 10),
            kill("kill-assist", "Assist a kill", 5),
            Activity.fixed("spot-enemy-unseen", "Spot an enemy unseen", 2, Award.of(LEVEL, 10)),
            Activity.fixed("spot-attacker", "Spot an attacker", 0.5, Award.of(LEVEL, 5)),
            Activity.fixed("sneak", "Sneak a step", 0.1, Award.of(AGILITY, 5)),
            AutomaticBattles.bandaging("bandage", "Give first aid", 1, 20, 6),
            Activity.fixed("unjam-tactical", "Clear a jam", 0.2, Award.of(MECHANICAL, 5), Award.of(DEXTERITY, 5)),
            Activity.fixed("militia-order", "Order militia", 0.1, Award.of(LEADERSHIP, 1)),
            EXERTION);

    private TacticalCombat() {}

    /** A harder shot teaches more, and aiming counts only as far as the shot is hard. */
    private static Award gun(ActivityContext context) {
        int d = (100 - context.get(HIT_CHANCE)) / 25;
        int aim = Math.min(context.get(AIM), d);
        Award g = context.is(HIT)
                ? Award.of(MARKSMANSHIP, 6 + d + aim, "6 + {} for difficulty + {} for aiming", d, aim)
                : Award.of(MARKSMANSHIP, 3, "3 for a miss");
        Award held = context.is(DUAL)
                ? new Award(
                        g.stat(), 2 * g.chances() / 3, g.type(), g.working() + "; × 2 div 3 with two guns", g.numbers())
                : g;
        return scale(context, held).failureUnless(context.is(HIT));
    }

    /** For a knife, thrown or held. Each stat gets all or a part of it. */
    private static Award blade(ActivityContext context) {
        int d = (100 - context.get(HIT_CHANCE)) / 10;
        int aim = Math.min(context.get(AIM), d);
        Award g = context.is(HIT)
                ? Award.of(DEXTERITY, 20 + d + 2 * aim, "20 + {} for difficulty + 2 × {} for aiming", d, aim)
                : Award.of(DEXTERITY, 10, "10 for a miss");
        return scale(context, g).failureUnless(context.is(HIT));
    }

    private static Award scale(ActivityContext context, Award g) {
        return switch (context.option(TARGET)) {
            case "animal" -> g.div(2);
            case "machine" -> Award.of(g.stat(), 0, "nothing for a machine");
            default -> g;
        };
    }

    private static List<Award> punch(ActivityContext context) {
        Award g = scale(context, Award.of(DEXTERITY, context.is(HIT) ? 8 : 4, "8 for a hit, 4 for a miss"));
        Award third = Award.of(STRENGTH, (g.chances() + 1) / 3, "({} for dexterity + 1) div 3", g.chances());
        return List.of(g, third, third.forStat(AGILITY));
    }

    private static List<Award> grenade(ActivityContext context) {
        int targets = context.get(TARGETS);
        int landed = context.is(HIT) ? 2 : 1;
        int d = (100 - context.get(HIT_CHANCE)) / 10;
        Award none = Award.of(STRENGTH, 0, "nothing when no enemy is caught");
        Award effort = targets == 0
                ? none
                : Award.of(
                        STRENGTH,
                        (context.get(WEIGHT) * 10 * context.get(TILES) + 30) / 60,
                        "({} weight × 10 × {} tiles + 30) div 60",
                        context.get(WEIGHT),
                        context.get(TILES));
        Award a = targets == 0
                ? none
                : Award.of(
                                DEXTERITY,
                                (3 + 2 * targets) * landed + d,
                                "(3 + 2 × {} enemies) × {} + {} for difficulty",
                                targets,
                                landed,
                                d)
                        .div(2);
        return List.of(
                effort,
                a.forStat(DEXTERITY).failureUnless(context.is(HIT)),
                a.forStat(MARKSMANSHIP).failureUnless(context.is(HIT)));
    }

    private static List<Award> steal(ActivityContext context) {
        boolean succeeded = context.is(SUCCEEDED);
        return Stream.of(
                        Award.of(STRENGTH, succeeded ? 8 : 4),
                        Award.of(DEXTERITY, succeeded ? 3 : 1),
                        Award.of(AGILITY, succeeded ? 3 : 1))
                .map(award -> (context.is(MACHINE) ? Award.of(award.stat(), 0, "nothing from a machine") : award)
                        .failureUnless(succeeded))
                .toList();
    }

    /** For harm taken or dealt, to health and to breath. */
    private static Award harm(ActivityContext context, Stat stat, int times) {
        int damage = context.get(DAMAGE);
        int breath = context.get(BREATH_DAMAGE);
        return Award.of(
                        stat,
                        times * (damage / 10 + breath / 2000),
                        "{} × ({} damage div 10 + {} breath div 2,000)",
                        times,
                        damage,
                        breath)
                .withType(Award.Type.FAILURE);
    }

    private static Activity kill(String id, String title, int perLevel) {
        return new Activity(
                id,
                title,
                1,
                List.of(TARGET_LEVEL, ANIMAL),
                context -> List.of(
                        context.is(ANIMAL)
                                ? Award.of(LEVEL, 0, "nothing for an animal")
                                : Award.of(
                                        LEVEL,
                                        perLevel * context.get(TARGET_LEVEL),
                                        "{} × the victim's level {}",
                                        perLevel,
                                        context.get(TARGET_LEVEL))));
    }

    /** What it pays when its own roll, {@link ConfiguredActivity#perMille}, comes up. */
    private static List<Award> exertion(ActivityContext context) {
        return physique(
                context.get(BREATH_COST) >= (context.usesVariant(ENGINE) ? 10 : 11), "it costs too little breath");
    }

    private static List<Award> physique(boolean pays, String whyNot) {
        return pays
                ? List.of(Award.of(HEALTH, 4), Award.of(STRENGTH, 2))
                : List.of(Award.of(HEALTH, 0, whyNot), Award.of(STRENGTH, 0, whyNot));
    }
}
