package levelwright.formula.binding;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;

/** All that follows from a workbook's texts alone, which a slider does not change. Nothing changes it once made. */
public record BoundProgram(
        Declarations declarations, List<BoundTable> tables, List<EvaluationPlan> plans, List<FormulaProblem> problems) {
    public static BoundProgram of(ProgramSource source) {
        CostBudget textBudget = CostBudget.ofText();
        Declarations declarations = new Declarations(source, textBudget);
        List<List<BoundAxis>> axes = new ArrayList<>();
        for (int i = 0; i < Math.min(source.tables().size(), ProgramSource.MOST_TABLES); i++) {
            axes.add(TableBinder.axes(i, source.tables().get(i), declarations, textBudget));
        }
        NameResolver resolver = new NameResolver(
                source, declarations, axes.stream().flatMap(List::stream).toList());
        List<BoundFormula> definitions = new ArrayList<>();
        for (ProgramSource.Formula formula : source.formulas()) {
            SourceLocation location = new SourceLocation(SourceLocation.Kind.FORMULA, definitions.size(), "formula");
            definitions.add(BoundFormula.bind(formula.name(), location, formula.text(), resolver, textBudget));
        }
        TableBinder binder = new TableBinder(declarations, resolver, textBudget, definitions);
        List<BoundTable> tables = new ArrayList<>();
        for (int i = 0; i < axes.size(); i++) {
            tables.add(binder.bind(i, source.tables().get(i), axes.get(i)));
        }
        DependencyOrder dependencyOrder = new DependencyOrder(definitions);
        Set<FormulaProblem> problems = new LinkedHashSet<>(declarations.problems());
        for (int i = 0; i < definitions.size(); i++) {
            problems.addAll(dependencyOrder.problems(i));
        }
        CostBudget names = CostBudget.ofNames();
        List<EvaluationPlan> plans = new ArrayList<>();
        for (BoundTable table : tables) {
            EvaluationPlan plan = new EvaluationPlan(table, source, declarations, definitions, dependencyOrder, names);
            plans.add(plan);
            problems.addAll(plan.blockers());
        }
        return new BoundProgram(declarations, List.copyOf(tables), List.copyOf(plans), List.copyOf(problems));
    }
}
