package levelwright.formula.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import levelwright.formula.value.Packed;
import levelwright.formula.value.TupleIndex;

/**
 * The states of one stage, numbered as they are found, and the edges that lead from each to the next. A state is a phase of the
 * turn with the values that it is given, or else an ending.
 */
final class States {
    /** In all the states together: 64 MB. */
    private static final long MAX_NUMBERS = 8_000_000;

    private final Model model;
    private final int stage;
    private final Turn turn;
    private final Player player;
    private final ExactBudget budget;
    private final Paths paths;
    private final List<Phase> phases;

    /** Each has its phase first. The phase after the last is an ending with all the values, and the one after that an ending with a fault. */
    private final TupleIndex states;

    private final double[] state;

    /** By state. The first edge is 0 until they are known, and -1 for an ending. */
    int[] firstEdge = new int[64];

    int[] endEdge = new int[64];
    private int[] lastEdgeTo = new int[64];

    /** By edge. */
    int[] targets = new int[256];

    double[] edgeChances = new double[256];
    private int edges = 1;

    States(Model model, int stage, double[] inputs, Player player, ExactBudget budget) {
        this.model = model;
        this.stage = stage;
        this.player = player;
        this.budget = budget;
        turn = stage < 0 ? model.start() : model.stages().get(stage);
        budget.spend(200L * turn.nodes.size());
        paths = new Paths(turn, player, budget);
        for (Node node : turn.nodes) {
            if (node.operation instanceof Node.Variable variable && variable.role() == Node.Role.INPUT) {
                paths.give(node, inputs[variable.index()]);
            }
        }
        phases = Phase.of(turn, paths);
        int widest =
                phases.stream().mapToInt(phase -> phase.given().length).max().orElseThrow();
        // A run that stops keeps its fault as its one value.
        state = new double[1 + Math.max(1, Math.max(model.turns(), widest))];
        states = new TupleIndex(state.length);
    }

    int size() {
        return states.size();
    }

    int phases() {
        return phases.size();
    }

    boolean isEnding(int number) {
        return firstEdge[number] < 0;
    }

    /** One result of an ending. The turns come after the values, and a run that has stopped has its fault for all. */
    double result(int ending, int value, double turns) {
        if (states.get(ending, 0) > phases.size()) {
            return states.get(ending, 1);
        }
        return value < model.turns() ? states.get(ending, 1 + value) : turns;
    }

    /** {@code turns} is for the message of a fault. */
    void findEdges(int from, int turns) {
        int number = (int) states.get(from, 0);
        Phase phase = phases.get(number);
        for (int i = 0; i < phase.given().length; i++) {
            paths.give(phase.given()[i], states.get(from, 1 + i));
        }
        int first = edges;
        do {
            budget.spend(Chain.LOOK_UP + state.length / 4);
            int to = next(number, turns);
            if (lastEdgeTo[to] < first) {
                if (edges == targets.length) {
                    targets = Arrays.copyOf(targets, 2 * edges);
                    edgeChances = Arrays.copyOf(edgeChances, 2 * edges);
                }
                targets[edges] = to;
                lastEdgeTo[to] = edges++;
            }
            edgeChances[lastEdgeTo[to]] += paths.chance();
        } while (paths.next());
        firstEdge[from] = first;
        endEdge[from] = edges;
        for (Node node : phase.given()) {
            paths.forget(node);
        }
    }

    /** The state to which the present path leads. */
    private int next(int number, int turns) {
        Phase phase = phases.get(number);
        for (int i = phase.first(); i < phase.end(); i++) {
            double value = paths.valueOf(turn.results.get(i));
            if (Packed.isFault(value)) {
                // Only the total of the turns is known here, which is the turn in the first stage alone.
                return stopped(model.placed(value, i, stage, stage > 0 ? 0 : turns, player.around.pool()));
            }
        }
        if (number + 1 < phases.size()) {
            Node[] given = phases.get(number + 1).given();
            for (int i = 0; i < given.length; i++) {
                state[1 + i] = paths.valueOf(given[i]);
            }
            return found(number + 1, given.length);
        }
        if (paths.valueOf(turn.until()) == 0) {
            return beginning(value -> paths.valueOf(turn.results.get(value)), 0);
        }
        for (int i = 0; i < model.turns(); i++) {
            state[1 + i] = paths.valueOf(turn.results.get(i));
        }
        return found(phases.size(), model.turns());
    }

    /** The state at the beginning of the turn with this number. For the turn after the present path's, the number is 0. */
    int beginning(IntToDoubleFunction values, int number) {
        Node[] given = phases.get(0).given();
        for (int i = 0; i < given.length; i++) {
            Node.Variable variable = (Node.Variable) given[i].operation;
            state[1 + i] = variable.role() == Node.Role.VALUE
                    ? values.applyAsDouble(variable.index())
                    : number > 0 ? number : paths.valueOf(given[i]) + 1;
        }
        return found(0, given.length);
    }

    /** The ending of the runs that this fault stops. */
    int stopped(double fault) {
        Arrays.fill(state, fault);
        return found(phases.size() + 1, 1);
    }

    private int found(int phase, int values) {
        state[0] = phase;
        Arrays.fill(state, 1 + values, state.length, 0);
        int number = states.add(state);
        if ((long) number * state.length > MAX_NUMBERS) {
            throw new ExactBudget.NotExact();
        }
        if (number == firstEdge.length) {
            firstEdge = Arrays.copyOf(firstEdge, 2 * number);
            endEdge = Arrays.copyOf(endEdge, 2 * number);
            lastEdgeTo = Arrays.copyOf(lastEdgeTo, 2 * number);
        }
        if (phase >= phases.size()) {
            firstEdge[number] = -1;
        }
        return number;
    }
}
