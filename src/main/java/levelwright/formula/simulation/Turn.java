package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import levelwright.core.Lists;
import levelwright.formula.syntax.Builtin;
import org.jspecify.annotations.Nullable;

/** The nodes of one turn, each after its operands. */
final class Turn {
    final List<Node> nodes = new ArrayList<>();

    /** The new values, and last the test that ends the stage. */
    final List<Node> results;

    /** All but the constants. */
    final Node[] changing;

    /** By their indexes, the IFs that {@link Kernel#BLEND} can do. */
    final boolean[] blends;

    /** {@code calls} makes the tests of which runs need an inner simulation. */
    Turn(List<Node> results, BiFunction<Builtin, List<Node>, Node> calls) {
        this.results = results;
        order();
        List<Node> inners = nodes.stream()
                .filter(node -> node.operation instanceof Node.Inner)
                .toList();
        for (Node inner : inners) {
            ((Node.Inner) inner.operation).needed = whereNeeded(inner, calls);
            order();
        }
        changing = nodes.stream().filter(node -> !node.isConstant()).toArray(Node[]::new);
        blends = new boolean[nodes.size()];
        for (Node node : changing) {
            blends[node.index] = node.isChoice()
                    && node.operands[0].isTest()
                    && hidesNoFault(node.operands[1], node)
                    && hidesNoFault(node.operands[2], node);
        }
    }

    /** Whether a branch is never a fault, or is an earlier value, whose fault ends the run anyway. */
    private boolean hidesNoFault(Node branch, Node choice) {
        if (branch.operation instanceof Call call
                && (call.kernel == Kernel.ADD || call.kernel == Kernel.SUBTRACT)
                && isSmall(branch.operands[1])) {
            return hidesNoFault(branch.operands[0], choice);
        }
        return isSmall(branch)
                || (branch.operation instanceof Node.Variable variable && variable.role() != Node.Role.INPUT)
                || results.stream()
                        .takeWhile(result -> result.index < choice.index)
                        .anyMatch(branch::equals);
    }

    /** Too small to make a sum overflow. */
    private static boolean isSmall(Node node) {
        return node.isConstant()
                ? Math.abs(node.constant()) < 1e100
                : node.operation instanceof Node.Dice dice && dice.kind() == Kernel.Kind.WHOLE;
    }

    Node until() {
        return results.get(results.size() - 1);
    }

    private void order() {
        nodes.forEach(node -> node.index = -1);
        nodes.clear();
        results.forEach(this::visit);
    }

    private void visit(Node node) {
        if (node.index < 0) {
            waitedFor(node).forEach(this::visit);
            node.index = nodes.size();
            nodes.add(node);
        }
    }

    private static List<Node> waitedFor(Node node) {
        List<Node> operands = Arrays.asList(node.operands);
        return node.operation instanceof Node.Inner inner && inner.needed != null
                ? Lists.concat(operands, List.of(inner.needed))
                : operands;
    }

    /** A test that holds in the runs whose IFs lead to this node. Null if they all do. */
    private @Nullable Node whereNeeded(Node inner, BiFunction<Builtin, List<Node>, Node> calls) {
        Set<Node> after = new HashSet<>(List.of(inner));
        nodes.stream()
                .filter(node -> !Collections.disjoint(after, waitedFor(node)))
                .forEachOrdered(after::add);
        Node always = calls.apply(Builtin.TRUE, List.of());
        Map<Node, Node> needed = new HashMap<>();
        results.forEach(result -> needed.put(result, always));
        for (int i = nodes.size() - 1; i > inner.index; i--) {
            Node user = nodes.get(i);
            for (int place = 0; place < user.operands.length && after.contains(user); place++) {
                if (!after.contains(user.operands[place])) {
                    continue;
                }
                Node test = needed.getOrDefault(user, always);
                if (user.isChoice() && place > 0 && !after.contains(user.operands[0])) {
                    Node branch = place == 1 ? user.operands[0] : calls.apply(Builtin.NOT, List.of(user.operands[0]));
                    test = calls.apply(Builtin.AND, List.of(test, branch));
                }
                needed.merge(
                        user.operands[place],
                        test,
                        (one, other) -> one.equals(always) || other.equals(always)
                                ? always
                                : calls.apply(Builtin.OR, List.of(one, other)));
            }
        }
        return always.equals(needed.get(inner)) ? null : needed.get(inner);
    }
}
