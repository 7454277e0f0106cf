package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.formula.value.TupleIndex;

/**
 * Carries the exact chances of one stage's states forward, turn by turn, until next to nothing is left. A state is a phase of the
 * turn with the values that it is given. Where it leads is worked out once, when chance first reaches it.
 */
final class Chain {
    /** It stops when the chance that is left, times the turns so far, is below this. So even a mean of turns is exact. */
    private static final double LEFT_OVER = 1e-12;

    /** States that are less likely are dropped. The budget allows too few of them for that to show. */
    private static final double NEGLIGIBLE = 1e-21;

    /** What finding a state, or keeping an ending, counts for. Carrying a chance along an edge is 1. */
    private static final int LOOK_UP = 20;

    private static final int MAX_ENDINGS = 500_000;

    /** The chances cannot be worked out, or not within the budget. */
    static final class NotExact extends RuntimeException {
        private static final long serialVersionUID = 1L;

        NotExact() {
            super(null, null, false, false);
        }
    }

    /** It counts work and never time, so every machine gives up at the same point. */
    static final class Budget {
        long left;

        Budget(long steps) {
            left = steps;
        }

        void spend(long steps) {
            left -= steps;
            if (left < 0) {
                throw new NotExact();
            }
        }
    }

    private final Model model;
    private final int stage;
    private final Turn turn;
    private final Player player;
    private final Budget budget;
    private final Paths paths;
    private final List<Phase> phases;

    /** Each has its phase first. The phase after the last is an ending, with all the values. */
    private final TupleIndex states;

    private final double[] state;

    /** By state: its chance at present, and its edges. The first edge is 0 until they are known, and -1 for an ending. */
    private double[] chances = new double[64];

    private int[] firstEdge = new int[64];
    private int[] endEdge = new int[64];
    private int[] lastEdgeTo = new int[64];
    private int[] targets = new int[256];
    private double[] edgeChances = new double[256];
    private int edges = 1;

    /** The states that have a chance at present. */
    private int[] reached = new int[64];

    private int reachedCount;
    private int[] leaving = new int[64];
    private double[] leavingChances = new double[64];

    private Chain(Model model, int stage, double[] inputs, Player player, Budget budget) {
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

    /** How each stage ends. Unless {@code withTurns}, the last stage's turns are all 0, which leaves far fewer ways. */
    static List<Results.Stage> stages(Model model, double[] inputs, boolean withTurns, Player player, Budget budget) {
        if (model.mustBeSampled()) {
            throw new NotExact();
        }
        List<Results.Stage> stages = new ArrayList<>();
        Results.Stage before = new Results.Stage(new double[model.turns() + 1][1], new double[] {1});
        for (int stage = -1; stage < model.stages().size(); stage++) {
            // Later stages have more states, so one that takes twice its share shows that they will not all fit.
            long saved = budget.left
                    - Math.min(budget.left, 2 * budget.left / (model.stages().size() - Math.max(0, stage)));

            budget.left -= saved;
            before = new Chain(model, stage, inputs, player, budget)
                    .carry(
                            before,
                            stage >= 0 && (withTurns || stage < model.stages().size() - 1));
            budget.left += saved;
            stages.add(before);
        }
        return stages.subList(1, stages.size());
    }

    /** The ways of the stage before are in the order of their turns, and each joins in when the count has reached those. */
    private Results.Stage carry(Results.Stage before, boolean withTurns) {
        Endings endings = new Endings(withTurns);
        int waiting = 0;
        int idle = 0;
        for (int turns = 0; ; turns++) {
            player.checkCancelled();
            for (; waiting < before.size() && !(before.turns()[waiting] > turns); waiting++) {
                int way = waiting;
                boolean stopped = Packed.isFault(before.turns()[way]);
                add(
                        stopped ? stopped(before.turns()[way]) : beginning(value -> before.outcomes()[value][way], 1),
                        before.chance(way));
                idle = 0;
            }
            int known = states.size();
            double left = endings.takeFrom(turns);
            if (left * (turns + 1) < LEFT_OVER && waiting == before.size()) {
                return endings.stage();
            }
            // What has gone round the known states without one ending never will end.
            idle = endings.anyLately() ? 0 : idle + 1;
            if ((turns >= Model.MAX_TURNS || idle > known) && waiting == before.size()) {
                if (left >= LEFT_OVER) {
                    endings.add(stopped(ErrorCause.UNREACHED.fault()), turns, left);
                }
                return endings.stage();
            }
            for (int phase = 0; phase < phases.size(); phase++) {
                step(turns + 1);
            }
        }
    }

    /** Moves every chance along its state's edges. Endings wait where they are. */
    private void step(int turns) {
        int count = reachedCount;
        if (leaving.length < count) {
            leaving = new int[2 * count];
            leavingChances = new double[2 * count];
        }
        for (int i = 0; i < count; i++) {
            leaving[i] = reached[i];
            leavingChances[i] = chances[leaving[i]];
            chances[leaving[i]] = 0;
        }
        reachedCount = 0;
        long work = count + 5L;
        for (int i = 0; i < count; i++) {
            int from = leaving[i];
            double chance = leavingChances[i];
            if (firstEdge[from] < 0) {
                add(from, chance);
            } else if (chance > NEGLIGIBLE) {
                if (firstEdge[from] == 0) {
                    findEdges(from, turns);
                }
                for (int edge = firstEdge[from]; edge < endEdge[from]; edge++) {
                    add(targets[edge], chance * edgeChances[edge]);
                }
                work += endEdge[from] - firstEdge[from];
            }
        }
        budget.spend(2 * work);
    }

    private void add(int to, double chance) {
        if (chances[to] == 0 && chance > 0) {
            reached[reachedCount++] = to;
        }
        chances[to] += chance;
    }

    private void findEdges(int from, int turns) {
        int number = (int) states.get(from, 0);
        Phase phase = phases.get(number);
        for (int i = 0; i < phase.given().length; i++) {
            paths.give(phase.given()[i], states.get(from, 1 + i));
        }
        int first = edges;
        do {
            budget.spend(LOOK_UP);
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

    /** The state at the beginning of a turn, whose number is 0 if it follows the present one. */
    private int beginning(IntToDoubleFunction values, int number) {
        Node[] given = phases.get(0).given();
        for (int i = 0; i < given.length; i++) {
            Node.Variable variable = (Node.Variable) given[i].operation;
            state[1 + i] = variable.role() == Node.Role.VALUE
                    ? values.applyAsDouble(variable.index())
                    : number > 0 ? number : paths.valueOf(given[i]) + 1;
        }
        return found(0, given.length);
    }

    private int stopped(double fault) {
        Arrays.fill(state, fault);
        return found(phases.size() + 1, 1);
    }

    private int found(int phase, int values) {
        state[0] = phase;
        for (int i = 1 + values; i < state.length; i++) {
            state[i] = 0;
        }
        int number = states.add(state);
        if (number == chances.length) {
            chances = Arrays.copyOf(chances, 2 * number);
            firstEdge = Arrays.copyOf(firstEdge, 2 * number);
            endEdge = Arrays.copyOf(endEdge, 2 * number);
            lastEdgeTo = Arrays.copyOf(lastEdgeTo, 2 * number);
            reached = Arrays.copyOf(reached, 2 * number);
        }
        if (phase >= phases.size()) {
            firstEdge[number] = -1;
        }
        return number;
    }

    /** The endings that have been reached, with their turns and chances. */
    private final class Endings {
        private final boolean withTurns;
        private final TupleIndex ways = new TupleIndex(2);
        private final double[] way = new double[2];
        private double[] wayChances = new double[64];
        private boolean anyLately;

        Endings(boolean withTurns) {
            this.withTurns = withTurns;
        }

        /** Takes the endings out of the states that have a chance, and gives the chance that is left. */
        double takeFrom(int turns) {
            anyLately = false;
            double left = 0;
            int count = reachedCount;
            reachedCount = 0;
            for (int i = 0; i < count; i++) {
                int state = reached[i];
                if (firstEdge[state] < 0) {
                    add(state, turns, chances[state]);
                    chances[state] = 0;
                    anyLately = true;
                } else {
                    left += chances[state];
                    reached[reachedCount++] = state;
                }
            }
            return left;
        }

        boolean anyLately() {
            return anyLately;
        }

        void add(int state, int turns, double chance) {
            budget.spend(LOOK_UP);
            way[0] = state;
            way[1] = withTurns ? turns : 0;
            int number = ways.add(way);
            if (number == MAX_ENDINGS) {
                throw new NotExact();
            }
            if (number == wayChances.length) {
                wayChances = Arrays.copyOf(wayChances, 2 * number);
            }
            wayChances[number] += chance;
        }

        Results.Stage stage() {
            double[][] outcomes = new double[model.turns() + 1][ways.size()];
            for (int number = 0; number < ways.size(); number++) {
                int state = (int) ways.get(number, 0);
                boolean stopped = states.get(state, 0) > phases.size();
                for (int value = 0; value <= model.turns(); value++) {
                    outcomes[value][number] = stopped
                            ? states.get(state, 1)
                            : value < model.turns() ? states.get(state, 1 + value) : ways.get(number, 1);
                }
            }
            // What was left over is shared out, or else many stages could lose enough of it to move a percentile.
            double total = Arrays.stream(wayChances).sum();
            return new Results.Stage(
                    outcomes,
                    Arrays.stream(wayChances, 0, ways.size())
                            .map(chance -> chance / total)
                            .toArray());
        }
    }
}
