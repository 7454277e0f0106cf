package levelwright.rulesets.simplexp.parameters;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.Range;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.game.Script;

/** The script's constants, as parameters. */
public final class ScriptParameters {
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("encounters-per-level", "N_ENCOUNTERS_PER_LEVEL"),
            Map.entry("encounter-increase", "N_ENC_INCREASE_SLIDER"),
            Map.entry("module-xp-scale", "N_MODULE_XP_SLIDER"),
            Map.entry("cr-penalty", "N_CR_HD_PENALTY_SLIDER"),
            Map.entry("max-award-x-base", "N_MAX_AWARD_X_BASE"),
            Map.entry("max-cr-above-level", "N_MAX_CR_GREATER_THAN_HD"),
            Map.entry("max-level-above-cr", "N_MAX_HD_GREATER_THAN_CR"),
            Map.entry("member-weight", "N_MEMBER_WEIGHT_SLIDER"),
            Map.entry("count-henchmen", "B_COUNT_HENCHMEN"),
            Map.entry("count-associates", "B_COUNT_ASSOCIATES"),
            Map.entry("award-dead-players", "B_AWARD_DEAD_PLAYERS"),
            Map.entry("multiclass-penalty", "B_USE_MULTICLASS_PENALTY"),
            Map.entry("max-party-level-gap", "N_MAX_PARTY_HD_DIFFERENCE"),
            Map.entry("no-award-for-party", "B_NO_AWARD_FOR_PARTY"),
            Map.entry("small-cr-counts-as-half", "B_SMALL_CR_COUNTS_AS_HALF"));

    private static final Group PACE = new Group("Pace", "");
    private static final Group RATING = new Group("Challenge rating (CR)", "");
    private static final Group PARTY = new Group("Party", "");
    private static final Group CARRYING = new Group("Power-levelling", "A level gap of 0 means no limit.");
    private static final Group VERSION =
            new Group("Script and game version", "Which copy of the script, and of the game, to follow.");

    public static final NumberParameter ENCOUNTERS = constant(
                    PACE,
                    "encounters-per-level",
                    "Encounters per level",
                    "How many even fights take a character from level 1 to level 2. More makes every level slower.")
            .whole("fights", 21, 1, 100, 10_000);
    public static final NumberParameter INCREASE = constant(
                    PACE,
                    "encounter-increase",
                    "Growth in fights with level",
                    "How much longer each level takes than the last. Each step adds 0.33 fights per level gained.")
            .whole("", 10, Range.of(0, 50), Range.of(-100, 1000))
            .meaning("0.33", "{} more a level");
    public static final NumberParameter SCALE = constant(
                    PACE,
                    "module-xp-scale",
                    "Module XP scale",
                    "Scales every award: 10 leaves it as it is, 20 doubles it, and 0 pays nothing. It is not the XP scale in the toolset's Module Properties.")
            .count("", 10, 100, 1000)
            .meaning("0.1", "{}× XP");
    public static final NumberParameter PENALTY = constant(
                    RATING,
                    "cr-penalty",
                    "CR penalty",
                    "A foe's challenge rating (CR) is the level at which it is an even fight. A higher penalty pays less for every foe that is tougher or weaker than that, so a newcomer gains less by being carried to tough foes by a strong friend. That curbs carrying.")
            .count("points", 15, 50, 79);
    static final NumberParameter CAP = constant(
                    RATING,
                    "max-award-x-base",
                    "Award cap",
                    "No creature pays more than this many times the award for an even fight.")
            .whole("× an even fight", 5, 1, 20, 1000);
    static final NumberParameter CR_ABOVE = constant(
                    RATING,
                    "max-cr-above-level",
                    "Toughest foe that pays",
                    "A creature whose CR is more than this above the character's level pays only the token award of 1 XP.")
            .count("CR over", 200, 60, 10_000);
    static final NumberParameter CR_BELOW = constant(
                    RATING,
                    "max-level-above-cr",
                    "Weakest foe that pays",
                    "A creature whose CR is more than this below the character's level pays only the token award of 1 XP.")
            .count("CR under", 40, 40, 10_000);
    static final NumberParameter WEIGHT = constant(
                    PARTY,
                    "member-weight",
                    "Member weight",
                    "How much each party member counts when an award is divided, so a lower weight is kinder to parties. At 100, four players get a quarter each. At 25, parties of one to four get the same each, and five divide by 1.25.")
            .count("%", 100, 200, 1000);
    static final SwitchParameter COUNT_HENCHMEN = constant(
                    PARTY,
                    "count-henchmen",
                    "Count henchmen",
                    "Henchmen count as party members when an award is divided.")
            .toggle(true);
    static final SwitchParameter COUNT_ASSOCIATES = constant(
                    PARTY,
                    "count-associates",
                    "Count summons and pets",
                    "Summons, familiars, companions and dominated creatures count as party members. It also makes an enemy's own summons pay XP.")
            .toggle(false);
    static final SwitchParameter AWARD_DEAD = constant(
                    PARTY,
                    "award-dead-players",
                    "Pay dead players",
                    "Dead players within range are paid, and count as party members.")
            .toggle(false);
    static final SwitchParameter MULTICLASS = constant(
                    PARTY,
                    "multiclass-penalty",
                    "Multiclass penalty",
                    "Each uneven class costs a character a fifth of every award, as in the game.")
            .toggle(false);
    public static final NumberParameter GAP = constant(
                    CARRYING,
                    "max-party-level-gap",
                    "Largest level gap",
                    "A player more than this many levels below the party's highest gets nothing, which curbs carrying: a newcomer being carried to easy XP by a strong player. 0 means no limit.")
            .count("(0 = off)", 0, 20, 60)
            .unlimitedAtZero();
    public static final SwitchParameter NOBODY_PAID = constant(
                    CARRYING,
                    "no-award-for-party",
                    "Over the gap, pay nobody",
                    "When the party is over the level gap, nobody is paid, instead of only its low members going without. Whoever is carrying them then loses too, and not just the carried.")
            .toggle(false);

    public static final String DOCUMENTED = "documented";
    public static final String AS_PUBLISHED = "script";
    public static final ChoiceParameter BEHAVIOUR = VERSION.assumed(
                    "behaviour",
                    "Script version",
                    "ScrewTape's original download departs from its manual twice: its level gap never fires, and a huge award overflows to 1 XP instead of paying the cap. Levelwright's complete script has neither fault. Choose the one that your module runs; importing your script chooses by whether its level gap works.")
            .choice(new Option(DOCUMENTED, "As documented"), new Option(AS_PUBLISHED, "The original download"));
    public static final SwitchParameter SMALL_CR = VERSION.assumed(
                    "small-cr-counts-as-half",
                    "CR under 1 counts as ½",
                    "The script's author saw the 2004 game report every CR under 1 as ½. Turn this on to follow that.")
            .toggle(false);

    public static final List<Parameter> ALL = List.of(
            ENCOUNTERS,
            INCREASE,
            SCALE,
            PENALTY,
            CAP,
            CR_ABOVE,
            CR_BELOW,
            WEIGHT,
            COUNT_HENCHMEN,
            COUNT_ASSOCIATES,
            AWARD_DEAD,
            MULTICLASS,
            GAP,
            NOBODY_PAID,
            BEHAVIOUR,
            SMALL_CR);

    /** By the script's name for each. Only our own script has the last. */
    public static final Map<String, Scalar> CONSTANTS = constants();

    private ScriptParameters() {}

    private static Map<String, Scalar> constants() {
        Map<String, Scalar> all = new LinkedHashMap<>();
        ALL.stream()
                .filter(parameter -> NAMES.containsKey(parameter.id()))
                .forEach(parameter -> all.put(requireNonNull(NAMES.get(parameter.id())), (Scalar) parameter));
        return Collections.unmodifiableMap(all);
    }

    public static Script script(Values values) {
        return new Script(
                new Script.Pace(values.whole(ENCOUNTERS), values.whole(INCREASE), values.whole(SCALE)),
                new Script.ChallengeRating(
                        values.whole(PENALTY), values.whole(CAP), values.whole(CR_ABOVE), values.whole(CR_BELOW)),
                new Script.Sharing(
                        values.whole(WEIGHT),
                        values.isOn(COUNT_HENCHMEN),
                        values.isOn(COUNT_ASSOCIATES),
                        values.isOn(AWARD_DEAD),
                        values.isOn(MULTICLASS)),
                new Script.LevelGap(values.whole(GAP), values.isOn(NOBODY_PAID)),
                new Script.Version(values.text(BEHAVIOUR).equals(AS_PUBLISHED), values.isOn(SMALL_CR)));
    }

    private static ParameterInfo constant(Group group, String id, String label, String help) {
        return group.game(id, label, help + " In the script: " + NAMES.get(id) + ".");
    }
}
