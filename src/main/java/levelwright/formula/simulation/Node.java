package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.Distribution;
import levelwright.formula.results.Results;
import org.jspecify.annotations.Nullable;

/** One step of a turn, such as an addition or a roll. Nodes are equal only to themselves. */
final class Node {
    /** What it does with its operands. */
    sealed interface Operation permits Constant, Variable, Dice, Call, Inner, InnerResult {}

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

    /** Dice that are the same in every run and turn. The kind is that of their outcomes. */
    record Dice(Distribution distribution, long site, Kernel.Kind kind) implements Operation {}

    private static final int MAX_DEPTH = 1000;

    final Operation operation;
    final Node[] operands;
    private final int depth;

    /** Its place in the order of its turn. */
    int index = -1;

    Node(Operation operation, List<Node> operands) {
        this.operation = operation;
        this.operands = operands.toArray(Node[]::new);
        int deepest = 0;
        for (Node operand : this.operands) {
            deepest = Math.max(deepest, operand.depth);
        }
        depth = deepest + 1;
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

    /** Whether it is always 1 or 0, unless it is a fault. */
    boolean isTest() {
        return operation instanceof Dice dice
                ? dice.distribution().allMatch(outcome -> outcome == 0 || outcome == 1)
                : operation instanceof Call call && call.kernel != null && call.kernel.isTest();
    }

    /** Whether the same operands may give different results. */
    boolean mayRoll() {
        return operation instanceof Inner
                || operation instanceof Dice
                || (operation instanceof Call call && call.mayRoll());
    }
}
