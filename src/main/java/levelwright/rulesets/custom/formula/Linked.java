package levelwright.rulesets.custom.formula;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All that follows from a workbook's texts alone, which a slider does not change. Nothing changes it once made. */
record Linked(Declarations declarations, List<TableText> tables, List<Plan> plans, List<Mistake> mistakes) {
    static Linked of(Workbook workbook) {
        Budget text = Budget.ofText();
        Declarations declarations = new Declarations(workbook, text);
        List<List<AxisText>> axes = new ArrayList<>();
        for (int i = 0; i < Math.min(workbook.tables().size(), Workbook.MOST_TABLES); i++) {
            axes.add(TableReader.axes(i, workbook.tables().get(i), declarations, text));
        }
        Resolver resolver = new Resolver(
                workbook, declarations, axes.stream().flatMap(List::stream).toList());
        List<Definition> definitions = new ArrayList<>();
        for (Workbook.Formula formula : workbook.formulas()) {
            Place place = new Place(Place.Kind.FORMULA, definitions.size(), "formula");
            definitions.add(Definition.read(formula.name(), place, formula.text(), resolver, text));
        }
        TableReader reader = new TableReader(declarations, resolver, text, definitions);
        List<TableText> tables = new ArrayList<>();
        for (int i = 0; i < axes.size(); i++) {
            tables.add(reader.read(i, workbook.tables().get(i), axes.get(i)));
        }
        Ordering ordering = new Ordering(definitions);
        Set<Mistake> mistakes = new LinkedHashSet<>(declarations.mistakes());
        for (int i = 0; i < definitions.size(); i++) {
            mistakes.addAll(ordering.mistakes(i));
        }
        Budget names = Budget.ofNames();
        List<Plan> plans = new ArrayList<>();
        for (TableText table : tables) {
            Plan plan = new Plan(table, workbook, declarations, definitions, ordering, names);
            plans.add(plan);
            mistakes.addAll(plan.blockers());
        }
        return new Linked(declarations, List.copyOf(tables), List.copyOf(plans), List.copyOf(mistakes));
    }
}
