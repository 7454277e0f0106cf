package levelwright.rulesets.rpgmaker.parameters;

import java.util.List;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.FileParameter;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.Stats;

/** The settings that change the project's own numbers, and the project itself. */
public final class GameParameters {
    private static final Group SCALES = new Group(
            "Your game",
            "Each is a percentage of the numbers in your project's tables, rounded as they will be written.");
    private static final Group CLASS_GROUP =
            new Group("Classes", "Each stat is a multiplier: 1.1 gives 10% more at every level.");
    private static final Group VARIABLE_GROUP = new Group("Game variables", "Those that your damage formulas read.");
    private static final Group PROJECT_GROUP = new Group("Your project", "");

    public static final NumberParameter EXP =
            scale("exp-scale", "EXP from enemies", 0, "The EXP that every enemy gives.");
    public static final NumberParameter GOLD =
            scale("gold-scale", "Gold from enemies", 0, "The gold that every enemy drops. Chests stay as they are.");
    public static final NumberParameter PRICE = scale(
            "price-scale",
            "Prices",
            0,
            "The price of every item, weapon and piece of armour, and the shops' own prices. Inns stay as they are.");
    public static final NumberParameter ENCOUNTERS = scale(
            "encounter-scale",
            "Encounter rate",
            1,
            "How often random fights come. At 200%, each map's encounter steps are halved, but never below 1.");
    public static final NumberParameter ENEMY_HP =
            scale("enemy-hp-scale", "Enemies' HP", 1, "Every enemy's Max HP, but never below 1.");
    public static final NumberParameter ENEMY_ATTACK =
            scale("enemy-attack-scale", "Enemies' attack", 0, "Every enemy's Attack. Their M.Attack stays as it is.");

    /** In the order of the stats' ids. */
    static final List<NumberParameter> MULTIPLIERS = Stats.NAMES.stream()
            .map(stat -> CLASS_GROUP
                    .own(
                            Names.fold(Names.asWord(stat)).replace('_', '-'),
                            stat,
                            "Multiplies the class's " + stat + " at every level.")
                    .exact("×", "1", 0, 3, 100, "0.05"))
            .toList();

    /** In the order of the engine's {@code expParams}. The sliders have the editor's ranges. */
    static final List<NumberParameter> EXP_CURVE = List.of(
            expNumber(
                    "exp-base",
                    "EXP base",
                    30,
                    10,
                    50,
                    "The base value of the class's EXP curve, which scales all of it."),
            expNumber(
                    "exp-extra",
                    "EXP extra",
                    20,
                    0,
                    40,
                    "The extra value of the class's EXP curve, which each level adds."),
            expNumber(
                    "exp-acceleration-a",
                    "Acceleration A",
                    30,
                    10,
                    50,
                    "How steeply the class's EXP curve rises throughout."),
            expNumber(
                    "exp-acceleration-b",
                    "Acceleration B",
                    30,
                    10,
                    50,
                    "How steeply the class's EXP curve rises at high levels."));

    private static final List<Scalar> CLASS_FIELDS = Lists.concat(List.of(ListParameter.NAME), MULTIPLIERS, EXP_CURVE);

    public static final ListParameter CLASSES = new RosterList(
            CLASS_GROUP.game(
                    "classes",
                    "Classes",
                    "The classes of your actors, with a multiplier for each stat and the four numbers of the EXP curve."),
            new EntrySchema("class", CLASS_FIELDS, entry -> ""),
            List.of(Values.defaults(CLASS_FIELDS).with(ListParameter.NAME, "Hero")));

    static final NumberParameter VARIABLE_NUMBER = NumberParameter.withoutSlider(
            VARIABLE_GROUP.display("number", "Number", "Its number in the project, as in v[3]."),
            Rational.ONE,
            Range.of(0, 999_999));
    static final NumberParameter VARIABLE_VALUE = VARIABLE_GROUP
            .assumed("value", "Value", "What it holds throughout the game.")
            .exact("", "0", Range.of(0, 100), Range.of(-99_999_999, 99_999_999), "1");
    public static final ListParameter VARIABLES = new SequenceList(
            VARIABLE_GROUP.assumed(
                    "variables",
                    "Game variables",
                    "The values of the variables in damage formulas. One that is not listed is 0."),
            new EntrySchema(
                    "variable",
                    List.of(ListParameter.NAME, VARIABLE_NUMBER, VARIABLE_VALUE),
                    entry -> entry.text(VARIABLE_VALUE)),
            List.of());

    public static final TextParameter SOURCE = new TextParameter(
            PROJECT_GROUP.display(
                    "source",
                    "Folder to watch",
                    "When the project changes, Levelwright offers to reload it. Clear this to stop that."),
            "");
    public static final FileParameter COPY = new FileParameter(PROJECT_GROUP.own(
            "project", "The preset's copy", "What the preset needs of the project, as it was last read."));

    public static final List<Parameter> SCALE_SLIDERS = List.of(EXP, GOLD, PRICE, ENCOUNTERS, ENEMY_HP, ENEMY_ATTACK);

    private GameParameters() {}

    private static NumberParameter scale(String id, String label, int min, String help) {
        return SCALES.game(id, label, help).whole("%", 100, Range.of(10, 300), Range.of(min, 100_000));
    }

    private static NumberParameter expNumber(String id, String label, int initial, int from, int to, String help) {
        return CLASS_GROUP
                .game(id, label, help)
                .exact("", Integer.toString(initial), Range.of(from, to), Range.of(Math.min(from, 1), 10_000), "1");
    }
}
