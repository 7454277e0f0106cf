package levelwright.rulesets.simplexp.award;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.RecentPrograms;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.ViewCells;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.views.FormulaExplainer;
import levelwright.rulesets.custom.views.PresetFormulas;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Explanation;
import levelwright.table.Step;

/** The preset's formula {@code award}, computed for many kills at once. It is the award rule's one link to the formula language. */
final class AwardProgram {
    /** Keeps one batch far below the language's limits on a table. */
    static final int MAX_KILLS = 20_000;

    private static final String PARTIES = "this_party";
    private static final String FOES = "this_foe";

    /** Doubles may leave a result that is whole on paper a little short of that. */
    private static final double NOISE = 1e-9;

    private final Values values;
    private final List<ProgramSource.Input> settings;
    private final Optional<String> unusable;
    private final RecentPrograms recent;

    AwardProgram(Values values, RecentPrograms recent) {
        this.recent = recent;
        this.values = values;
        settings = ProgramSources.settings(values, Lists.concat(ServerParameters.ALL, List.of(EngineParameters.SCALE)));
        unusable = !AwardFormula.exists(values)
                ? Optional.of("there is no formula named " + Names.quote(AwardFormula.NAME) + " yet")
                : Stream.concat(AwardFormula.ARGUMENTS.stream(), Stream.of(PARTIES, FOES))
                        .filter(name -> CustomParameters.isDeclared(name, values))
                        .findFirst()
                        .map(name -> Names.quote(name)
                                + " is given to the formula for each kill, so rename your own of that name");
    }

    /** The awards by the places of a party and a CR in these lists. Each party has a number for each of {@link AwardFormula#PARTY}. */
    BiFunction<Integer, Integer, Award> compute(List<List<Double>> parties, List<Float> ratings) {
        if (unusable.isPresent()) {
            return allUnknown(ratings, unusable.get());
        }
        Program program = recent.of(source(parties, ratings));
        Computation computation = new Computation(program, ViewCells.NONE, () -> {});
        ComputedTable table = computation.table(0);
        if (!table.blockers().isEmpty()) {
            return allUnknown(ratings, table.blockers().get(0).message());
        }
        FormulaExplainer explainer =
                new FormulaExplainer(new PresetFormulas(values, program, computation, Optional.empty()));
        return (party, foe) -> award(
                table.cell(party, foe),
                ratings.get(foe),
                () -> explainer.cell(table, party, foe).explanation().steps());
    }

    private static Award award(Outcome outcome, float cr, Explanation steps) {
        OptionalDouble result = outcome.asNumber();
        if (result.isEmpty()) {
            return unknown(
                    cr,
                    outcome instanceof Outcome.Fault fault
                            ? "it runs into " + fault.cause() + " in " + Names.quote(fault.origin())
                            : "it gives no number");
        }
        double exact = result.getAsDouble();
        int xp = (int) Math.max(0, Math.min(PlayerAward.MAX_XP, Math.floor(exact + NOISE)));
        return new FormulaAward(
                cr,
                xp,
                () -> xp == exact
                        ? steps.steps()
                        : steps.then(() -> List.of(new Step(
                                        "Paid",
                                        exact < 0
                                                ? "An award is never below 0."
                                                : exact > PlayerAward.MAX_XP
                                                        ? "The game cannot count higher, so we stop here."
                                                        : "Rounded down.",
                                        xp)))
                                .steps());
    }

    private static BiFunction<Integer, Integer, Award> allUnknown(List<Float> ratings, String cause) {
        List<Award> awards = ratings.stream().map(cr -> unknown(cr, cause)).toList();
        return (party, foe) -> awards.get(foe);
    }

    private static Award unknown(float cr, String cause) {
        return new Award.Unknown(
                cr, Names.withQuotationMarks("Your award formula cannot be computed: " + cause + "."), true);
    }

    /** One table with the parties down and the CRs across. The designer's tables stay out, since their axes may have the arguments' names. */
    private ProgramSource source(List<List<Double>> parties, List<Float> ratings) {
        List<ProgramSource.Formula> formulas = new ArrayList<>();
        for (ProgramSource.Formula own : ProgramSources.formulas(values)) {
            formulas.add(own.replaces().isEmpty() ? new ProgramSource.Formula(own.name(), own.text()) : own);
        }
        for (String name : AwardFormula.ARGUMENTS) {
            formulas.add(new ProgramSource.Formula(name, (name.equals(AwardFormula.CR) ? FOES : PARTIES) + "." + name));
        }
        List<List<Double>> foes =
                ratings.stream().map(cr -> List.of(RatingColumns.asWritten(cr))).toList();
        List<ProgramSource.Data> kills =
                List.of(data(PARTIES, AwardFormula.PARTY, parties), data(FOES, List.of(AwardFormula.CR), foes));
        return new ProgramSource(
                ProgramSources.inputs(values),
                ProgramSources.lookups(values),
                Lists.concat(ProgramSources.data(values), kills),
                formulas,
                ProgramSources.simulations(values),
                List.of(new ProgramSource.TableDefinition("every_kill", PARTIES, "", FOES, AwardFormula.NAME)),
                List.of(),
                settings,
                List.of(),
                List.of(),
                Map.of());
    }

    private static ProgramSource.Data data(String name, List<String> columns, List<List<Double>> rows) {
        List<String> names = new Lists.OnDemand<>(rows.size(), row -> Integer.toString(row + 1));
        return new ProgramSource.Data(name, columns, names, rows);
    }
}
