package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import levelwright.formula.results.Results;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.formula.value.TupleIndex;

/** Carries the exact chances of one stage's {@link States} forward, turn by turn, until next to nothing is left. */
final class Chain {
    /** What finding a state, or keeping an ending, counts for. Carrying a chance along an edge is 1. */
    static final int LOOK_UP = 20;

    /** States that are this much less likely than what may be left over are dropped. The budget allows too few of them for that to show. */
    private static final double NEGLIGIBLE = 1e-9;

    private static final int MAX_ENDINGS = 500_000;

    private final States states;
    private final Player player;
    private final ExactBudget budget;

    /** By state, its chance at present. */
    private double[] chances = new double[64];

    /** The states that have a chance at present. */
    private int[] reached = new int[64];

    private int reachedCount;
    private int[] leaving = new int[64];
    private double[] leavingChances = new double[64];

    /** The ways in which runs have ended, each an ending and its turns, and their chances. */
    private final TupleIndex ways = new TupleIndex(2);

    private final double[] way = new double[2];
    private double[] wayChances = new double[64];

    private Chain(States states, Player player, ExactBudget budget) {
        this.states = states;
        this.player = player;
        this.budget = budget;
    }

    /** How each stage ends. Unless {@code withTurns}, the last stage's turns are all 0, which leaves far fewer ways. */
    static List<Results.Stage> stages(
            Model model, double[] inputs, boolean withTurns, Player player, ExactBudget budget) {
        if (model.mustBeSampled()) {
            throw new ExactBudget.NotExact();
        }
        List<Results.Stage> stages = new ArrayList<>();
        Results.Stage before = new Results.Stage(new double[model.turns() + 1][1], new double[] {1});
        for (int stage = -1; stage < model.stages().size(); stage++) {
            // Later stages have more states, so one that takes twice its share shows that they will not all fit.
            long saved = budget.left
                    - Math.min(budget.left, 2 * budget.left / (model.stages().size() - Math.max(0, stage)));

            budget.left -= saved;
            before = new Chain(new States(model, stage, inputs, player, budget), player, budget)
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
        int waiting = 0;
        int idle = 0;
        for (int turns = 0; ; turns++) {
            player.checkCancelled();
            for (; waiting < before.size() && !(before.turns()[waiting] > turns); waiting++) {
                join(before, waiting);
                idle = 0;
            }
            int count = reachedCount;
            double left = takeEndings(withTurns ? turns : 0);
            idle = reachedCount < count ? 0 : idle + 1;
            if (waiting == before.size() && left * (turns + 1) < budget.leftOver) {
                return ended(before.outcomes().length);
            }
            // What has gone round the known states without one ending never will end.
            if (waiting == before.size() && (turns >= Model.MAX_TURNS || idle > states.size())) {
                if (left >= budget.leftOver) {
                    end(states.stopped(ErrorCause.UNREACHED.fault()), 0, left);
                }
                return ended(before.outcomes().length);
            }
            for (int phase = 0; phase < states.phases(); phase++) {
                step(turns + 1);
            }
        }
    }

    private void join(Results.Stage before, int way) {
        double turns = before.turns()[way];
        int state = Packed.isFault(turns)
                ? states.stopped(turns)
                : states.beginning(value -> before.outcomes()[value][way], 1);
        makeRoom();
        add(state, before.chance(way));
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
            if (states.isEnding(from)) {
                add(from, chance);
            } else if (chance > NEGLIGIBLE * budget.leftOver) {
                if (states.firstEdge[from] == 0) {
                    states.findEdges(from, turns);
                    makeRoom();
                }
                for (int edge = states.firstEdge[from]; edge < states.endEdge[from]; edge++) {
                    add(states.targets[edge], chance * states.edgeChances[edge]);
                }
                work += states.endEdge[from] - states.firstEdge[from];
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

    private void makeRoom() {
        if (chances.length < states.size()) {
            chances = Arrays.copyOf(chances, 2 * states.size());
            reached = Arrays.copyOf(reached, 2 * states.size());
        }
    }

    /** Takes the endings out of the states that have a chance, and gives the chance that is left. */
    private double takeEndings(int turns) {
        double left = 0;
        int count = reachedCount;
        reachedCount = 0;
        for (int i = 0; i < count; i++) {
            int state = reached[i];
            if (states.isEnding(state)) {
                end(state, turns, chances[state]);
                chances[state] = 0;
            } else {
                left += chances[state];
                reached[reachedCount++] = state;
            }
        }
        return left;
    }

    private void end(int ending, int turns, double chance) {
        budget.spend(LOOK_UP);
        way[0] = ending;
        way[1] = turns;
        int number = ways.add(way);
        if (number == MAX_ENDINGS) {
            throw new ExactBudget.NotExact();
        }
        if (number == wayChances.length) {
            wayChances = Arrays.copyOf(wayChances, 2 * number);
        }
        wayChances[number] += chance;
    }

    private Results.Stage ended(int results) {
        // Finding the endings has paid for keeping their first few results.
        budget.spend(8L * ways.size() * Math.max(0, results - 4));
        double[][] outcomes = new double[results][ways.size()];
        for (int value = 0; value < results; value++) {
            for (int number = 0; number < ways.size(); number++) {
                outcomes[value][number] = states.result((int) ways.get(number, 0), value, ways.get(number, 1));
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
