package levelwright.rulesets.learning.parameters;

import java.util.List;
import java.util.stream.Stream;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.rulesets.learning.game.Stat;

/** What the views look at, and how much is simulated. */
public final class DisplayParameters {
    public static final Group FOCUS = new Group("Advancement view", "");

    private static final Group SIMULATION = new Group("Simulation and yield", "");

    public static final ChoiceParameter STAT = new ChoiceParameter(
            FOCUS.display("stat", "Stat", "The stat that the Advancement view is about."),
            Stream.concat(Stream.of(Stat.MEDICAL), Stat.ALL.stream())
                    .distinct()
                    .map(stat -> new Option(stat.id(), stat.label()))
                    .toList());
    public static final ChoiceParameter TYPE = FOCUS.display(
                    "chance-type",
                    "Kind of chance",
                    "Training chances stop at the cap, and are helped by wisdom in every stat.")
            .choice(new Option("success", "Successful use"), new Option("training", "Training"));
    public static final NumberParameter TARGET = SIMULATION
            .display(
                    "target-value",
                    "Farming target",
                    "The Yield view gives the hours to this value, by each loop and by practice.")
            .whole("points", 85, 1, 100);
    public static final NumberParameter DAYS = SIMULATION
            .display("days", "Days simulated", "A level not reached by then is left empty.")
            .whole("days", 90, 1, 365, 1000);
    public static final NumberParameter RUNS = SIMULATION
            .display("runs", "Characters simulated", "More characters give a smaller margin of error, and take longer.")
            .whole("runs", 1000, 1, 3000, 20_000);
    public static final NumberParameter SEED = SIMULATION
            .display(
                    "seed",
                    "Seed",
                    "The number that starts the random rolls. The same seed always gives the same result; try another to see how much is luck.")
            .count("", 1, 100, 1_000_000_000);

    public static final List<Parameter> ALL = List.of(STAT, TYPE, TARGET, DAYS, RUNS, SEED);

    private DisplayParameters() {}
}
