package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A part of a turn. The exact chances are merged after each, so two dice of 20 sides cost 40 paths and not 400.
 *
 * @param given the nodes of earlier phases, and the variables, that it or a later phase needs
 * @param first the index of the first of the turn's results that it computes
 * @param end just past its last
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Phase(Node[] given, int first, int end) {
    /** A new phase begins with each value that rolls new dice. Rolls that no variable changes are collapsed in the paths. */
    static List<Phase> of(Turn turn, Paths paths) {
        boolean[] collapsed = collapse(turn, paths);
        int[] phaseOf = new int[turn.nodes.size()];
        int[] lastUse = new int[turn.nodes.size()];
        Arrays.fill(phaseOf, Integer.MAX_VALUE);
        List<Integer> firsts = new ArrayList<>(List.of(0));
        boolean hasRolled = false;
        for (int i = 0; i < turn.results.size(); i++) {
            List<Node> fresh = new ArrayList<>();
            gather(turn.results.get(i), collapsed, phaseOf, fresh);
            boolean rolls = fresh.stream().anyMatch(node -> collapsed[node.index] || node.mayRoll());
            if (rolls && hasRolled) {
                firsts.add(i);
            }
            hasRolled |= rolls;
            int phase = firsts.size() - 1;
            for (Node node : fresh) {
                phaseOf[node.index] = node.operation instanceof Node.Variable ? -1 : phase;
                for (Node operand : collapsed[node.index] ? new Node[0] : node.operands) {
                    lastUse[operand.index] = phase;
                }
            }
        }
        // The end of the turn needs the new values, and the number of the turn to count on from.
        turn.nodes.stream()
                .filter(node ->
                        turn.results.contains(node) || node.operation.equals(new Node.Variable(Node.Role.TURN, 0)))
                .forEach(node -> lastUse[node.index] = Integer.MAX_VALUE);
        firsts.add(turn.results.size());
        return IntStream.range(0, firsts.size() - 1)
                .mapToObj(phase -> new Phase(
                        turn.nodes.stream()
                                .filter(node ->
                                        phaseOf[node.index] < phase && lastUse[node.index] >= phase && !isFixed(node))
                                .toArray(Node[]::new),
                        firsts.get(phase),
                        firsts.get(phase + 1)))
                .toList();
    }

    private static void gather(Node node, boolean[] collapsed, int[] phaseOf, List<Node> fresh) {
        if (phaseOf[node.index] == Integer.MAX_VALUE) {
            phaseOf[node.index] = 0;
            fresh.add(node);
            for (Node operand : collapsed[node.index] ? new Node[0] : node.operands) {
                gather(operand, collapsed, phaseOf, fresh);
            }
        }
    }

    /** Whether it is the same in every turn. */
    private static boolean isFixed(Node node) {
        return node.isConstant()
                || (node.operation instanceof Node.Variable variable && variable.role() == Node.Role.INPUT);
    }

    /** Finds the calculations, such as an attack with its damage, whose dice nothing else reads and whose chances never change. */
    private static boolean[] collapse(Turn turn, Paths paths) {
        int size = turn.nodes.size();
        int[] users = new int[size];
        turn.results.forEach(result -> users[result.index]++);
        turn.nodes.forEach(node -> Arrays.stream(node.operands).forEach(operand -> users[operand.index]++));
        boolean[] varies = new boolean[size];
        boolean[] collapsed = new boolean[size];
        BitSet[] rolling = new BitSet[size];
        for (Node node : turn.nodes) {
            BitSet below = new BitSet();
            varies[node.index] = node.operation instanceof Node.Variable && !isFixed(node);
            for (Node operand : node.operands) {
                varies[node.index] |= varies[operand.index];
                below.or(rolling[operand.index]);
            }
            rolling[node.index] = below;
            if (varies[node.index] || !(node.mayRoll() || !below.isEmpty())) {
                continue;
            }
            int usesInAll = below.stream().map(index -> users[index]).sum();
            below.set(node.index);
            long usesWithin = below.stream()
                    .mapToObj(turn.nodes::get)
                    .flatMap(user -> Arrays.stream(user.operands))
                    .filter(operand -> below.get(operand.index))
                    .count();
            if (usesInAll == usesWithin && !(node.operation instanceof Node.Dice)) {
                paths.collapse(node);
                collapsed[node.index] = true;
            }
        }
        return collapsed;
    }
}
