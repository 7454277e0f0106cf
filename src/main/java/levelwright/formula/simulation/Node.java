package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.formula.WorkBudget;
import org.jspecify.annotations.Nullable;

/** One step of a turn, such as an addition or a roll. Nodes are equal only to themselves. */
final class Node {
    /** What it does with its operands. */
    sealed interface Operation permits Constant, Variable, Call, Inner, InnerResult {}

    /** By its bits, since packed values are all NaN. */
    record Constant(long bits) implements Operation {}

    /** What is known when a turn begins. An input comes from the simulation around this one, and never changes. */
    record Variable(Role role, int index) implements Operation {}

    enum Role {
        VALUE,
        INPUT,
        TURN
    }

    /** Plays a simulation, whose inputs are the operands. */
    static final class Inner implements Operation {
        final Model model;
        final long site;

        /** The results that are read. */
        final List<Results.Place> wanted = new ArrayList<>();

        /** Not 0 in the runs that need it. The others are not played, since they may be the ones that would never end. */
        @Nullable
        Node needed;

        Inner(Model model, long site) {
            this.model = model;
            this.site = site;
        }
    }

    /** One of the wanted results of its operand, which is an {@link Inner}. */
    record InnerResult(int index) implements Operation {}

    private static final int MAX_DEPTH = 1000;

    final Operation operation;
    final Node[] operands;
    private final int depth;

    /** Its place in the order of its turn. */
    int index = -1;

    Node(Operation operation, List<Node> operands) {
        this.operation = operation;
        this.operands = operands.toArray(Node[]::new);
        depth = 1 + operands.stream().mapToInt(operand -> operand.depth).max().orElse(0);
        if (depth > MAX_DEPTH) {
            throw new WorkBudget.Exceeded(
                    Numbers.fill("a turn of more than {} steps that each wait for the one before", MAX_DEPTH));
        }
    }

    boolean isConstant() {
        return operation instanceof Constant;
    }

    double constant() {
        return Double.longBitsToDouble(((Constant) operation).bits());
    }

    boolean isChoice() {
        return operation instanceof Call call && call.kernel == Kernel.IF;
    }

    /** Whether the same operands may give different results. */
    boolean mayRoll() {
        return operation instanceof Inner || (operation instanceof Call call && call.mayRoll());
    }
}
