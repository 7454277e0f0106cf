package levelwright.formula.simulation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Names;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.Simulations;
import levelwright.formula.binding.Symbol;
import org.jspecify.annotations.Nullable;

/** The names to which one simulation gives a meaning, at one point of a turn. */
final class TurnScope {
    /** Null inside a MEAN, which has rolls of its own but no names. */
    private final @Nullable BoundSimulation simulation;

    /** -1 for the start. */
    private final int stage;

    final @Nullable TurnCompiler outer;
    final Graph graph;
    private final List<Node> inputs;
    private final List<Node> values = new ArrayList<>();
    final Set<String> ownNames;

    TurnScope(
            @Nullable BoundSimulation simulation,
            int stage,
            @Nullable TurnCompiler outer,
            Graph graph,
            List<Node> inputs) {
        this.simulation = simulation;
        this.stage = stage;
        this.outer = outer;
        this.graph = graph;
        this.inputs = inputs;
        for (int i = 0;
                simulation != null && stage >= 0 && i < simulation.starts().size();
                i++) {
            values.add(graph.variable(Node.Role.VALUE, i));
        }
        ownNames = simulation == null ? Set.of() : simulation.ownNames(values.size());
    }

    List<Node> values() {
        return List.copyOf(values);
    }

    void set(int index, Node value) {
        if (index == values.size()) {
            ownNames.add(Names.fold(
                    requireNonNull(simulation).source().values().get(index).name()));
            values.add(value);
        } else {
            values.set(index, value);
        }
    }

    /** Whether it, or a simulation around it, changes a named formula. */
    boolean changes(Symbol.Formula formula, Simulations simulations) {
        return simulations.changes(formula, ownNames) || (outer != null && outer.scope.changes(formula, simulations));
    }

    Node imported(Node node) {
        return outer != null && outer.scope.graph.equals(graph) ? node : graph.imported(node, inputs);
    }

    @Nullable
    Node find(List<String> keys, Symbol symbol, Surroundings around) {
        if (simulation == null || keys.isEmpty()) {
            return null;
        }
        String name = keys.get(keys.size() - 1);
        int value = simulation.valueCalled(name);
        if (value >= 0 && value < values.size()) {
            return values.get(value);
        }
        Optional<Symbol> ofStage = simulation.ofStage(symbol);
        if (ofStage.isPresent()) {
            return graph.constant(around.atStage(simulation, Math.max(0, stage), ofStage.get()));
        }
        if (!name.equals(BoundSimulation.TURN)) {
            return null;
        }
        return stage < 0 ? graph.constant(0) : graph.variable(Node.Role.TURN, 0);
    }
}
