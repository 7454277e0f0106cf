package levelwright.formula.simulation;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import levelwright.formula.value.Packed;

/** The nodes of one turn, while it is being compiled. A calculation that is written twice becomes one node. */
final class Graph {
    /** What has been rolled or played in this turn, by the dice as they are written, or by the simulation. */
    final Map<Object, Node> rolled = new IdentityHashMap<>();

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
        if (call.isDice() || !operands.stream().allMatch(Node::isConstant)) {
            return add(call, operands);
        }
        Call.Answer answer =
                call.answer(operands.stream().mapToDouble(Node::constant).toArray());
        return answer.roll() == null ? constant(answer.value()) : add(call, operands);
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
