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
