package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Recipe;

/** The recipe's steps, and how tiers move an item's score. */
public final class RecipeParameters {
    public static final Group GROUP =
            new Group("Recipe", "“3 × skill 60 vs 45” means three checks, at skill 60 and difficulty 45.");

    private static final Group SCORES =
            new Group("Item score", "Etheria names each tier's effect. We assumed the numbers.");

    private static final NumberParameter DIFFICULTY =
            GROUP.assumed("difficulty", "Difficulty", "How hard this step is.").exact("points", "30", 1, 125, "1");
    private static final NumberParameter SKILL = GROUP.assumed(
                    "skill", "Crafter's skill", "Each step may have its own crafter.")
            .exact("points", "60", 0, 150, "1");
    private static final List<NumberParameter> STATS = StatNames.each((id, name) -> GROUP.assumed(
                    id, name, "The stat of this step's crafter. Its role says how much it counts in a check.")
            .whole("points", 75, 0, 150));
    private static final NumberParameter CYCLES = GROUP.assumed(
                    "cycles",
                    "Cycles in each check",
                    "Swings of the tool in each of this step's checks. They cost time, stamina and wear, and add no roll for quality.")
            .whole("cycles", 1, 1, 12, 100);
    private static final NumberParameter REPEATS = GROUP.assumed(
                    "repeats",
                    "Repeats of the check",
                    "How many checks this step takes. Each is a roll of its own, which can move the item's score.")
            .whole("checks", 1, 1, 12, 100);
    private static final ChoiceParameter CHECK = ChoiceParameter.of(
            GROUP.assumed("check", "Kind of check", "A fast check passes or fails, and never destroys the item."),
            List.of("quality", "fast"));
    private static final List<Scalar> FIELDS =
            Lists.concat(List.of(ListParameter.NAME, DIFFICULTY, SKILL, REPEATS, CYCLES, CHECK), STATS);

    public static final ListParameter STEPS = new SequenceList(
            GROUP.assumed("steps", "Steps", "The recipe, in order."),
            new EntrySchema(
                    "step",
                    FIELDS,
                    entry -> entry.text(REPEATS) + " × skill " + entry.text(SKILL) + " vs " + entry.text(DIFFICULTY),
                    entry -> Stream.of(DIFFICULTY, SKILL).forEach(field -> Tenths.check(entry, field))),
            List.of(
                    step("Smelt the ore", 35, 1, 4).with(CHECK, "fast"),
                    step("Forge the blade", 45, 3, 3),
                    step("Temper it", 57, 1, 2).with(SKILL, "45"),
                    step("Grind the edge", 55, 4, 2).with(SKILL, "90").with(STATS.get(1), "90")));

    private static final NumberParameter START = SCORES.assumed(
                    "start-score", "Starting score", "An item's score before its first check.")
            .whole("score", 90, 0, 200);
    public static final NumberParameter TOP = SCORES.assumed(
                    "top-score", "Top score", "The score is kept between 0 and this.")
            .whole("score", 100, 1, 200);
    private static final List<NumberParameter> TIER_SCORES = IntStream.rangeClosed(2, Quality.STAFF)
            .mapToObj(tier -> score(
                    "tier-" + tier + "-score",
                    "Score change: " + Names.fold(Quality.TIERS.get(tier)),
                    List.of(-12, -6, -2, 0, 5, 12, 25).get(tier - 2)))
            .toList();
    private static final NumberParameter FAST_FAILURE =
            score("fast-failure-score", "Score change: failed fast check", -6);

    public static final List<Parameter> ALL = Lists.concat(List.of(STEPS, START, TOP, FAST_FAILURE), TIER_SCORES);

    private RecipeParameters() {}

    public static Recipe.Result craft(Values values) {
        List<Integer> scores = TIER_SCORES.stream().map(values::whole).toList();
        List<Recipe.Stage> stages =
                values.entries(STEPS).stream().map(RecipeParameters::stage).toList();
        Recipe recipe = new Recipe(values.whole(START), values.whole(TOP), scores, values.whole(FAST_FAILURE), stages);
        CheckRules rules = CheckParameters.rules(values);
        return recipe.craft(rules, WorkParameters.work(values, rules), FastCheckParameters.challenge(values));
    }

    private static Recipe.Stage stage(Values entry) {
        return new Recipe.Stage(
                ListParameter.nameOf(entry),
                CHECK.index(entry) == 1,
                Tenths.of(entry, SKILL),
                STATS.stream().map(entry::whole).toList(),
                Tenths.of(entry, DIFFICULTY),
                entry.whole(CYCLES),
                entry.whole(REPEATS));
    }

    /** With one skill at every step. */
    public static Values allAt(Values values, int skill) {
        return values.changed(STEPS, step -> step.with(SKILL, Value.of(skill)));
    }

    public static void check(Values values) {
        if (values.whole(START) > values.whole(TOP)) {
            throw new BadInputException("the starting score (" + values.text(START)
                    + ") cannot be above the top score (" + values.text(TOP) + "); change the other one too");
        }
    }

    private static NumberParameter score(String id, String label, int usual) {
        return SCORES.assumed(id, label, "Added to the item's score after each such check.")
                .whole("score", usual, Range.of(-30, 30), Range.of(-200, 200));
    }

    private static Values step(String name, int difficulty, int repeats, int cycles) {
        return Values.defaults(FIELDS)
                .with(ListParameter.NAME, name)
                .with(DIFFICULTY, Value.of(difficulty))
                .with(REPEATS, Value.of(repeats))
                .with(CYCLES, Value.of(cycles));
    }
}
