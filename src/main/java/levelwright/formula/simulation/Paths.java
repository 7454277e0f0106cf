package levelwright.formula.simulation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.results.Results;
import levelwright.formula.value.Packed;
import levelwright.formula.value.TupleIndex;
import org.jspecify.annotations.Nullable;

/** Goes through every way in which the dice of some nodes can fall. An IF computes only the branch that it takes, so dice in the other add no ways. */
final class Paths {
    /** What computing one node counts for, where a sampled run's node is one step. */
    private static final int STEP = 10;

    /** What a step of the formula's own budget counts for, so that most of that budget is left for sampling. */
    private static final int FORMULA_STEP = 5;

    private static final long GIVEN = Long.MAX_VALUE;

    /** For one inner simulation: the different sets of wanted results, and their chances for each set of inputs. */
    private record Played(TupleIndex inputs, List<Distribution> endings, TupleIndex results) {}

    private final ExactBudget budget;
    private final Player player;
    private final double[] values;

    /** The path on which each value was computed. */
    private final long[] computedOn;

    private final Call.@Nullable Evaluation[] frames;
    private final @Nullable Distribution[] known;
    private final Map<Node, Played> played = new HashMap<>();
    private final Map<Roll, Node> cellRolls = new HashMap<>();

    /** For each roll on the present path: which outcome it has, of how many. */
    private final int[] taken;

    private final int[] outcomes;
    private int rolls;
    private int rolled;
    private long path = 1;
    private double chance = 1;

    Paths(Turn turn, Player player, ExactBudget budget) {
        this.player = player;
        this.budget = budget;
        int size = turn.nodes.size();
        values = new double[size];
        computedOn = new long[size];
        frames = new Call.Evaluation[size];
        known = new Distribution[size];
        taken = new int[size];
        outcomes = new int[size];
        turn.nodes.stream().filter(Node::isConstant).forEach(node -> give(node, node.constant()));
    }

    /** Holds a node at a value, on every path. */
    void give(Node node, double value) {
        values[node.index] = value;
        computedOn[node.index] = GIVEN;
    }

    void forget(Node node) {
        computedOn[node.index] = 0;
    }

    /** From now on a node is one roll. It must read no variable, and share none of its dice. */
    void collapse(Node node) {
        DoubleStream.Builder found = DoubleStream.builder();
        DoubleStream.Builder chances = DoubleStream.builder();
        do {
            found.add(Packed.orOverflow(valueOf(node)));
            chances.add(chance);
        } while (next());
        double[] weights = chances.build().toArray();
        known[node.index] = Distribution.weighted(found.build().toArray(), index -> weights[index]);
    }

    /** Of the rolls that the present path has needed. */
    double chance() {
        return chance;
    }

    /** Moves on to the next path. After the last it says so, and is ready to start again. */
    boolean next() {
        while (rolls > 0 && ++taken[rolls - 1] == outcomes[rolls - 1]) {
            rolls--;
        }
        path++;
        rolled = 0;
        chance = 1;
        return rolls > 0;
    }

    double valueOf(Node node) {
        if (computedOn[node.index] < path) {
            values[node.index] = compute(node);
            computedOn[node.index] = path;
        }
        return values[node.index];
    }

    private double compute(Node node) {
        budget.spend(STEP);
        Distribution distribution = known[node.index];
        if (distribution != null) {
            return roll(distribution);
        }
        if (node.operation instanceof Node.Dice dice) {
            return roll(dice.distribution());
        }
        if (node.operation instanceof Call call) {
            return call(node, call);
        }
        if (node.operation instanceof Node.InnerResult result) {
            int ending = (int) valueOf(node.operands[0]);
            return requireNonNull(played.get(node.operands[0])).results().get(ending, result.index());
        }
        return roll(endings(node, (Node.Inner) node.operation));
    }

    private double call(Node node, Call call) {
        if (call.kernel == Kernel.IF) {
            double test = valueOf(node.operands[0]);
            if (Packed.isNumber(test)) {
                return valueOf(node.operands[test != 0 ? 1 : 2]);
            }
        }
        Call.Evaluation frame = frames[node.index];
        if (frame == null) {
            frame = call.new Evaluation(node.operands.length);
            frames[node.index] = frame;
        }
        for (int i = 0; i < node.operands.length; i++) {
            frame.values[i] = valueOf(node.operands[i]);
        }
        if (!call.mayRoll()) {
            return frame.compute();
        }
        long spent = player.around.work().spent();
        Call.Answer answer = frame.remembered();
        budget.spend(FORMULA_STEP * Math.max(0, player.around.work().spent() - spent));
        Roll roll = answer.roll();
        if (roll == null) {
            return answer.value();
        }
        if (roll.isSampled() || (roll.hasNamedRolls() && isTiedToAnother(roll, node))) {
            throw new ExactBudget.NotExact();
        }
        return roll(roll.distribution());
    }

    /** Rolls that two nodes read from cells may share a named roll, which only sampling follows. */
    private boolean isTiedToAnother(Roll roll, Node node) {
        Node first = cellRolls.putIfAbsent(roll, node);
        budget.spend(first == null ? 10L * cellRolls.size() : 0);
        return first != null
                ? !first.equals(node)
                : cellRolls.entrySet().stream()
                        .anyMatch(other ->
                                !other.getValue().equals(node) && other.getKey().isTiedTo(roll));
    }

    private double roll(Distribution distribution) {
        if (rolled == rolls) {
            taken[rolls] = 0;
            outcomes[rolls++] = distribution.size();
        }
        int outcome = taken[rolled++];
        chance *= distribution.chance(outcome);
        return distribution.outcome(outcome);
    }

    /** The chances of an inner simulation's endings, by their numbers among its results. */
    private Distribution endings(Node node, Node.Inner inner) {
        Played before = played.computeIfAbsent(
                node,
                first -> new Played(
                        new TupleIndex(node.operands.length), new ArrayList<>(), new TupleIndex(inner.wanted.size())));
        double[] inputs =
                Arrays.stream(node.operands).mapToDouble(this::valueOf).toArray();
        int index = before.inputs().add(inputs);
        if (index == before.endings().size()) {
            int stage = inner.wanted.get(0).stage();
            if (inner.wanted.stream().anyMatch(place -> place.stage() != stage)) {
                throw new ExactBudget.NotExact();
            }
            boolean withTurns = inner.wanted.stream().anyMatch(place -> place.value() == inner.model.turns());
            Results.Stage ends =
                    Chain.stages(inner.model, inputs, withTurns, player, budget).get(stage);
            double[] endings = new double[ends.size()];
            Arrays.setAll(
                    endings,
                    way -> before.results()
                            .add(inner.wanted.stream()
                                    .mapToDouble(place -> ends.outcomes()[place.value()][way])
                                    .toArray()));
            before.endings().add(Distribution.weighted(endings, ends::chance));
        }
        return before.endings().get(index);
    }
}
