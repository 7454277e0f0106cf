package levelwright.formula.binding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Traits;
import org.jspecify.annotations.Nullable;

/**
 * A preset's simulations, and what each needs of the cell that asks for it. To a table, a simulation is one more formula: it
 * comes after the designer's among the definitions, and its references are the names that it reads from outside.
 */
public final class Simulations {
    private static final int MAX_DEPTH = 64;

    private final List<BoundSimulation> all;
    private final List<BoundFormula> definitions;
    private final int first;

    /** The formulas that add a column to a view. */
    private final Set<Integer> addedColumns;

    /** For each definition, the names in it and in those that it uses to which some simulation gives a meaning. */
    private final Map<Integer, Set<String>> innerNames = new HashMap<>();

    private final Set<Integer> rolling = new HashSet<>();
    private final Set<Integer> readingCells = new HashSet<>();

    /** Adds a definition for each simulation, which lists all that it reads so that cycles are found. */
    Simulations(List<BoundSimulation> all, List<BoundFormula> definitions, Set<Integer> addedColumns) {
        this.addedColumns = addedColumns;
        this.all = all;
        this.definitions = definitions;
        first = definitions.size();
        for (BoundSimulation simulation : all) {
            References read = new References();
            for (BoundFormula formula : simulation.formulas()) {
                int start = simulation.starts().indexOf(formula);
                read.problems.addAll(problemsOf(formula));
                for (int i = 0; i < formula.references().size(); i++) {
                    int value =
                            simulation.valueCalled(formula.references().get(i).name());
                    if (value < 0 || (start >= 0 && value >= start)) {
                        read.add(formula, i);
                    }
                }
            }
            definitions.add(read.asDefinitionOf(simulation));
        }
    }

    static String keyOfView(int view) {
        return "@" + view;
    }

    private static List<FormulaProblem> problemsOf(BoundFormula formula) {
        String message =
                "a simulation has no row above, so it cannot use `PREVIOUS`; keep the earlier number in a value of its own";
        return formula.traits().usesPrevious()
                ? Lists.concat(formula.problems(), List.of(formula.location().problem(formula.text(), message)))
                : formula.problems();
    }

    /** Narrows each simulation's definition to the names that it reads from outside. */
    void findOutsideNames(DependencyOrder order, Declarations declarations) {
        if (all.isEmpty()) {
            return;
        }
        Set<String> given = new HashSet<>();
        all.forEach(simulation ->
                given.addAll(simulation.ownNames(simulation.starts().size())));
        IntStream.range(0, first + all.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> order.rank(new Symbol.Formula(index))))
                .forEach(index -> summarise(index, given));
        CostBudget budget =
                new CostBudget(1_000_000, "the simulations use names more than {} times in all; simplify them");
        List<BoundFormula> narrowed = all.stream()
                .map(simulation ->
                        new OutsideNames(simulation, order, declarations, budget).read.asDefinitionOf(simulation))
                .toList();
        for (int i = 0; i < all.size(); i++) {
            definitions.set(first + i, narrowed.get(i));
        }
    }

    private void summarise(int index, Set<String> given) {
        BoundFormula definition = definitions.get(index);
        Set<String> names = new HashSet<>();
        boolean rolls = index >= first || definition.traits().usesChance();
        boolean readsCells = index >= first && all.get(index - first).hasStages();
        for (int i = 0; i < definition.references().size(); i++) {
            Symbol symbol = definition.symbols().get(i);
            keysOf(definition, i).stream().filter(given::contains).forEach(names::add);
            readsCells |= symbol instanceof Symbol.Table || symbol instanceof Symbol.Sheet;
            if (symbol instanceof Symbol.Formula used) {
                names.addAll(innerNames.getOrDefault(used.index(), Set.of()));
                rolls |= rolling.contains(used.index());
                readsCells |= readingCells.contains(used.index());
            }
        }
        innerNames.put(index, names);
        if (rolls) {
            rolling.add(index);
        }
        if (readsCells) {
            readingCells.add(index);
        }
    }

    /**
     * The keys under which a simulation could give a formula's name a meaning. The designer's own {@code turn} keeps theirs, and
     * so does a column that is named in a formula beside it.
     */
    public List<String> keysOf(BoundFormula formula, int index) {
        NameReference reference = formula.references().get(index);
        Symbol symbol = formula.symbols().get(index);
        if (reference.use() != NameReference.Use.THIS_ROW
                || (reference.key().equals(BoundSimulation.TURN)
                        && (symbol instanceof Symbol.Input || symbol instanceof Symbol.Formula))) {
            return List.of();
        }
        List<String> keys = new ArrayList<>();
        boolean isColumn = false;
        for (Symbol each : symbol instanceof Symbol.FirstOf first ? first.candidates() : List.of(symbol)) {
            isColumn |= each instanceof Symbol.Field || each instanceof Symbol.ViewColumn;
            if (each instanceof Symbol.OnAxis name) {
                keys.add(name.axis());
            } else if (each instanceof Symbol.ViewColumn column) {
                keys.add(keyOfView(column.view()));
            }
        }
        SourceLocation place = formula.location();
        if (!(isColumn && place.kind() == SourceLocation.Kind.FORMULA && addedColumns.contains(place.index()))) {
            keys.add(reference.key());
        }
        return keys;
    }

    public List<BoundSimulation> all() {
        return all;
    }

    /** The simulation that a symbol stands for, or null. */
    public @Nullable BoundSimulation of(Symbol symbol) {
        return symbol instanceof Symbol.Formula formula
                        && formula.index() >= first
                        && formula.index() < first + all.size()
                ? all.get(formula.index() - first)
                : null;
    }

    public BoundFormula definition(Symbol.Formula formula) {
        return definitions.get(formula.index());
    }

    /** Whether a named formula must be worked out turn by turn where these names have a meaning. If not, the cell that asks gives its value. */
    public boolean changes(Symbol.Formula formula, Set<String> names) {
        return rolling.contains(formula.index())
                || !Collections.disjoint(names, innerNames.getOrDefault(formula.index(), Set.of()));
    }

    /** Whether its results rest on more than the names that it reads from outside. */
    public boolean readsCells(BoundSimulation simulation) {
        return readingCells.contains(first + simulation.index());
    }

    /** Some references of several formulas, each name once. */
    private static final class References {
        final Map<String, NameReference> names = new LinkedHashMap<>();
        final List<Symbol> symbols = new ArrayList<>();
        final Set<FormulaProblem> problems = new LinkedHashSet<>();

        void add(BoundFormula formula, int index) {
            NameReference reference = formula.references().get(index);
            if (names.putIfAbsent(reference.use() + reference.key(), reference) == null) {
                symbols.add(formula.symbols().get(index));
            }
        }

        BoundFormula asDefinitionOf(BoundSimulation simulation) {
            // It counts as a roll, so that each cell plays it anew. Its value is never read.
            Traits traits = new Traits(CostBudget.COSTLY_STEP, 0, false, true, true, List.of(), List.of());
            return new BoundFormula(
                    simulation.name(),
                    simulation.table().outputLocation(),
                    "",
                    new Expression.Constant(0),
                    (frame, row) -> 0,
                    List.copyOf(names.values()),
                    symbols,
                    traits,
                    List.copyOf(problems));
        }
    }

    /** Follows one simulation through the formulas and simulations that it uses. */
    private final class OutsideNames {
        final References read = new References();
        private final Set<List<Object>> visited = new HashSet<>();
        private final BoundSimulation top;
        private final DependencyOrder order;
        private final Declarations declarations;
        private final CostBudget budget;

        OutsideNames(BoundSimulation top, DependencyOrder order, Declarations declarations, CostBudget budget) {
            this.top = top;
            this.order = order;
            this.declarations = declarations;
            this.budget = budget;
            enter(new Symbol.Formula(first + top.index()), Set.of(), 0);
        }

        private void enter(Symbol.Formula used, Set<String> names, int depth) {
            List<FormulaProblem> problems = order.problems(used.index());
            read.problems.addAll(problems);
            declarations.blocker(definition(used).name()).ifPresent(read.problems::add);
            if (!problems.isEmpty() || !visited.add(List.of(used, names))) {
                return;
            }
            BoundSimulation simulation = of(used);
            if (simulation == null) {
                read.problems.addAll(problemsOf(definition(used)));
                follow(definition(used), names, depth);
                return;
            }
            read.problems.addAll(simulation.table().problems());
            List<BoundFormula> formulas = simulation.formulas();
            for (int i = 0; i < formulas.size(); i++) {
                Set<String> inside = new HashSet<>(simulation.ownNames(i));
                inside.addAll(names);
                follow(formulas.get(i), inside, depth);
            }
        }

        private void follow(BoundFormula formula, Set<String> names, int depth) {
            if (depth > MAX_DEPTH || !budget.spend(1L + formula.references().size())) {
                String deep =
                        "its formulas and simulations use each other more than " + MAX_DEPTH + " deep; simplify them";
                read.problems.add(
                        top.table().outputLocation().problem("", depth > MAX_DEPTH ? deep : budget.refusal()));
                return;
            }
            for (int i = 0; i < formula.references().size(); i++) {
                NameReference reference = formula.references().get(i);
                Symbol symbol = formula.symbols().get(i);
                if (!Collections.disjoint(names, keysOf(formula, i))) {
                    continue;
                }
                if (symbol instanceof Symbol.Formula used && changes(used, names)) {
                    enter(used, names, depth + 1);
                } else if (symbol instanceof Symbol.Carried && isOnlyCarriedByTop(reference.name())) {
                    read.problems.add(reference.problem(
                            formula.location(),
                            Names.quote(reference.name())
                                    + " has not started yet; a start can use only the values above it"));
                } else {
                    read.add(formula, i);
                }
            }
        }

        private boolean isOnlyCarriedByTop(String name) {
            return all.stream()
                    .allMatch(simulation -> (simulation.valueCalled(name) >= 0) == (simulation.index() == top.index()));
        }
    }
}
