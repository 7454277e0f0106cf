package levelwright.formula.evaluation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.Names;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.Symbol;

/** Finds formulas that are legal, but probably do not give what their writer meant. */
final class FormulaWarnings {
    private FormulaWarnings() {}

    /** At most one of each kind. */
    static List<String> of(TableValues table) {
        Program program = table.computation.program;
        TableShape shape = table.shape;
        Map<String, String> byKind = new LinkedHashMap<>();
        table.logs.values().forEach(log -> log.warning().ifPresent(text -> byKind.putIfAbsent("simulation", text)));
        for (EvaluationPlan.Slot slot : table.plan.slots()) {
            BoundFormula formula = slot.definition;
            if (formula == null) {
                continue;
            }
            String name = Names.quote(formula.name());
            if (formula.traits().usesPrevious() && shape.rows().skipsNumbers()) {
                byKind.putIfAbsent(
                        "previous",
                        name + " uses `PREVIOUS`, which is the row above, and "
                                + Names.quote(shape.table().name())
                                + " skips rows, so a total leaves them out; use `SUM` over a table that has every row");
            }
            for (int reference : formula.traits().spans()) {
                TableShape read = formula.symbols().get(reference) instanceof Symbol.Table other
                                && other.kind() == Symbol.Table.Kind.OWN
                        ? program.checked(other.index()).shape()
                        : null;
                if (read != null && read.rows().skipsNumbers()) {
                    byKind.putIfAbsent(
                            "span",
                            name + " reads a range of "
                                    + Names.quote(read.table().name())
                                    + ", which skips rows, so a total leaves them out; read a table that has every row");
                }
            }
            for (int reference : formula.traits().loneFields()) {
                String field = formula.references().get(reference).name();
                byKind.putIfAbsent(
                        "field",
                        "in " + name + ", the `MIN` or `MAX` of " + Names.quote(field)
                                + " reads only this row; for the whole column write "
                                + Names.quote(field.replace(".", "[*,") + "]"));
            }
        }
        return List.copyOf(byKind.values());
    }
}
