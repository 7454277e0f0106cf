package levelwright.rulesets.simplexp.parameters;

import java.util.List;
import levelwright.core.Range;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.SequenceList;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;

/** A module's creatures, and the scripts that run when they die. */
public final class ModuleParameters {
    public static final Group MODULE =
            new Group("Your module's creatures", "Drop a .mod file, or a module's source folder, on the window.");
    private static final Group SCRIPTS =
            new Group("Your module's scripts", "What the import found. Correct it where you know better.");

    public static final String UNKNOWN = "unknown";
    public static final String OTHER_SCRIPT = "other";

    /** The name of the entry for creatures that have no OnDeath script. */
    public static final String NO_SCRIPT = "(none)";

    /** Stands for the OnDeath script of a creature whose files do not say, such as one of the game's own. */
    public static final String UNKNOWN_SCRIPT = "(not known)";

    public static final TextParameter RESREF = new TextParameter(
            MODULE.game(
                    "resref", "Blueprint", "The name of the creature's blueprint, which the toolset calls its ResRef."),
            "");
    public static final NumberParameter CR = MODULE.game("cr", "CR", "The creature's challenge rating.")
            .exact("CR", "1", Range.of(0, 40), Range.of(-1_000_000, 1_000_000), "1")
            .withFractions(RatingColumns.FRACTIONS);
    public static final NumberParameter PLACED =
            MODULE.game("placed", "Placed", "The copies that stand in areas.").count("times", 0, 100, 1_000_000);
    public static final NumberParameter IN_ENCOUNTERS = MODULE.game(
                    "in-encounters", "In encounters", "The encounters that can spawn it.")
            .count("times", 0, 100, 1_000_000);
    public static final SwitchParameter HOSTILE = MODULE.game(
                    "hostile", "Hostile", "Its faction attacks players. Only such creatures count as kills.")
            .toggle(true);
    public static final TextParameter DEATH_SCRIPT =
            new TextParameter(MODULE.game("death-script", "OnDeath script", "The script that runs when it dies."), "");
    public static final ListParameter CREATURES = new SequenceList(
            MODULE.game("creatures", "Creatures", "The module's creatures, for the Creatures view."),
            new EntrySchema(
                    "creature",
                    List.of(ListParameter.NAME, RESREF, CR, PLACED, IN_ENCOUNTERS, HOSTILE, DEATH_SCRIPT),
                    entry -> RatingColumns.name(entry.exact(CR).toDouble())),
            List.of());
    public static final NumberParameter LEVEL = PlayParameters.level(
            MODULE.display(
                    "creature-level",
                    "Level in the Creatures view",
                    "The level at which the Creatures and Areas views price each kill."),
            5);

    public static final ChoiceParameter MODULE_RULE = SCRIPTS.assumed(
                    "module-rule",
                    "Your module runs",
                    "What seems to pay for kills in the module. While that is not the Award rule, a notice says so. Change it once you have installed another.")
            .asOptional()
            .choice(
                    new Option(UNKNOWN, "Not known"), new Option(ServerParameters.SIMPLE_XP, "Simple XP"),
                    new Option(ServerParameters.ENGINE, "The engine's table"),
                            new Option(OTHER_SCRIPT, "Another script"));
    public static final ChoiceParameter PAYS = ChoiceParameter.of(
            SCRIPTS.assumed(
                    "pays",
                    "Gives XP",
                    "Whether the script, or any that it calls, gives XP. It is unknown where the module lacks the source."),
            List.of(UNKNOWN, "yes", "no"));
    public static final TextParameter RUNS =
            new TextParameter(SCRIPTS.assumed("runs", "Runs", "Another OnDeath script that this one runs."), "");
    public static final TextParameter PAID_BY = new TextParameter(
            SCRIPTS.assumed("paid-by", "XP comes from", "The script that holds the call which gives the XP."), "");
    public static final ListParameter DEATH_SCRIPTS = new SequenceList(
            SCRIPTS.assumed(
                            "death-scripts",
                            "OnDeath scripts",
                            "Those of the hostile creatures, for the tips and for installing an exported script.")
                    .asOptional(),
            new EntrySchema(
                    "script", List.of(ListParameter.NAME, PAYS, RUNS, PAID_BY), entry -> "XP: " + entry.text(PAYS)),
            List.of());

    private ModuleParameters() {}

    /** A game's 32-bit CR as a designer would write it: 1/3 for 0.33333334. */
    public static Value rating(float cr) {
        if (cr == (int) cr) {
            return Value.of((int) cr);
        }
        return RatingColumns.fractionNear(cr)
                .<Value>map(Value.Amount::new)
                .orElseGet(() -> CR.parse(Float.toString(cr)));
    }
}
