package levelwright.formula.simulation;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import levelwright.formula.dice.Roll;
import levelwright.formula.value.Packed;
import levelwright.simulation.RandomStreams;

/** Computes the nodes of a turn for a batch of runs, one node at a time. Each node's values lie side by side in an array. */
final class BatchTurn {
    /** What a node counts for in each run, where a kernel is one step. */
    private static final int SLOW_STEP = 10;

    /** Starting a node costs as much as so many runs of it. */
    private static final int OVERHEAD = 24;

    /** Each stage has its own, and there may be thousands of stages. */
    private static final int MAX_INNERS_KEPT = 64;

    private final Batch batch;
    private final Map<Call, Call.Evaluation> frames = new HashMap<>();
    private final Map<Node, Batch> inners = new HashMap<>();
    private double[][] own = {};
    private double[][] values = {};
    private Kernel.Kind[] kinds = {};
    private Node[] changing = {};
    private boolean[] blends = {};

    BatchTurn(Batch batch) {
        this.batch = batch;
    }

    double[] valuesOf(Node node) {
        return values[node.index];
    }

    Kernel.Kind kindOf(Node node) {
        return kinds[node.index];
    }

    /** Makes ready for the turns of a stage. */
    void begin(Turn turn, int count) {
        if (inners.size() > MAX_INNERS_KEPT) {
            inners.clear();
        }
        int size = turn.nodes.size();
        if (size > own.length) {
            own = new double[size][batch.size];
            values = new double[size][];
            kinds = new Kernel.Kind[size];
        }
        for (Node node : turn.nodes) {
            values[node.index] = own[node.index];
            if (node.isConstant()) {
                Arrays.fill(own[node.index], 0, count, node.constant());
                kinds[node.index] = Kernel.Kind.of(own[node.index], 1);
            }
        }
        changing = turn.changing;
        blends = turn.blends;
    }

    /** {@code time} sets this turn's luck apart from that of the run's others. */
    void compute(int turn, long time, int count) {
        batch.work += (long) changing.length * (count + OVERHEAD);
        for (Node node : changing) {
            double[] out = values[node.index];
            if (node.operation instanceof Call call) {
                kinds[node.index] = call(node, call, time, count);
            } else if (node.operation instanceof Node.Dice dice) {
                dice.distribution().draw(batch.luck, RandomStreams.seedOf(time, dice.site()), out, count);
                kinds[node.index] = dice.kind();
            } else if (node.operation instanceof Node.Variable variable) {
                if (variable.role() == Node.Role.TURN) {
                    Arrays.fill(out, 0, count, turn);
                    kinds[node.index] = Kernel.Kind.WHOLE;
                } else {
                    values[node.index] = batch.present(variable);
                    kinds[node.index] = batch.kindOf(variable);
                }
            } else if (node.operation instanceof Node.Inner inner) {
                play(node, inner, time, count);
            } else {
                Batch played = requireNonNull(inners.get(node.operands[0]));
                values[node.index] = played.wanted[((Node.InnerResult) node.operation).index()];
                kinds[node.index] = Kernel.Kind.of(values[node.index], count);
            }
        }
    }

    private Kernel.Kind call(Node node, Call call, long time, int count) {
        double[] out = values[node.index];
        Node[] operands = node.operands;
        Kernel kernel = call.kernel;
        long place = call.mayRoll() ? RandomStreams.seedOf(time, call.site) : 0;
        if (kernel != null) {
            double[] a = operands.length > 0 ? valuesOf(operands[0]) : out;
            double[] b = operands.length > 1 ? valuesOf(operands[1]) : out;
            if (call.isDice()) {
                if (kernel.roll(batch.luck, place, a, b, out, count)) {
                    batch.work += kernel.rollPending(batch.luck, place, a, b, out, count);
                    return oneByOne(node, call, place, count);
                }
                return kernel == Kernel.RAND ? Kernel.Kind.NUMBER : Kernel.Kind.WHOLE;
            }
            Kernel.Kind kind = kindOf(operands[0]);
            if (kernel == Kernel.IF && kind != Kernel.Kind.ANY) {
                kind = kindOf(operands[1]).with(kindOf(operands[2]));
                return (blends[node.index] && kind != Kernel.Kind.ANY ? Kernel.BLEND : kernel)
                        .apply(kind, a, b, valuesOf(operands[2]), out, count);
            }
            kind = kind.with(kindOf(operands[operands.length - 1]));
            if (kind != Kernel.Kind.ANY) {
                return kernel.apply(kind, a, b, out, out, count);
            }
        }
        Arrays.fill(out, 0, count, Packed.PENDING);
        return oneByOne(node, call, place, count);
    }

    /** Computes the runs that are pending. */
    private Kernel.Kind oneByOne(Node node, Call call, long place, int count) {
        batch.work += (long) SLOW_STEP * count;
        double[] out = values[node.index];
        Call.Evaluation frame = frames.computeIfAbsent(call, first -> call.new Evaluation(node.operands.length));
        for (int run = 0; run < count; run++) {
            if (!Packed.is(out[run], Packed.PENDING)) {
                continue;
            }
            for (int i = 0; i < node.operands.length; i++) {
                frame.values[i] = values[node.operands[i].index][run];
            }
            if (call.mayRoll()) {
                Call.Answer answer = frame.remembered();
                Roll roll = answer.roll();
                out[run] = roll == null ? answer.value() : roll.runs().at(batch.luck[run] + place);
                if (roll != null && roll.runs().isLimited()) {
                    batch.player.noteEstimate();
                }
            } else {
                out[run] = frame.compute();
            }
        }
        return Kernel.Kind.of(out, count);
    }

    private void play(Node node, Node.Inner inner, long time, int count) {
        Batch played = inners.computeIfAbsent(node, first -> batch.inner(inner));
        double[] needed = inner.needed == null ? null : valuesOf(inner.needed);
        long place = RandomStreams.seedOf(time, inner.site);
        double[][] inputs = Arrays.stream(node.operands).map(this::valuesOf).toArray(double[][]::new);
        played.play(
                count,
                run -> RandomStreams.seedOf(batch.luck[run], place),
                inputs,
                run -> needed == null || needed[run] != 0);
        batch.work += played.work;
    }
}
