package levelwright.rulesets.classes.parameters;

import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.LinearRate;
import levelwright.rulesets.classes.game.WorldRules;

/** The usual foe, which grows with the hero's level, and the hero's resistances to it. */
public final class FoeParameters {
    private static final Group FOE = new Group("The usual foe", "We made up this foe. It grows with the hero's level.");
    private static final Group ELEMENTS =
            new Group("Resistances", "Elemental damage comes with every hit, and armour does not stop it.");

    /** A value at level 1, and what each further level adds. */
    private record Growing(NumberParameter first, NumberParameter perLevel) {
        static Growing of(String id, String label, String help, Range legal, int initial, String growth) {
            int reach = Math.max(20, 4 * initial);
            boolean xp = legal.equals(XP_RANGE);
            String unit = xp ? "XP" : "points";
            return new Growing(
                    FOE.assumed(id, label + " at level 1", help)
                            .whole(unit, initial, new Range(legal.min(), Rational.of(reach)), legal),
                    FOE.assumed(
                                    id + "-per-level",
                                    label + " per level",
                                    "Added for each of the foe's levels after the first; the sum is rounded down.")
                            .exact(
                                    unit,
                                    growth,
                                    0,
                                    Math.max(3, (int) (4 * Double.parseDouble(growth))),
                                    (int) legal.max().floor() / 20,
                                    xp ? "1" : "0.05"));
        }

        List<Parameter> all() {
            return List.of(first, perLevel);
        }

        LinearRate read(Values values) {
            return new LinearRate(values.exact(perLevel), values.exact(first));
        }
    }

    private record ElementSliders(String name, NumberParameter damage, NumberParameter resistance) {
        static ElementSliders of(String name, int damage) {
            return new ElementSliders(
                    name,
                    ELEMENTS.assumed(
                                    "foe-" + name + "-damage",
                                    "Foe's " + name + " damage",
                                    "Added to each of the foe's hits.")
                            .count("points", damage, 30, 10_000),
                    ELEMENTS.assumed(
                                    name + "-resistance",
                                    "Hero's " + name + " resistance",
                                    "Takes this share off " + name + " damage; what is left is rounded down.")
                            .percent(0));
        }
    }

    private static final Range XP_RANGE = Range.of(0, 1_000_000);
    private static final Range USUAL = Range.of(0, 10_000);
    static final NumberParameter OFFSET = FOE.assumed(
                    "foe-level-offset",
                    "Foe's level, against the hero's",
                    "The foe's level less the hero's. It is at least 1.")
            .whole("levels", 0, Range.of(-10, 10), Range.of(-50, 50));
    private static final Growing VITALITY =
            Growing.of("foe-vitality", "Foe's vitality", "The damage that kills it.", Range.of(1, 10_000), 80, "1.5");
    private static final Growing DAMAGE = Growing.of(
            "foe-damage", "Foe's lowest damage", "The lowest roll of its hits, before armour.", USUAL, 6, "0.55");
    private static final NumberParameter SPREAD = FOE.assumed(
                    "foe-spread",
                    "Foe's damage spread",
                    "A hit deals the lowest damage plus up to this much, at every level.")
            .count("damage", 4, 40, 10_000);
    private static final Growing OFFENCE =
            Growing.of("foe-offence", "Foe's offence", "Added to its chance to hit the hero.", USUAL, 2, "0.8");
    private static final Growing DEFENCE = Growing.of(
            "foe-defence",
            "Foe's defence",
            "Taken off the hero's chance to hit, as is the foe's level.",
            USUAL,
            2,
            "0.1");
    private static final Growing ARMOUR =
            Growing.of("foe-armour", "Foe's armour", "Taken off each of the hero's weapon hits.", USUAL, 0, "0.05");
    private static final Growing XP =
            Growing.of("xp-per-kill", "XP for a kill", "What a foe of level 1 is worth.", XP_RANGE, 100, "150");
    private static final NumberParameter SWING = FOE.assumed(
                    "foe-seconds-per-swing", "Foe's time per swing", "How long the foe takes between swings.")
            .positive("s", "1", 4, 60);
    private static final List<ElementSliders> KINDS = List.of(
            ElementSliders.of("fire", 2),
            ElementSliders.of("lightning", 0),
            ElementSliders.of("poison", 0),
            ElementSliders.of("spiritual", 0));
    private static final NumberParameter FIRE_RESISTANCE = ELEMENTS.assumed(
                    "foe-fire-resistance", "Foe's fire resistance", "Takes this share off Meteorstrike.")
            .percent(0);

    public static final List<Parameter> ALL = Lists.concat(
            List.of(OFFSET),
            VITALITY.all(),
            DAMAGE.all(),
            List.of(SPREAD),
            OFFENCE.all(),
            DEFENCE.all(),
            ARMOUR.all(),
            XP.all(),
            List.of(SWING),
            KINDS.stream()
                    .flatMap(kind -> Stream.of(kind.damage(), kind.resistance()))
                    .toList(),
            List.of(FIRE_RESISTANCE));

    /** Those that a ruleset with its own XP and its own choice of foe leaves out. */
    public static final List<Parameter> XP_AND_LEVEL = Lists.concat(List.of(OFFSET), XP.all());

    private FoeParameters() {}

    static LinearRate xpPerKill(Values values) {
        return XP.read(values);
    }

    static WorldRules.Foes foes(Values values, int levelOffset) {
        return new WorldRules.Foes(
                levelOffset,
                VITALITY.read(values),
                DAMAGE.read(values),
                values.whole(SPREAD),
                OFFENCE.read(values),
                DEFENCE.read(values),
                ARMOUR.read(values),
                KINDS.stream()
                        .map(kind -> new WorldRules.Element(
                                kind.name(), values.whole(kind.damage()), values.whole(kind.resistance())))
                        .toList(),
                values.whole(FIRE_RESISTANCE),
                values.exact(SWING).toDouble());
    }
}
