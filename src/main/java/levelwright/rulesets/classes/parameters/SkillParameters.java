package levelwright.rulesets.classes.parameters;

import java.util.List;
import levelwright.core.Lists;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.Bless;
import levelwright.rulesets.classes.game.DamageRoll;
import levelwright.rulesets.classes.game.Meteorstrike;
import levelwright.rulesets.classes.game.WorldRules;

/** The three skills and the potion. Any class can learn any skill, so all have the same ranks. */
public final class SkillParameters {
    private static final Group USED =
            new Group("Skills and potions", "Every class has the same ranks. Rank 0 is not learnt.");
    private static final Group EFFECTS = new Group("What the skills do", "");

    private static final NumberParameter BLESS = rank(
            "bless", "Bless", "Raises all attributes. It is cast as often as the fight needs, if the mana lasts.", 0);
    private static final NumberParameter KISS =
            rank("assassins-kiss", "Assassin's Kiss", "A chance that a hit with a dagger is doubled.", 0);
    private static final NumberParameter METEOR = rank(
            "meteorstrike",
            "Meteorstrike",
            "A fireball. It gives the spell columns, and heroes fight with it if Cast spells is on.",
            1);
    private static final NumberParameter POTIONS = USED.assumed(
                    "potions", "Restoration potions a fight", "Each is drunk when none of it is wasted.")
            .count("potions", 0, 3, 5);

    private static final NumberParameter RESTORES = EFFECTS.game(
                    "potion-restores", "A potion restores", "Of the maximum vitality and mana, rounded down.")
            .percent(50);
    private static final NumberParameter KISS_CHANCE = EFFECTS.game(
                    "assassins-kiss-per-rank",
                    "Assassin's Kiss: chance per rank",
                    "The game gives 10% at rank 1 and 50% at rank 5.")
            .count("%", 10, 20, 20);
    private static final NumberParameter METEOR_LEAST = EFFECTS.game(
                    "meteorstrike-damage",
                    "Meteorstrike: lowest damage",
                    "The lowest roll at rank 1. We multiply it by the rank.")
            .count("damage", 8, 40, 1000);
    private static final NumberParameter METEOR_SPREAD = EFFECTS.game(
                    "meteorstrike-spread",
                    "Meteorstrike: spread",
                    "At rank 1 a cast deals the lowest damage plus up to this much. We multiply it by the rank.")
            .count("damage", 20, 60, 1000);
    private static final NumberParameter METEOR_MANA = EFFECTS.game(
                    "meteorstrike-mana", "Meteorstrike: mana", "The cost at rank 1. We multiply it by the rank.")
            .whole("mana", 2, 1, 20, 1000);
    private static final NumberParameter BLESS_BONUS = EFFECTS.game(
                    "bless-bonus-per-rank", "Bless: bonus per rank", "The game gives +3 at rank 1 and +15 at rank 5.")
            .count("points", 3, 10, 40);
    private static final NumberParameter BLESS_MANA = EFFECTS.assumed(
                    "bless-mana-per-rank", "Bless: mana per rank", "Paid for each cast.")
            .count("mana", 3, 20, 1000);
    private static final NumberParameter BLESS_LEVEL = EFFECTS.game(
                    "bless-top-rank-level",
                    "Bless: rank 5 needs",
                    "Below this level, rank 5 acts as rank 4. Set it to 1 for a rank from a spell book.")
            .level(27, WorldRules.HIGHEST_LEVEL);
    private static final List<NumberParameter> BLESS_SECONDS =
            List.of(seconds(1, 15), seconds(2, 30), seconds(3, 60), seconds(4, 90), seconds(5, 120));

    public static final List<Parameter> ALL = Lists.concat(
            List.of(
                    BLESS,
                    KISS,
                    METEOR,
                    POTIONS,
                    RESTORES,
                    KISS_CHANCE,
                    METEOR_LEAST,
                    METEOR_SPREAD,
                    METEOR_MANA,
                    BLESS_BONUS,
                    BLESS_MANA,
                    BLESS_LEVEL),
            BLESS_SECONDS);

    private SkillParameters() {}

    static WorldRules.Skills skills(Values values) {
        return new WorldRules.Skills(
                new Bless(
                        values.whole(BLESS),
                        values.whole(BLESS_BONUS),
                        values.whole(BLESS_MANA),
                        values.whole(BLESS_LEVEL),
                        BLESS_SECONDS.stream().map(values::whole).toList()),
                values.whole(KISS),
                values.whole(KISS_CHANCE),
                new Meteorstrike(
                        values.whole(METEOR),
                        new DamageRoll(values.whole(METEOR_LEAST), values.whole(METEOR_SPREAD)),
                        values.whole(METEOR_MANA)),
                values.whole(POTIONS),
                values.whole(RESTORES));
    }

    private static NumberParameter rank(String id, String name, String help, int initial) {
        return USED.assumed(id + "-rank", name, help).count("rank", initial, Bless.TOP_RANK, Bless.TOP_RANK);
    }

    private static NumberParameter seconds(int rank, int initial) {
        ParameterInfo info = new ParameterInfo(
                "bless-seconds-" + rank,
                "Bless: rank " + rank + " lasts",
                EFFECTS,
                rank == 1 || rank == Bless.TOP_RANK ? Origin.GAME : Origin.ASSUMED,
                "A longer fight needs another cast.");
        return info.whole("s", initial, 1, 240, 10_000);
    }
}
