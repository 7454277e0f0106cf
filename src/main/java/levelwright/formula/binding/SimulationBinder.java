package levelwright.formula.binding;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Expression;

/** Reads a simulation's texts. */
final class SimulationBinder {
    private final int index;
    private final ProgramSource.Simulation source;
    private final BoundAxis stages;
    private final List<FormulaProblem> problems = new ArrayList<>();

    /** Only the stages are read at once, because formulas may use their name. */
    SimulationBinder(int index, ProgramSource.Simulation source, Declarations declarations, CostBudget budget) {
        this.index = index;
        this.source = source;
        BoundAxis.Term one = new BoundAxis.Term(new Expression.Constant(1), 0, 0);
        stages = source.stages().isBlank()
                ? new BoundAxis(location("stages"), "", "", new BoundAxis.Listed(List.of(one)))
                : BoundAxis.bind(location("stages"), source.stages(), declarations, budget);
        for (ProgramSource.CarriedValue value : source.values()) {
            Symbol taken = declarations.find(value.name());
            // Inside the simulation it may hide an input or a formula. The others are read in ways that a value is not.
            if ((taken != null && !(taken instanceof Symbol.Input || taken instanceof Symbol.Formula))) {
                problems.add(location(value.field("name"))
                        .problem(value.name(), declarations.clash(value.name()).orElseThrow()));
            }
        }
    }

    BoundAxis stages() {
        return stages;
    }

    BoundSimulation bind(NameResolver resolver, TableBinder tables, CostBudget budget, Symbol.Formula own) {
        List<BoundFormula> starts = new ArrayList<>();
        List<BoundFormula> nexts = new ArrayList<>();
        BiFunction<String, String, BoundFormula> bound =
                (field, text) -> BoundFormula.bind(source.name(), location(field), text, resolver, budget);
        for (ProgramSource.CarriedValue value : source.values()) {
            starts.add(bound.apply(value.field("start"), value.start().isBlank() ? "0" : value.start()));
            nexts.add(bound.apply(value.field("next"), value.next().isBlank() ? value.name() : value.next()));
        }
        BoundFormula until = bound.apply("until", source.until().isBlank() ? "1" : source.until());
        Set<String> stageNames = source.stages().isBlank()
                ? Set.of()
                : stages.form() instanceof BoundAxis.OverView over
                        ? Set.of(stages.key(), Simulations.keyOfView(over.view()))
                        : Set.of(stages.key());
        BoundTable table = tables.bindStages(source.name(), stages, own, location("name"), problems);
        return new BoundSimulation(source, index, table, stageNames, starts, nexts, until);
    }

    private SourceLocation location(String field) {
        return new SourceLocation(SourceLocation.Kind.SIMULATION, index, field);
    }
}
