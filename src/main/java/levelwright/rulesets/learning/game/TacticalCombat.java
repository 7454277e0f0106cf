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
import java.util.function.Function;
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
            .withHelp("An unlikely hit teaches more. This does not decide whether the attack hits.");
    private static final Input AIM = Input.number("aim", "Extra aiming", "AP", 0, 8, 2)
            .withHelp(
                    "The extra action points spent on aiming. They count only for a hit, and the harder the attack, the more of them count.");
    private static final Input TARGET = Input.choice("target", "Target", "normal", "animal", "machine")
            .withHelp("An animal gives half the chances, and a machine none.");
    private static final Input DUAL =
            Input.flag("dual", "A gun in each hand", false).withHelp("Each shot then gives two thirds of the chances.");
    private static final Input TARGETS = Input.number("targets", "Enemies caught", "foes", 0, 9, 1)
            .withHelp("A throw that catches none teaches nothing.");
    private static final Input WEIGHT = Input.number("weight", "Weight", Input.HECTOGRAMS, 1, 50, 6)
            .withHelp("The grenade's weight, in units of 100 g. Weight and distance train strength.");
    private static final Input TILES = Input.number("tiles", "Distance", "tiles", 1, 30, 10);
    private static final Input SUCCEEDED = Input.flag("succeeded", "It succeeds", true);
    private static final Input MACHINE = Input.flag("machine", "From a machine", false);
    private static final Input BREATH_DAMAGE = Input.number(
                    "breath-damage", "Breath lost, in hundredths", Input.HUNDREDTHS, 0, 10_000, 2000)
            .withHelp("100 is one point of breath. Each full 2,000 counts like 10 damage.");
    private static final Input ANIMAL = Input.flag("animal", "The victim is an animal", false);
    private static final Input ENGINE = Input.variant("engine");

    static final Activity EXERTION =
            Activity.of("exertion", "Exert oneself", 0.1, BREATH_COST, ENGINE).givesAll(TacticalCombat::exertion);
    static final List<Activity> ALL = List.of(
            Activity.of("fire-gun", "Fire a gun", 0.1, HIT, HIT_CHANCE, AIM, DUAL, TARGET)
                    .gives(TacticalCombat::gun),
            Activity.of("throw-knife", "Throw a knife", 0.2, HIT, HIT_CHANCE, AIM, TARGET)
                    .givesAll(TacticalCombat::thrownKnife),
            Activity.of("knife-attack", "Stab", 0.1, HIT, HIT_CHANCE, AIM, TARGET)
                    .givesAll(TacticalCombat::stab),
            Activity.of("punch", "Punch", 0.1, HIT, TARGET).givesAll(TacticalCombat::punch),
            Activity.of("throw-grenade", "Throw a grenade", 0.2, HIT, HIT_CHANCE, TARGETS, WEIGHT, TILES)
                    .givesAll(TacticalCombat::grenade),
            Activity.of("steal", "Steal", 0.2, SUCCEEDED, MACHINE).givesAll(TacticalCombat::steal),
            Activity.of("dodge-bullet", "Dodge a bullet", 0.1)
                    .gives(Award.of(AGILITY, 5).asFailure()),
            Activity.of("dodge-knife", "Dodge a knife", 0.1)
                    .gives(Award.of(DEXTERITY, 15), Award.of(AGILITY, 5), Award.of(STRENGTH, 5)),
            Activity.of("dodge-punch", "Dodge a punch", 0.1)
                    .gives(Award.of(DEXTERITY, 8), Award.of(AGILITY, 3), Award.of(STRENGTH, 3)),
            Activity.of("wounded-experience", "Be hurt (level)", 0.1, DAMAGE, BREATH_DAMAGE)
                    .gives(context -> harm(context, LEVEL, 5)),
            Activity.of("wounded-physique", "Be hurt (physique)", 0.1, ENGINE)
                    .givesAll(context ->
                            physique(!context.usesVariant(ENGINE), "the game itself gives nothing for being hit")),
            Activity.of("explosion-damage", "Hurt with an explosive", 0.1, DAMAGE, BREATH_DAMAGE)
                    .gives(context -> harm(context, EXPLOSIVES, 10)),
            kill("kill", "Kill", 10),
            kill("kill-assist", "Assist a kill", 5),
            Activity.of("spot-enemy-unseen", "Spot an enemy unseen", 2).gives(Award.of(LEVEL, 10)),
            Activity.of("spot-attacker", "Spot an attacker", 0.5).gives(Award.of(LEVEL, 5)),
            Activity.of("sneak", "Sneak a step", 0.1).gives(Award.of(AGILITY, 5)),
            AutomaticBattles.bandaging("bandage", "Give first aid", 1, 20, 6),
            Activity.of("unjam-tactical", "Clear a jam", 0.2).gives(Award.of(MECHANICAL, 5), Award.of(DEXTERITY, 5)),
            Activity.of("militia-order", "Order militia", 0.1).gives(Award.of(LEADERSHIP, 1)),
            EXERTION);

    private TacticalCombat() {}

    /** A harder shot teaches more, and aiming counts only as far as the shot is hard. */
    private static Award gun(ActivityContext context) {
        int d = (100 - context.get(HIT_CHANCE)) / 25;
        int aim = Math.min(context.get(AIM), d);
        Award g = context.is(HIT)
                ? Award.of(MARKSMANSHIP, 6 + d + aim).because("6 + {} for difficulty + {} for aiming", d, aim)
                : Award.of(MARKSMANSHIP, 3).because("3 for a miss");
        Award held = context.is(DUAL) ? g.then(2 * g.chances() / 3, "; × 2 div 3 with two guns") : g;
        return scale(context, held).failureUnless(context.is(HIT));
    }

    private static List<Award> thrownKnife(ActivityContext context) {
        Award half = blade(context).div(2);
        return List.of(half.forStat(MARKSMANSHIP), half);
    }

    private static List<Award> stab(ActivityContext context) {
        Award third = blade(context).div(3);
        return List.of(blade(context), third.forStat(AGILITY), third.forStat(STRENGTH));
    }

    /** For a knife, thrown or held. Each stat gets all or a part of it. */
    private static Award blade(ActivityContext context) {
        int d = (100 - context.get(HIT_CHANCE)) / 10;
        int aim = Math.min(context.get(AIM), d);
        Award g = context.is(HIT)
                ? Award.of(DEXTERITY, 20 + d + 2 * aim).because("20 + {} for difficulty + 2 × {} for aiming", d, aim)
                : Award.of(DEXTERITY, 10).because("10 for a miss");
        return scale(context, g).failureUnless(context.is(HIT));
    }

    private static Award scale(ActivityContext context, Award g) {
        return switch (context.option(TARGET)) {
            case "animal" -> g.div(2);
            case "machine" -> Award.nothing(g.stat(), "nothing for a machine");
            default -> g;
        };
    }

    private static List<Award> punch(ActivityContext context) {
        Award g = scale(context, Award.of(DEXTERITY, context.is(HIT) ? 8 : 4).because("8 for a hit, 4 for a miss"));
        Award third = Award.of(STRENGTH, (g.chances() + 1) / 3).because("({} for dexterity + 1) div 3", g.chances());
        return List.of(g, third, third.forStat(AGILITY));
    }

    private static List<Award> grenade(ActivityContext context) {
        int targets = context.get(TARGETS);
        int weight = context.get(WEIGHT);
        int tiles = context.get(TILES);
        int landed = context.is(HIT) ? 2 : 1;
        int d = (100 - context.get(HIT_CHANCE)) / 10;
        Award none = Award.nothing(STRENGTH, "nothing when no enemy is caught");
        Award effort = Award.of(STRENGTH, (weight * 10 * tiles + 30) / 60)
                .because("({} weight × 10 × {} tiles + 30) div 60", weight, tiles);
        Award aim = Award.of(DEXTERITY, (3 + 2 * targets) * landed + d)
                .because("(3 + 2 × {} enemies) × {} + {} for difficulty", targets, landed, d);
        Award skill = (targets == 0 ? none : aim.div(2)).failureUnless(context.is(HIT));
        return List.of(targets == 0 ? none : effort, skill.forStat(DEXTERITY), skill.forStat(MARKSMANSHIP));
    }

    private static List<Award> steal(ActivityContext context) {
        boolean succeeded = context.is(SUCCEEDED);
        Award small = Award.of(DEXTERITY, succeeded ? 3 : 1);
        return Stream.of(Award.of(STRENGTH, succeeded ? 8 : 4), small, small.forStat(AGILITY))
                .map(award -> context.is(MACHINE) ? Award.nothing(award.stat(), "nothing from a machine") : award)
                .map(award -> award.failureUnless(succeeded))
                .toList();
    }

    /** For harm taken or dealt, to health and to breath. */
    private static Award harm(ActivityContext context, Stat stat, int times) {
        int damage = context.get(DAMAGE);
        int breath = context.get(BREATH_DAMAGE);
        return Award.of(stat, times * (damage / 10 + breath / 2000))
                .because("{} × ({} damage div 10 + {} breath div 2,000)", times, damage, breath)
                .asFailure();
    }

    private static Activity kill(String id, String title, int perLevel) {
        Function<ActivityContext, Award> formula = context ->
                context.is(ANIMAL) ? Award.nothing(LEVEL, "nothing for an animal") : victim(context, perLevel);
        return Activity.of(id, title, 1, TARGET_LEVEL, ANIMAL).gives(formula);
    }

    static Award victim(ActivityContext context, int perLevel) {
        int level = context.get(TARGET_LEVEL);
        return Award.of(LEVEL, perLevel * level).because("{} × the victim's level {}", perLevel, level);
    }

    /** What it pays when its own roll, {@link ConfiguredActivity#perMille}, comes up. */
    private static List<Award> exertion(ActivityContext context) {
        return physique(
                context.get(BREATH_COST) >= (context.usesVariant(ENGINE) ? 10 : 11), "it costs too little breath");
    }

    private static List<Award> physique(boolean pays, String whyNot) {
        return pays
                ? List.of(Award.of(HEALTH, 4), Award.of(STRENGTH, 2))
                : List.of(Award.nothing(HEALTH, whyNot), Award.nothing(STRENGTH, whyNot));
    }
}
