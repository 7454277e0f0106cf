package levelwright.rulesets.rpgmaker.parameters;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.rpgmaker.battle.Policy;
import levelwright.rpgmaker.journey.Habits;

/** How the simulated players play. A project's files say nothing of this, so all of it is assumed. */
public final class PlayerParameters {
    private static final Group PLAYER =
            new Group("The players", "Your files do not say how people play, so these are our guesses.");
    private static final Group TIME = new Group("Time", "These change only the hours.");
    private static final Group SAMPLING = new Group("Simulation", "");

    static final ChoiceParameter POLICY = ChoiceParameter.of(
            PLAYER.assumed(
                    "policy",
                    "How they fight",
                    "Careful heals the badly hurt, and otherwise takes the best expected damage, saving MP in easy fights. Auto is the engine's auto battle, a weak player. Attack only attacks."),
            List.of("careful", "auto", "attack"));
    static final ChoiceParameter GEAR = ChoiceParameter.of(
            PLAYER.assumed(
                    "gear",
                    "Their gear",
                    "Bought is what they would have bought and found by then, chosen as the menu's Optimize does. Starting keeps the actors' own."),
            List.of("bought", "starting"));
    public static final NumberParameter EXPLORING = PLAYER.assumed(
                    "exploring",
                    "Exploring",
                    "The share of each stage's steps that they walk. Someone who rushes walks half, and someone who looks everywhere twice as many.")
            .count("%", 100, 300, 10_000);
    public static final NumberParameter GRINDING = PLAYER.assumed(
                    "grinding",
                    "Grinding in each stage",
                    "The extra fights that they seek in each stage that has random encounters.")
            .count("fights", 0, 60, 10_000);
    static final NumberParameter FLEEING = PLAYER.assumed(
                    "fleeing",
                    "Running away",
                    "The share of the random fights on their way from which they try to escape.")
            .percent(0);
    static final NumberParameter TREASURE = PLAYER.assumed(
                    "treasure", "Treasure found", "The chance that they find each chest or gift.")
            .percent(100);
    static final NumberParameter POTIONS = PLAYER.assumed(
                    "potions",
                    "Potions carried",
                    "The healing items that they buy up to, with at most a third of their gold. They add one reviving item for every three.")
            .count("items", 6, 30, 99);
    static final NumberParameter RETRY_GRINDING = PLAYER.assumed(
                    "retry-grinding",
                    "Grinding after a wipe-out",
                    "The fights that they seek, in the last area that they could cross, before each new try.")
            .count("fights", 5, 30, 200);
    static final NumberParameter TRIES = PLAYER.assumed(
                    "tries", "Tries before giving up", "After so many wipe-outs in one place, they stop playing.")
            .whole("", 20, 1, 50, 100);

    static final NumberParameter STEP_SECONDS =
            seconds("step-seconds", "A step takes", "0.5", 2, "0.05", "With looking around and dead ends.");
    static final NumberParameter ACTION_SECONDS = seconds(
            "action-seconds", "An action takes", "2.5", 10, "0.1", "Either side's, with its menu and its animation.");
    static final NumberParameter FIGHT_SECONDS = seconds(
            "fight-seconds",
            "A fight's start and end take",
            "10",
            60,
            "1",
            "With its messages and any healing afterwards.");
    static final NumberParameter REST_SECONDS = seconds(
            "rest-seconds", "A trip to the inn takes", "90", 600, "10", "There and back. The way brings no fights.");
    static final NumberParameter STAGE_SECONDS =
            seconds("stage-seconds", "A stage's story takes", "180", 1800, "10", "Its talking, shopping and puzzles.");

    public static final NumberParameter RUNS = SAMPLING.display(
                    "runs", "Players", "The players of the journey, and the fights for each chance of winning.")
            .whole("", 1000, 1, 5000, 20_000);
    static final NumberParameter SEED = SAMPLING.display("seed", "Seed", "The same seed always gives the same luck.")
            .count("", 1, 100, Integer.MAX_VALUE);

    public static final List<Parameter> ALL = List.of(
            POLICY,
            GEAR,
            EXPLORING,
            GRINDING,
            FLEEING,
            TREASURE,
            POTIONS,
            RETRY_GRINDING,
            TRIES,
            STEP_SECONDS,
            ACTION_SECONDS,
            FIGHT_SECONDS,
            REST_SECONDS,
            STAGE_SECONDS,
            RUNS,
            SEED);

    private PlayerParameters() {}

    private static NumberParameter seconds(
            String id, String label, String initial, int sliderEnd, String step, String help) {
        return TIME.assumed(id, label, help).exact("s", initial, 0, sliderEnd, 100_000, step);
    }

    static Habits habits(Values values) {
        ToDoubleFunction<NumberParameter> number =
                parameter -> values.exact(parameter).toDouble();
        return new Habits(
                Policy.valueOf(values.text(POLICY).toUpperCase(Locale.ROOT)),
                GEAR.index(values) == 0,
                number.applyAsDouble(EXPLORING) / 100,
                values.whole(GRINDING),
                values.whole(RETRY_GRINDING),
                values.whole(TRIES),
                number.applyAsDouble(TREASURE) / 100,
                number.applyAsDouble(FLEEING) / 100,
                values.whole(POTIONS),
                new Habits.Seconds(
                        number.applyAsDouble(STEP_SECONDS),
                        number.applyAsDouble(ACTION_SECONDS),
                        number.applyAsDouble(FIGHT_SECONDS),
                        number.applyAsDouble(REST_SECONDS),
                        number.applyAsDouble(STAGE_SECONDS)));
    }
}
