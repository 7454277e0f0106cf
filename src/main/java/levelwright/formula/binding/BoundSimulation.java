package levelwright.formula.binding;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;

/**
 * A simulation's texts, read and with their names found.
 *
 * @param table a table of its own that no one sees. Its rows are the stages, or there is one row
 * @param stageNames the keys of the names that stand for the present stage; empty if it has no stages
 */
public record BoundSimulation(
        ProgramSource.Simulation source,
        int index,
        BoundTable table,
        Set<String> stageNames,
        List<BoundFormula> starts,
        List<BoundFormula> nexts,
        BoundFormula until) {
    /** Counts the turns of a stage from 1. */
    public static final String TURN = "turn";

    /** The result that counts the turns of all stages. */
    public static final String TURNS = "turns";

    public String name() {
        return source.name();
    }

    public boolean hasStages() {
        return !stageNames.isEmpty();
    }

    /** The place of a value, or -1. */
    public int valueCalled(String name) {
        for (int i = 0; i < starts.size(); i++) {
            if (source.values().get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The same, with the turns after the values. */
    public int resultCalled(String name) {
        return name.equalsIgnoreCase(TURNS) ? starts.size() : valueCalled(name);
    }

    /** The keys of the names to which it gives a meaning, once so many of its values have started. */
    public Set<String> ownNames(int started) {
        Set<String> names = new HashSet<>(stageNames);
        source.values().stream().limit(started).forEach(value -> names.add(Names.fold(value.name())));
        names.add(TURN);
        return names;
    }

    /** What a name reads of the present stage, if it reads that. */
    public Optional<Symbol> ofStage(Symbol symbol) {
        List<Symbol> candidates = symbol instanceof Symbol.FirstOf first ? first.candidates() : List.of(symbol);
        return candidates.stream()
                .filter(candidate -> hasStages() && table.axisOf(candidate) == 0)
                .findFirst();
    }

    List<BoundFormula> formulas() {
        return Lists.concat(starts, nexts, List.of(until));
    }
}
