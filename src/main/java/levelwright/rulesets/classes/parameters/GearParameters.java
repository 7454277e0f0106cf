package levelwright.rulesets.classes.parameters;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.DamageRoll;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.WorldRules;

/** The weapons and armour that every class may use, and the bonuses of items and charms. */
public final class GearParameters {
    private static final Group WEAPONS =
            new Group("Weapons", "A hero has the basic weapon until it meets the requirements of the best.");
    private static final Group ARMOUR =
            new Group("Armour", "A hero wears the basic armour until it is strong enough for the best.");
    private static final Group ITEMS =
            new Group("Items and charms", "Flat bonuses, the same for every class and level.");

    private record WeaponSliders(
            NumberParameter least,
            NumberParameter spread,
            NumberParameter hitBonus,
            NumberParameter weight,
            SwitchParameter dagger) {
        static WeaponSliders of(String id, String name, WorldRules.Weapon usual) {
            return new WeaponSliders(
                    WEAPONS.assumed(
                                    id + "-damage",
                                    name + ": lowest damage",
                                    "The lowest roll, before the bonus from strength. The game writes damage as X + Y, and this is X.")
                            .count("damage", usual.damage().least(), 60, 10_000),
                    WEAPONS.assumed(
                                    id + "-spread",
                                    name + ": spread",
                                    "A hit deals the lowest damage plus up to this much. It is the Y of the game's X + Y.")
                            .count("damage", usual.damage().spread(), 60, 10_000),
                    WEAPONS.assumed(id + "-hit-bonus", name + ": hit bonus", "Added to the chance to hit.")
                            .count("%", usual.hitBonus(), 30, 1000),
                    WEAPONS.assumed(
                                    id + "-weight",
                                    name + ": weight",
                                    "In the game a knife weighs 20, and a quarterstaff 80.")
                            .count("weight", usual.weight(), 500, 100_000),
                    WEAPONS.assumed(
                                    id + "-is-dagger",
                                    name + " is a dagger",
                                    "Assassin's Kiss works only with a dagger.")
                            .toggle(usual.dagger()));
        }

        List<Parameter> all() {
            return List.of(least, spread, hitBonus, weight, dagger);
        }

        WorldRules.Weapon read(Values values) {
            return new WorldRules.Weapon(
                    new DamageRoll(values.whole(least), values.whole(spread)),
                    values.whole(hitBonus),
                    values.whole(weight),
                    values.isOn(dagger));
        }
    }

    private static final WeaponSliders FIRST =
            WeaponSliders.of("weapon", "Basic weapon", new WorldRules.Weapon(new DamageRoll(16, 14), 0, 20, true));
    private static final WeaponSliders BEST = WeaponSliders.of(
            "best-weapon", "Best weapon", new WorldRules.Weapon(new DamageRoll(20, 16), 5, 120, false));
    private static final NumberParameter WEAPON_STRENGTH = WEAPONS.game(
                    "best-weapon-str", "Best weapon: needs strength", "No weapon in the game needs more than 75.")
            .count("points", 75, 150, 10_000);
    private static final NumberParameter WEAPON_AGILITY = WEAPONS.assumed(
                    "best-weapon-agi", "Best weapon: needs agility", "No weapon in the game needs more than 70.")
            .count("points", 40, 150, 10_000);

    private static final NumberParameter FIRST_ARMOUR = ARMOUR.assumed(
                    "armour", "Basic armour", "Taken off the physical damage of each hit.")
            .count("armour", 1, 30, 10_000);
    private static final NumberParameter FIRST_WEIGHT = ARMOUR.assumed(
                    "armour-weight", "Basic armour: weight", "Counts towards the load.")
            .count("weight", 150, 1500, 100_000);
    private static final NumberParameter BEST_ARMOUR = ARMOUR.assumed(
                    "best-armour", "Best armour", "Taken off the physical damage of each hit.")
            .count("armour", 3, 30, 10_000);
    private static final NumberParameter BEST_WEIGHT = ARMOUR.assumed(
                    "best-armour-weight", "Best armour: weight", "Counts towards the load.")
            .count("weight", 600, 1500, 100_000);
    private static final NumberParameter ARMOUR_STRENGTH = ARMOUR.game(
                    "best-armour-str", "Best armour: needs strength", "Bonuses from items count; Bless does not.")
            .count("points", 70, 150, 10_000);
    private static final NumberParameter ARMOUR_CHANCE = ARMOUR.assumed(
                    "armour-chance",
                    "Chance that armour counts",
                    "For the hero's and the foe's armour, each taken as one piece.")
            .percent(100);

    private static final AttributeParameters ATTRIBUTES = AttributeParameters.of(attribute -> ITEMS.assumed(
                    "bonus-" + attribute.id(),
                    "Bonus " + Names.fold(attribute.label()),
                    "Added to the attribute, before the class's multipliers.")
            .count("points", 0, 30, 200));
    private static final Map<DerivedStat, NumberParameter> VALUES = new EnumMap<DerivedStat, NumberParameter>(Stream.of(
                    DerivedStat.VITALITY, DerivedStat.MANA, DerivedStat.OFFENCE, DerivedStat.DEFENCE)
            .collect(Collectors.toMap(
                    value -> value,
                    value -> ITEMS.assumed(
                                    "bonus-" + value.id(), "Bonus " + value.id(), "Added after the class's multiplier.")
                            .count("points", 0, 100, 10_000))));

    public static final List<Parameter> ALL = Lists.concat(
            FIRST.all(),
            BEST.all(),
            List.of(
                    WEAPON_STRENGTH,
                    WEAPON_AGILITY,
                    FIRST_ARMOUR,
                    FIRST_WEIGHT,
                    BEST_ARMOUR,
                    BEST_WEIGHT,
                    ARMOUR_STRENGTH,
                    ARMOUR_CHANCE),
            ATTRIBUTES.all(),
            VALUES.values());

    private GearParameters() {}

    static WorldRules.Gear gear(Values values) {
        return new WorldRules.Gear(
                FIRST.read(values),
                BEST.read(values),
                values.whole(WEAPON_STRENGTH),
                values.whole(WEAPON_AGILITY),
                new WorldRules.Armour(values.whole(FIRST_ARMOUR), values.whole(FIRST_WEIGHT)),
                new WorldRules.Armour(values.whole(BEST_ARMOUR), values.whole(BEST_WEIGHT)),
                values.whole(ARMOUR_STRENGTH),
                values.whole(ARMOUR_CHANCE));
    }

    static WorldRules.Items items(Values values) {
        return new WorldRules.Items(
                ATTRIBUTES.read(values),
                VALUES.entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, bonus -> values.whole(bonus.getValue()))));
    }
}
