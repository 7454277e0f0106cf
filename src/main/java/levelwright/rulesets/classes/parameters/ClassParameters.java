package levelwright.rulesets.classes.parameters;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.AttributePoints;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.LinearRate;

/** The list of classes, and the sliders that each has. */
public final class ClassParameters {
    public static final Group GROUP = new Group("Classes", "");

    private static final Group WORTH = new Group("What a point is worth", "");
    private static final Group BUILD = new Group("Build: shares of new points", "");
    private static final Group START = new Group("Starting attributes", "");
    private static final Group OTHER = new Group("Other", "");

    private static final NumberParameter DAMAGE = WORTH.game(
                    "damage-per-str",
                    "Damage per strength",
                    "Added to every weapon hit, rounded down. The game's classes have 0.4, 0.14 and 0.1. Fractions such as 1/7 work.")
            .exact("×", "0.2", 0, 1, 50, "0.01");
    private static final NumberParameter VITALITY = WORTH.game(
                    "vitality-per-con",
                    "Vitality per constitution",
                    "Vitality is the damage that a hero can take. The game's classes have 6, 5 and 4.")
            .exact("×", "5", 0, 12, 50, "0.1");
    private static final NumberParameter OFFENCE = WORTH.game(
                    "offence-per-agi",
                    "Offence per agility",
                    "Each point of offence adds a percentage point to the chance to hit.")
            .exact("×", "0.7", 0, 2, 50, "0.01");
    private static final NumberParameter OFFENCE_OFFSET = offset("offence");
    private static final NumberParameter DEFENCE = WORTH.game(
                    "defence-per-agi",
                    "Defence per agility",
                    "Each point of defence takes a percentage point off the chance of being hit.")
            .exact("×", "0.7", 0, 2, 50, "0.01");
    private static final NumberParameter DEFENCE_OFFSET = offset("defence");
    private static final NumberParameter MANA = WORTH.game(
                    "mana-per-int",
                    "Mana per intelligence",
                    "Mana pays for spells. The game's classes have 3, 4 and 6.")
            .exact("×", "4", 0, 12, 50, "0.1");
    public static final NumberParameter CASTS_SPELLS = NumberParameter.ofSwitch(
                    WORTH.assumed(
                            "casts-spells",
                            "Casts spells",
                            "Off, this class never casts Meteorstrike or Bless, whatever its mana. In the game every class can."))
            .withDefault(1);
    private static final NumberParameter STAMINA = WORTH.assumed(
                    "stamina-per-con",
                    "Stamina per constitution",
                    "Stamina pays for running and the class's move. No rates are known, so it plays no part in a fight here.")
            .exact("×", "5", 0, 12, 50, "0.1");

    private static final AttributeParameters SHARES = AttributeParameters.of(attribute -> BUILD.assumed(
                    "build-" + attribute.id(),
                    "Share to " + Names.fold(attribute.label()),
                    "How much of its new points this class puts here. The four shares need not add up to 100: 2, 1, 0, 1 is the same as 50, 25, 0, 25.")
            .count("shares", 25, 100, 1000));
    private static final AttributeParameters STARTS = AttributeParameters.of(attribute -> START.game(
                    "start-" + attribute.id(),
                    "Starting " + Names.fold(attribute.label()),
                    "In the game all start at 10, and the class adds 5 to one.")
            .count("points", 10, 30, 200));
    static final NumberParameter NOISE = OTHER.game(
                    "noise",
                    "Noise that draws foes",
                    "How much further away foes hear this class. More noise draws more of them; the fights here are one against one.")
            .count("points", 0, 16, 1000);
    public static final NumberParameter XP_MULTIPLIER = OTHER.assumed(
                    "xp-multiplier",
                    "XP needed",
                    "Scales the XP that this class needs for every level. The game has no such number.")
            .exact(
                    "×",
                    "1",
                    new Range(Rational.of(1, 10), Rational.of(3)),
                    new Range(Rational.of(1, 10), Rational.of(100)),
                    "0.01");

    /** What makes a class strong in a fight, apart from how its player spends points. */
    public static final List<NumberParameter> STRENGTHS =
            Lists.concat(List.of(DAMAGE, VITALITY, OFFENCE, DEFENCE, MANA), STARTS.all());

    /** The stat that each of these fields changes. */
    static final Map<Scalar, DerivedStat> STATS = Map.of(
            DAMAGE,
            DerivedStat.DAMAGE,
            VITALITY,
            DerivedStat.VITALITY,
            OFFENCE,
            DerivedStat.OFFENCE,
            OFFENCE_OFFSET,
            DerivedStat.OFFENCE,
            DEFENCE,
            DerivedStat.DEFENCE,
            DEFENCE_OFFSET,
            DerivedStat.DEFENCE,
            MANA,
            DerivedStat.MANA,
            STAMINA,
            DerivedStat.STAMINA);

    private static final List<Scalar> FIELDS = Lists.concat(
            List.of(
                    ListParameter.NAME,
                    DAMAGE,
                    VITALITY,
                    OFFENCE,
                    OFFENCE_OFFSET,
                    DEFENCE,
                    DEFENCE_OFFSET,
                    MANA,
                    CASTS_SPELLS,
                    STAMINA),
            SHARES.all(),
            STARTS.all(),
            List.of(NOISE, XP_MULTIPLIER, ListParameter.COLOUR));

    public static final ListParameter CLASSES = new RosterList(
            GROUP.game(
                    "classes", "Classes", "The classes to compare. The first gives the Pacing view its total hours."),
            new EntrySchema("class", FIELDS, entry -> "", ClassParameters::checkBuild),
            List.of(
                    entry("Warrior", "blue", Attribute.STR, new AttributePoints(40, 30, 0, 30))
                            .with(DAMAGE, "0.4")
                            .with(VITALITY, "6")
                            .with(MANA, "3")
                            .with(OFFENCE, "0.8")
                            .with(DEFENCE_OFFSET, "-1")
                            .with(NOISE, "8"),
                    entry("Survivor", "orange", Attribute.AGI, new AttributePoints(30, 45, 5, 20))
                            .with(DAMAGE, "0.14")
                            .with(OFFENCE_OFFSET, "-1")
                            .with(DEFENCE, "0.8"),
                    entry("Wizard", "green", Attribute.INT, new AttributePoints(25, 25, 30, 20))
                            .with(DAMAGE, "0.1")
                            .with(VITALITY, "4")
                            .with(MANA, "6")
                            .with(OFFENCE_OFFSET, "-1")
                            .with(DEFENCE_OFFSET, "-1")
                            .with(NOISE, "4")));

    /** At six columns of 150 rows each, more would pass the limit on a table's cells. */
    private static final int MAX_CLASSES = 1000;

    private ClassParameters() {}

    /** The same list and the same classes, for a ruleset that gives a class more fields, or orders them otherwise. */
    public static ListParameter withFields(List<Scalar> fields) {
        return new RosterList(
                CLASSES.info(),
                new EntrySchema(CLASSES.noun(), fields, CLASSES.summary(), ClassParameters::checkBuild),
                CLASSES.initial().stream()
                        .map(entry -> Values.defaults(fields).withSharedFrom(entry))
                        .toList());
    }

    public static void check(Values values) {
        if (values.entries(CLASSES).size() > MAX_CLASSES) {
            throw new BadInputException(Numbers.fill(
                    "there can be at most {} classes, since a table holds at most {} cells",
                    MAX_CLASSES,
                    Limits.TABLE_CELLS));
        }
    }

    public static List<HeroClass> classes(Values values) {
        return values.entries(CLASSES).stream().map(ClassParameters::heroClass).toList();
    }

    /** The attribute that this field starts, or gives a share of the points to. */
    static Optional<Attribute> attributeOf(Scalar field) {
        return Stream.of(Attribute.values())
                .filter(attribute -> field.equals(STARTS.get(attribute)) || field.equals(SHARES.get(attribute)))
                .findFirst();
    }

    static HeroClass heroClass(Values entry) {
        return new HeroClass(
                ListParameter.nameOf(entry).strip(),
                new EnumMap<>(Map.of(
                        DerivedStat.VITALITY, new LinearRate(entry.exact(VITALITY), Rational.ZERO),
                        DerivedStat.MANA, new LinearRate(entry.exact(MANA), Rational.ZERO),
                        DerivedStat.STAMINA, new LinearRate(entry.exact(STAMINA), Rational.ZERO),
                        DerivedStat.DAMAGE, new LinearRate(entry.exact(DAMAGE), Rational.ZERO),
                        DerivedStat.OFFENCE, new LinearRate(entry.exact(OFFENCE), entry.exact(OFFENCE_OFFSET)),
                        DerivedStat.DEFENCE, new LinearRate(entry.exact(DEFENCE), entry.exact(DEFENCE_OFFSET)))),
                entry.whole(NOISE),
                STARTS.read(entry),
                SHARES.read(entry),
                entry.exact(XP_MULTIPLIER),
                entry.whole(CASTS_SPELLS) == 1);
    }

    private static void checkBuild(Values entry) {
        if (SHARES.read(entry).sum() == 0) {
            throw new BadInputException("the build of " + Names.quote(ListParameter.nameOf(entry))
                    + " would have all four shares at 0; give at least one attribute a share");
        }
    }

    private static NumberParameter offset(String id) {
        return WORTH.game(
                        id + "-offset",
                        "Flat " + id + " bonus",
                        "Added before " + id + " is rounded down. The result is never below 0.")
                .exact("points", "0", Range.of(-10, 10), Range.of(-1000, 1000), "1");
    }

    private static Values entry(String name, String colour, Attribute favoured, AttributePoints build) {
        Values entry = Values.defaults(FIELDS)
                .with(ListParameter.NAME, name)
                .with(ListParameter.COLOUR, colour)
                .with(STARTS.get(favoured), "15");
        for (Attribute attribute : Attribute.values()) {
            entry = entry.with(SHARES.get(attribute), Value.of(build.get(attribute)));
        }
        return entry;
    }
}
