package levelwright.formula.simulation;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.Decimals;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.value.Packed;

/** The nodes of one turn, while it is being compiled. A calculation that is written twice becomes one node. */
final class Graph {
    /** What has been rolled or played in this turn, by the dice as they are written, or by the simulation. */
    final IdentityHashMap<Object, Node> rolled = new IdentityHashMap<>();

    private final Map<List<Object>, Node> nodes = new HashMap<>();

    Node add(Node.Operation operation, List<Node> operands) {
        return nodes.computeIfAbsent(List.of(operation, operands), absent -> new Node(operation, operands));
    }

    Node constant(double value) {
        return add(new Node.Constant(Double.doubleToRawLongBits(value == 0 ? 0 : value)), List.of());
    }

    Node variable(Node.Role role, int index) {
        return add(new Node.Variable(role, index), List.of());
    }

    /** The result itself, if that is the same in every run and turn. */
    Node call(Call call, List<Node> operands) {
        if (call.kernel == Kernel.IF
                && operands.get(0).isConstant()
                && Packed.isNumber(operands.get(0).constant())) {
            return operands.get(operands.get(0).constant() != 0 ? 1 : 2);
        }
        double[] constants = new double[operands.size()];
        for (int i = 0; i < constants.length; i++) {
            if (!operands.get(i).isConstant()) {
                return add(call, operands);
            }
            constants[i] = operands.get(i).constant();
        }
        Call.Answer answer = call.answer(constants);
        Roll roll = answer.roll();
        if (roll == null) {
            return constant(answer.value());
        }
        if (!call.isDice() || roll.isSampled() || roll.hasNamedRolls()) {
            return add(call, operands);
        }
        Distribution dice = roll.distribution();
        Kernel.Kind kind = dice.allMatch(Decimals::isWhole)
                ? Kernel.Kind.WHOLE
                : dice.allMatch(Packed::isNumber) ? Kernel.Kind.NUMBER : Kernel.Kind.ANY;
        return dice.size() == 1 ? constant(dice.outcome(0)) : new Node(new Node.Dice(dice, call.site, kind), List.of());
    }

    /** A node of the simulation around this one, as this one reads it. {@code inputs} gathers those that it needs. */
    Node imported(Node outer, List<Node> inputs) {
        if (outer.isConstant()) {
            return constant(outer.constant());
        }
        if (!inputs.contains(outer)) {
            inputs.add(outer);
        }
        return variable(Node.Role.INPUT, inputs.indexOf(outer));
    }
}
