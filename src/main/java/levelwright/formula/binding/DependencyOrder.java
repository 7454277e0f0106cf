package levelwright.formula.binding;

import static levelwright.core.Names.quote;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.NameReference;

/** Ranks formulas so that each follows those that it uses in its own row, and finds the cycles that prevent that. */
final class DependencyOrder {
    private static final int LONGEST_SHOWN = 10;

    private final List<BoundFormula> definitions;
    private final int[] ranks;
    private final Map<Integer, FormulaProblem> cycles = new HashMap<>();

    // The search keeps its own stack, because a chain of formulas may be longer than Java's.
    private final int[] path;
    private final int[] depths;
    private final int[] followed;
    private int ranked;

    DependencyOrder(List<BoundFormula> definitions) {
        this.definitions = definitions;
        ranks = new int[definitions.size()];
        path = new int[ranks.length];
        depths = new int[ranks.length];
        followed = new int[ranks.length];
        Arrays.fill(depths, -1);
        for (int formula = 0; formula < ranks.length; formula++) {
            if (ranks[formula] == 0) {
                search(formula);
            }
        }
    }

    /** From 1 up for a formula, and 0 for anything else. */
    int rank(Symbol symbol) {
        return symbol instanceof Symbol.Formula formula ? ranks[formula.index()] : 0;
    }

    BoundFormula definition(int formula) {
        return definitions.get(formula);
    }

    List<FormulaProblem> problems(int formula) {
        return Stream.concat(definitions.get(formula).problems().stream(), Stream.ofNullable(cycles.get(formula)))
                .toList();
    }

    private void search(int start) {
        int top = 0;
        path[0] = start;
        depths[start] = 0;
        while (top >= 0) {
            int formula = path[top];
            BoundFormula definition = definitions.get(formula);
            if (followed[formula] == definition.references().size()) {
                ranks[formula] = ++ranked;
                top--;
                continue;
            }
            int reference = followed[formula]++;
            if (definition.references().get(reference).use() != NameReference.Use.ROW_ABOVE
                    && definition.symbols().get(reference) instanceof Symbol.Formula used
                    && ranks[used.index()] == 0) {
                if (depths[used.index()] >= 0) {
                    reportCycle(depths[used.index()], top);
                } else {
                    path[++top] = used.index();
                    depths[used.index()] = top;
                }
            }
        }
    }

    /** Marks each member of a short cycle, so that the one being edited shows it. */
    private void reportCycle(int bottom, int top) {
        for (int depth = Math.max(bottom, top - LONGEST_SHOWN + 1); depth <= top; depth++) {
            int formula = path[depth];
            if (!cycles.containsKey(formula)) {
                BoundFormula definition = definitions.get(formula);
                NameReference use = definition.references().get(followed[formula] - 1);
                cycles.put(formula, use.problem(definition.location(), describeCycle(bottom, top, depth)));
            }
        }
    }

    private String describeCycle(int bottom, int top, int start) {
        int length = top - bottom + 1;
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < Math.min(length, LONGEST_SHOWN); i++) {
            names.append(
                    definition(path[bottom + (start - bottom + i) % length]).name() + " → ");
        }
        String name = definition(path[start]).name();
        return quote(name) + " depends on itself: " + names + (length > LONGEST_SHOWN ? "… → " : "") + name
                + "; remove one of these uses"
                + (definition(path[start]).location().kind() == SourceLocation.Kind.SIMULATION
                        ? ". Its own values are read by their plain names"
                        : ", or read the row above with `PREVIOUS`");
    }
}
