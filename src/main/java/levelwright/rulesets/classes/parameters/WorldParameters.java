package levelwright.rulesets.classes.parameters;

import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.game.XpRules;

/** The rules of levelling, hitting and carrying, and how fast people play. */
public final class WorldParameters {
    private static final Group LEVELS = new Group("Levels", "");
    private static final Group CHANCES = new Group("Hit chances", "");
    private static final Group LOAD = new Group("Encumbrance", "");
    private static final Group PLAY = new Group("Pace", "");

    private static final NumberParameter POINTS = LEVELS.game(
                    "points-per-level",
                    "Attribute points per level",
                    "Given with every level after the first, and spent at once by the build.")
            .count("points", 5, 10, 20);
    private static final NumberParameter SKILL_POINTS = LEVELS.game(
                    "skill-points-per-level", "Skill points per level", "Given with every level after the first.")
            .count("points", 1, 5, 100);
    private static final NumberParameter EXTRA_EVERY = LEVELS.assumed(
                    "extra-skill-point-every",
                    "An extra skill point every",
                    "Some levels give one more. We take them to be the multiples of this.")
            .whole("levels", 5, 1, 20, 100);
    private static final NumberParameter XP_FACTOR = LEVELS.assumed(
                    "xp-factor",
                    "XP curve: size",
                    "Leaving level L costs this × L × (L + 1), at the usual steepness. Fitted to the game's published totals.")
            .whole("XP", 1000, Range.of(100, 3000), Range.of(1, 100_000));
    private static final NumberParameter XP_POWER = LEVELS.assumed(
                    "xp-power",
                    "XP curve: steepness",
                    "At 2 a level's cost grows with the square of the level, as in the game; at 1, in a straight line.")
            .exact("power", "2", 1, 3, 4, "0.05");

    private static final NumberParameter HIT_BASE = CHANCES.assumed(
                    "hit-base",
                    "Base chance to hit",
                    "Offence and the weapon's bonus are added; the foe's defence and level are taken off.")
            .count("%", 70, 150, 1000);
    private static final NumberParameter HIT_MOST = CHANCES.game(
                    "hit-max", "Highest chance to hit", "Offence past this limit is wasted.")
            .percent(94);
    private static final NumberParameter HIT_LEAST = CHANCES.assumed(
                    "hit-min", "Lowest chance to hit", "However outmatched, a hero hits this often.")
            .percent(19);
    private static final NumberParameter BE_HIT_BASE = CHANCES.assumed(
                    "be-hit-base",
                    "Base chance to be hit",
                    "The foe's offence is added, and the hero's defence taken off.")
            .count("%", 70, 150, 1000);
    private static final NumberParameter BE_HIT_LEAST = CHANCES.game(
                    "be-hit-min", "Lowest chance to be hit", "Defence past this limit is wasted.")
            .percent(19);
    private static final NumberParameter BE_HIT_MOST = CHANCES.assumed(
                    "be-hit-max", "Highest chance to be hit", "However clumsy, a hero is hit no more often than this.")
            .percent(94);

    private static final NumberParameter CAPACITY = LOAD.game(
                    "capacity-base", "Base carrying capacity", "What any hero can carry. A knife weighs 20.")
            .count("weight", 1600, 4000, 100_000);
    private static final NumberParameter PER_STRENGTH = LOAD.game(
                    "capacity-per-str", "Capacity per strength", "The same for every class.")
            .count("weight", 20, 60, 1000);
    private static final NumberParameter WALK_AT = LOAD.game(
                    "walk-at-load",
                    "Load that forces walking",
                    "With this much of its capacity, or more, a hero cannot run.")
            .percent(75);
    private static final NumberParameter STOP_AT = LOAD.game(
                    "stop-at-load",
                    "Load that stops a hero",
                    "With this much of its capacity, or more, a hero cannot move, and so wins no fight.")
            .count("%", 100, 150, 1000);
    private static final NumberParameter PACK = LOAD.assumed(
                    "pack-weight", "Loot and supplies", "What a hero carries besides its weapon and armour.")
            .count("weight", 1000, 4000, 100_000);
    private static final NumberParameter FREE_SWINGS = LOAD.assumed(
                    "walking-free-swings",
                    "Free swings at a slow hero",
                    "A foe gets these in before a hero who must walk can answer.")
            .count("swings", 2, 10, 100);
    public static final NumberParameter SLOWDOWN = LOAD.assumed(
                    "walking-slowdown",
                    "Walking takes longer by",
                    "Multiplies the time between fights for a hero who must walk.")
            .exact("×", "1.5", 1, 4, 100, "0.1");

    private static final NumberParameter SWING = PLAY.assumed(
                    "seconds-per-swing",
                    "Time per swing",
                    "How long the hero takes between swings. The game calls it recuperation, and its unit there is unknown.")
            .positive("s", "1", 4, 60);
    private static final NumberParameter KILLS = PLAY.assumed(
                    "kills-per-hour",
                    "Kills per hour",
                    "How many foes a running hero finds in an hour. The time that the fights take comes on top, if that is switched on.")
            .whole("kills", 150, 1, 400, 10_000);
    private static final SwitchParameter FIGHTS_TAKE_TIME = PLAY.assumed(
                    "fights-take-time", "Add the time spent fighting", "A class that kills slowly then levels slowly.")
            .toggle(true);

    public static final NumberParameter REST = PLAY.assumed(
                    "rest-seconds",
                    "Time for a full rest",
                    "The time to win back all vitality, or all mana. A fight costs the larger of the two shares that it used.")
            .count("seconds", 0, 600, 100_000);
    public static final SwitchParameter USE_SPELLS = PLAY.assumed(
                    "use-spells",
                    "Cast spells",
                    "A hero casts Meteorstrike while its mana lasts, wherever that serves it better than its weapon. Each fight starts with full mana.")
            .toggle(false);

    public static final List<Parameter> ALL = List.of(
            POINTS,
            SKILL_POINTS,
            EXTRA_EVERY,
            XP_FACTOR,
            XP_POWER,
            HIT_BASE,
            HIT_MOST,
            HIT_LEAST,
            BE_HIT_BASE,
            BE_HIT_LEAST,
            BE_HIT_MOST,
            CAPACITY,
            PER_STRENGTH,
            WALK_AT,
            STOP_AT,
            PACK,
            FREE_SWINGS,
            SLOWDOWN,
            SWING,
            KILLS,
            FIGHTS_TAKE_TIME,
            REST,
            USE_SPELLS);

    /** Those that a ruleset with its own XP leaves out. */
    public static final List<Parameter> XP_AND_KILL_RATE = List.of(XP_FACTOR, XP_POWER, KILLS);

    private WorldParameters() {}

    public static XpRules xpRules(Values values) {
        return new XpRules(
                values.whole(XP_FACTOR),
                values.exact(XP_POWER).toDouble(),
                FoeParameters.xpPerKill(values),
                values.whole(KILLS));
    }

    public static WorldRules rules(Values values) {
        return rules(values, values.whole(FoeParameters.OFFSET));
    }

    public static WorldRules rules(Values values, int foeLevelOffset) {
        return new WorldRules(
                new WorldRules.Levelling(values.whole(POINTS), values.whole(SKILL_POINTS), values.whole(EXTRA_EVERY)),
                new WorldRules.Carrying(
                        values.whole(CAPACITY),
                        values.whole(PER_STRENGTH),
                        values.whole(WALK_AT),
                        values.whole(STOP_AT),
                        values.whole(PACK),
                        values.whole(FREE_SWINGS),
                        values.exact(SLOWDOWN).toDouble()),
                new WorldRules.Odds(values.whole(HIT_BASE), values.whole(HIT_LEAST), values.whole(HIT_MOST)),
                new WorldRules.Odds(values.whole(BE_HIT_BASE), values.whole(BE_HIT_LEAST), values.whole(BE_HIT_MOST)),
                GearParameters.gear(values),
                GearParameters.items(values),
                FoeParameters.foes(values, foeLevelOffset),
                SkillParameters.skills(values),
                new WorldRules.Pace(
                        values.exact(SWING).toDouble(),
                        values.isOn(FIGHTS_TAKE_TIME),
                        values.whole(REST),
                        values.isOn(USE_SPELLS)));
    }

    public static void check(Values values) {
        inOrder(values, HIT_LEAST, HIT_MOST);
        inOrder(values, BE_HIT_LEAST, BE_HIT_MOST);
        inOrder(values, WALK_AT, STOP_AT);
    }

    private static void inOrder(Values values, NumberParameter low, NumberParameter high) {
        if (values.whole(low) > values.whole(high)) {
            throw new BadInputException(Names.quote(low.label()) + " (" + values.text(low) + "%) cannot be above "
                    + Names.quote(high.label()) + " (" + values.text(high) + "%); change the other one too");
        }
    }
}
