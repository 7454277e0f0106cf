package levelwright.rulesets.custom.parameters;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.BoundSimulation;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Group;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Values;

/** The fields of a simulation, and of each value that it carries. */
public final class SimulationParameters {
    public static final Group GROUP = new Group(
            "Simulations",
            "Some values, changed turn by turn until something is true: a fight, a hunt for a prize, a playthrough.");

    private static final int MAX_VALUES = 200;

    /** What a simulation's view adds to the name of a value. */
    public static final List<String> PERCENTILES = List.of("p10", "median", "p90");

    public static final FormulaParameter START =
            formula("start", "Starts at", "What it is before the first turn. Left empty, it is 0.", "hero_hp");
    public static final FormulaParameter NEXT = formula(
            "next",
            "Each turn becomes",
            "It sees the new values above it, and the old ones at and below it. Left empty, it stays as it is.",
            "foe - 1d6");
    public static final FormulaParameter UNTIL = formula(
            "until",
            "Until",
            "A test that is made after each turn, and ends the stage. Left empty, there is one turn.",
            "OR(foe <= 0, turn = 50)");
    public static final FormulaParameter STAGES = formula(
            "stages",
            "Stages",
            "A data table's name, or an axis such as day = 1..30. Its rows are played in order, and the values carry over. It may be left empty.",
            "day = 1..30");

    public static final NumberParameter RUNS = new NumberParameter(
            GROUP.own(
                            "runs",
                            "Runs",
                            "How often it is played, where its chances cannot be worked out exactly. Four times the runs give half the margin.")
                    .asOptional(),
            "",
            true,
            Rational.of(10_000),
            Range.of(10_000, 10_000),
            Range.of(1, 10_000_000),
            Rational.ONE);

    public static final ChoiceParameter METHOD = new ChoiceParameter(
            GROUP.own("method", "Method", "Whether the exact chances are worked out where that is quick.")
                    .asOptional(),
            List.of(
                    new ChoiceParameter.Option("automatic", "Exact if quick"),
                    new ChoiceParameter.Option("sampled", "Always sampled")));

    private static final ParameterInfo VALUES_INFO =
            GROUP.own("values", "Values", "What a player carries from turn to turn.");

    public static final SublistParameter VALUES = new SublistParameter(
            VALUES_INFO,
            new IdentifierList(
                    VALUES_INFO,
                    new EntrySchema("value", List.of(ListParameter.NAME, START, NEXT), value -> value.text(NEXT)),
                    List.of()),
            MAX_VALUES);

    public static final IdentifierList LIST = new IdentifierList(
            GROUP.own(
                            "simulations",
                            "Simulations",
                            "Each is played many times, and formulas read its results as rolls.")
                    .asOptional(),
            new EntrySchema(
                    "simulation",
                    List.of(ListParameter.NAME, IdentifierList.LABEL, STAGES, UNTIL, RUNS, METHOD, VALUES),
                    entry -> Numbers.count(valuesOf(entry).size(), "value", "values"),
                    SimulationParameters::checkNames),
            List.of());

    private SimulationParameters() {}

    public static List<Values> valuesOf(Values simulation) {
        return VALUES.entries(simulation.get(VALUES));
    }

    static ProgramSource.Simulation read(Values entry) {
        List<ProgramSource.CarriedValue> values = valuesOf(entry).stream()
                .map(value -> new ProgramSource.CarriedValue(
                        ListParameter.nameOf(value), value.text(START), value.text(NEXT)))
                .toList();
        return new ProgramSource.Simulation(
                ListParameter.nameOf(entry),
                entry.text(STAGES),
                entry.text(UNTIL),
                values,
                entry.whole(RUNS),
                entry.text(METHOD).equals("sampled"));
    }

    private static void checkNames(Values simulation) {
        Set<String> names = Names.foldAll(
                valuesOf(simulation).stream().map(ListParameter::nameOf).toList());
        for (String name : new TreeSet<>(names)) {
            if (name.equals(BoundSimulation.TURN) || name.equals(BoundSimulation.TURNS)) {
                throw new BadInputException(
                        "a simulation counts " + Names.quote(name) + " by itself; give your value another name");
            }
            for (String percentile : PERCENTILES) {
                if (names.contains(name + "_" + percentile)) {
                    throw new BadInputException(Names.quote(name + "_" + percentile) + " is a column of the results of "
                            + Names.quote(name) + "; give your value another name");
                }
            }
        }
    }

    private static FormulaParameter formula(String id, String label, String help, String example) {
        return new FormulaParameter(GROUP.own(id, label, help).asOptional(), "", example);
    }
}
