package levelwright.formula.binding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SimulationOutline;
import levelwright.formula.SourceLocation;

/** All that follows from a preset's texts alone, which a slider does not change. Nothing changes it once made.
 *
 * @param tables the designer's tables, then one for each added column, and then one for each simulation
 * @param addedColumns the index of each added column's table, by the index of its formula
 */
public record BoundProgram(
        Declarations declarations,
        List<BoundTable> tables,
        List<EvaluationPlan> plans,
        Map<Integer, Integer> addedColumns,
        Simulations simulations,
        List<FormulaProblem> problems) {
    public static BoundProgram of(ProgramSource source) {
        CostBudget textBudget = CostBudget.ofText();
        Declarations declarations = new Declarations(source, textBudget);
        List<List<BoundAxis>> axes = new ArrayList<>();
        for (int i = 0; i < source.tables().size(); i++) {
            axes.add(TableBinder.axes(i, source.tables().get(i), declarations, textBudget));
        }
        Map<Integer, BoundAxis> addedAxes = new TreeMap<>();
        Set<FormulaProblem> problems = new LinkedHashSet<>();
        for (int i = 0; i < source.formulas().size() && problems.isEmpty(); i++) {
            if (source.formulas().get(i).view().isBlank()) {
                continue;
            }
            if (addedAxes.size() < ProgramSource.MAX_ADDED_COLUMNS) {
                addedAxes.put(i, TableBinder.axisOfAddedColumn(i, source, declarations, axes));
            } else {
                String message =
                        "there are more than " + ProgramSource.MAX_ADDED_COLUMNS + " added columns; remove some";
                problems.add(new SourceLocation(SourceLocation.Kind.FORMULA, i, "view").problem("", message));
            }
        }
        List<SimulationBinder> simulationBinders = IntStream.range(
                        0, source.simulations().size())
                .mapToObj(i -> new SimulationBinder(i, source.simulations().get(i), declarations, textBudget))
                .toList();
        List<BoundAxis> allAxes = Lists.concat(
                axes.stream().flatMap(List::stream).toList(),
                addedAxes.values(),
                simulationBinders.stream().map(SimulationBinder::stages).toList());
        NameResolver resolver = new NameResolver(source, declarations, allAxes);
        List<BoundFormula> definitions = new ArrayList<>();
        for (ProgramSource.Formula formula : source.formulas()) {
            SourceLocation location = new SourceLocation(SourceLocation.Kind.FORMULA, definitions.size(), "formula");
            definitions.add(BoundFormula.bind(formula.name(), location, formula.text(), resolver, textBudget));
        }
        TableBinder binder = new TableBinder(declarations, resolver, textBudget, definitions);
        List<BoundSimulation> played = new ArrayList<>();
        for (SimulationBinder simulation : simulationBinders) {
            played.add(simulation.bind(
                    resolver, binder, textBudget, new Symbol.Formula(definitions.size() + played.size())));
        }
        Simulations simulations = new Simulations(played, definitions, addedAxes.keySet());
        List<BoundTable> tables = new ArrayList<>();
        for (int i = 0; i < axes.size(); i++) {
            tables.add(binder.bind(i, source.tables().get(i), axes.get(i)));
        }
        Map<Integer, Integer> addedColumns = new HashMap<>();
        addedAxes.forEach((formula, rows) -> {
            addedColumns.put(formula, tables.size());
            tables.add(binder.bindAddedColumn(formula, source.formulas().get(formula), rows));
        });
        played.forEach(simulation -> tables.add(simulation.table()));
        DependencyOrder dependencyOrder = new DependencyOrder(definitions);
        simulations.findOutsideNames(dependencyOrder, declarations);
        problems.addAll(declarations.problems());
        for (int i = 0; i < definitions.size(); i++) {
            problems.addAll(dependencyOrder.problems(i));
        }
        CostBudget names = new CostBudget(
                500_000,
                "the tables use names more than {} times in all, counting their formulas; remove some tables or formulas");
        ReplacedColumns replaced = new ReplacedColumns(declarations, definitions);
        List<EvaluationPlan> plans = new ArrayList<>();
        for (BoundTable table : tables) {
            EvaluationPlan plan = new EvaluationPlan(table, declarations, dependencyOrder, replaced, names);
            plans.add(plan);
            problems.addAll(needsOtherTable(table, plan) ? table.problems() : plan.blockers());
        }
        return new BoundProgram(declarations, tables, plans, addedColumns, simulations, List.copyOf(problems));
    }

    /** The index of a simulation's own table. */
    public int tableOf(int simulation) {
        return tables.size() - simulations.all().size() + simulation;
    }

    /** Whether it is the table of a simulation that only another table or simulation can play. That is no mistake. */
    public boolean needsOtherTable(int table) {
        return needsOtherTable(tables.get(table), plans.get(table));
    }

    public SimulationOutline outline() {
        List<Integer> alone = IntStream.range(0, simulations.all().size())
                .filter(simulation -> !needsOtherTable(tableOf(simulation)))
                .boxed()
                .toList();
        Set<String> simulated = new HashSet<>();
        // A table may rest on a simulation through any number of others.
        for (int known = -1; known < simulated.size(); ) {
            known = simulated.size();
            for (int i = 0; i < tables.size(); i++) {
                if (plans.get(i).slots().stream().anyMatch(slot -> restsOnSimulation(slot, simulated))) {
                    String view = TableDirectory.key(tables.get(i).name());
                    simulated.addAll(List.of(view, view.replaceFirst(ProgramSource.Data.VIEW_SUFFIX + "$", "")));
                }
            }
        }
        return new SimulationOutline(alone, simulated);
    }

    private boolean restsOnSimulation(EvaluationPlan.Slot slot, Set<String> simulated) {
        Stream<Symbol> read = slot.definition != null
                ? slot.definition.symbols().stream()
                : slot.replacement >= 0 && slot.dataColumn != null
                        ? Stream.of(new Symbol.Data(slot.dataColumn.data()).table())
                        : Stream.empty();
        return simulations.of(slot.symbol) != null
                || read.anyMatch(symbol -> symbol instanceof Symbol.Table table
                        && simulated.contains(
                                TableDirectory.key(declarations.tables().nameOf(table))));
    }

    private static boolean needsOtherTable(BoundTable table, EvaluationPlan plan) {
        return table.outputLocation().kind() == SourceLocation.Kind.SIMULATION && plan.lacksNames();
    }
}
