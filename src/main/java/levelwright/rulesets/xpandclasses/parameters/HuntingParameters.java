package levelwright.rulesets.xpandclasses.parameters;

import java.util.List;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.parameters.DisplayParameters;
import levelwright.rulesets.classes.parameters.FoeParameters;
import levelwright.rulesets.classes.parameters.GearParameters;
import levelwright.rulesets.classes.parameters.SkillParameters;
import levelwright.rulesets.classes.parameters.WorldParameters;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.xpandclasses.game.FightRules;
import levelwright.rulesets.xpandclasses.game.HuntingRules;

/** The settings that join Simple XP and the classes, and the list of all the ruleset's settings. */
public final class HuntingParameters {
    private static final Group XP = new Group("Experience", "");
    private static final Group HUNTING = new Group(
            "Foes and rests", "Our own model. Neither Neverwinter Nights nor Divine Divinity has these numbers.");
    private static final String BEST = "best";

    public static final NumberParameter XP_GAIN = XP.assumed(
                    "xp-gain",
                    "XP gained",
                    "Multiplies every award that this class gets, rounded down. It is our own, and in neither Neverwinter Nights nor Divine Divinity.")
            .exact("×", "1", 0, 3, 100, "0.01");
    private static final NumberParameter XP_NEEDED = ClassParameters.XP_MULTIPLIER.withInfo(
            ClassParameters.XP_MULTIPLIER.info().in(XP));

    public static final ListParameter CLASSES = ClassParameters.withFields(Lists.concat(
            List.of(ListParameter.NAME, XP_GAIN, XP_NEEDED),
            without(ClassParameters.CLASSES.fields(), List.of(ListParameter.NAME, XP_NEEDED))));

    private static final ChoiceParameter FOE_CHOICE = HUNTING.assumed(
                    "foe-choice",
                    "Each class fights",
                    "The best foe is the whole CR that gives the most XP an hour among those that are safe. The usual foe is the same for every class, and is set under How people play.")
            .choice(new Option(BEST, "Its best safe foe"), new Option("usual", "The usual foe"));
    private static final NumberParameter SAFETY = HUNTING.assumed(
                    "safety",
                    "Safety margin needed",
                    "A fight is safe if the hero would last this many times as long as it needs to win. If no foe is safe, a class takes its safest.")
            .exact("×", "1.5", 0, 5, 100, "0.1");
    private static final NumberParameter TOUGHNESS = HUNTING.assumed(
                    "toughness-per-cr",
                    "Toughness per CR",
                    "Each CR above the level multiplies the usual foe's vitality and damage by this, and each below divides them. At 1.19, two CR double a foe's strength, as in D&D.")
            .exact("×", "1.19", 1, 2, 10, "0.01");
    private static final NumberParameter HIGHEST_CR = PlayParameters.HIGHEST_CR.withInfo(HUNTING.assumed(
            PlayParameters.HIGHEST_CR.id(),
            "Highest CR",
            "The toughest foe that a class can choose, and the last column of every table of awards by CR."));
    private static final NumberParameter REST = WorldParameters.REST
            .withInfo(WorldParameters.REST.info().in(HUNTING))
            .withDefault(120);
    private static final SwitchParameter USE_SPELLS =
            WorldParameters.USE_SPELLS.info().in(HUNTING).toggle(true);
    private static final List<Parameter> OWN = List.of(FOE_CHOICE, SAFETY, TOUGHNESS, HIGHEST_CR, REST, USE_SPELLS);

    /** These keep their place and their id, and mean something a little different here. */
    private static final List<Parameter> REWORDED = List.of(
            withHelp(
                    PlayParameters.KILLS_PER_HOUR,
                    "How many foes the party would kill in an hour if fights and rests took no time."),
            withHelp(
                    PlayParameters.PARTY_SIZE,
                    "How many heroes of one class and level play together. Each fights its own foe, and they share every award."),
            withHelp(WorldParameters.SLOWDOWN, "Multiplies the time that each fight takes a hero who must walk."));

    public static final EntryParameter SHOWN_CLASS = new EntryParameter(
            PlayParameters.SHOWN.display(
                    "shown-class",
                    "Class in the tables",
                    "Whose awards, XP per hour and areas are shown, and whose pace the roster follows. The curves show every class."),
            CLASSES);

    public static final List<Parameter> ALL = Lists.<Parameter>concat(
                    List.of(CLASSES),
                    ScriptParameters.ALL,
                    OWN,
                    without(ServerParameters.ALL, OWN),
                    List.of(SHOWN_CLASS),
                    without(WorldParameters.ALL, Lists.concat(OWN, WorldParameters.XP_AND_KILL_RATE)),
                    GearParameters.ALL,
                    without(FoeParameters.ALL, FoeParameters.XP_AND_LEVEL),
                    SkillParameters.ALL,
                    DisplayParameters.FOR_BUILDS,
                    ServerParameters.IMPORTED)
            .stream()
            .map(parameter -> Names.<Parameter>find(parameter.id(), REWORDED, Parameter::id)
                    .orElse(parameter))
            .toList();

    private HuntingParameters() {}

    /** The usual foe is of the hero's own level. Other CRs are scaled from it. */
    public static WorldRules world(Values values) {
        return WorldParameters.rules(values, 0);
    }

    public static HuntingRules rules(Values values, PlayAssumptions play) {
        return new HuntingRules(
                play,
                new FightRules(
                        world(values),
                        values.exact(TOUGHNESS).toDouble(),
                        values.exact(SAFETY).toDouble()),
                values.text(FOE_CHOICE).equals(BEST),
                AreaParameters.huntsInModule(values),
                values.whole(HIGHEST_CR));
    }

    private static NumberParameter withHelp(NumberParameter parameter, String help) {
        return parameter.withInfo(parameter.info().group().assumed(parameter.id(), parameter.label(), help));
    }

    private static <P extends Parameter> List<P> without(List<P> all, List<? extends Parameter> left) {
        return all.stream()
                .filter(parameter -> left.stream().noneMatch(other -> other.id().equals(parameter.id())))
                .toList();
    }
}
