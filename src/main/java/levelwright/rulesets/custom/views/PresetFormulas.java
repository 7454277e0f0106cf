package levelwright.rulesets.custom.views;

import java.util.Optional;
import java.util.OptionalInt;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.value.Outcome;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.table.Position;
import levelwright.table.Table;

/** One preset's formulas, with the base's cells that they read. The base is empty for formulas that it computes itself. */
public record PresetFormulas(Values values, Program program, Computation computation, Optional<BaseCells> base) {
    private static final int STEPS_IN_A_CELL = 200;

    /** Empty if these settings have no table of that name, as a baseline's may not. */
    public Optional<ComputedTable> table(String name) {
        return CustomParameters.indexOf(name, CustomParameters.TABLES, values).stream()
                .mapToObj(computation::table)
                .findFirst();
    }

    /** The same table, whose cells are computed as they are read, by one thread at a time. */
    Optional<ComputedTable> unfilled(String name) {
        return CustomParameters.indexOf(name, CustomParameters.TABLES, values).stream()
                .mapToObj(computation::unfilled)
                .findFirst();
    }

    /** The table that fills a view's column: the added column's own, or else the designer's table of that name. */
    public Optional<ComputedTable> filling(String view, String column) {
        OptionalInt added = CustomParameters.addedFormula(view, column, values);
        return added.isPresent() ? computation.addedColumn(added.getAsInt()) : table(view);
    }

    /** Only for a cell that a formula fills. */
    Outcome outcomeAt(String view, Table table, Position place) {
        ComputedTable computed = filling(view, table.columnAt(place).id()).orElseThrow();
        return computed.cell(place.row(), table.columnAt(place).added() ? 0 : place.column());
    }

    /** What the views that they read, and the ranges and dice computed so far, cost in a plain table's cells. */
    public long cost() {
        return computation.stepsSpent() / STEPS_IN_A_CELL
                + base.map(BaseCells::cost).orElse(0L);
    }

    /** The first mistake that keeps a table from being computed. */
    public Optional<String> mistakeIn(ComputedTable computed) {
        return computed.blockers().stream().findFirst().map(this::describe);
    }

    /** With its place: "formula `xp_next`, character 12: …". */
    String describe(FormulaProblem problem) {
        ListParameter list = CustomParameters.list(problem.location().kind());
        Values entry = values.entries(list).get(problem.location().index());
        String place = list.noun() + " " + Names.quote(ListParameter.nameOf(entry));
        String[] ofValue = problem.location().field().split("\\.", 2);
        if (ofValue.length == 2) {
            place += ", value " + Names.quote(ofValue[0])
                    + (ofValue[1].equals("name")
                            ? ""
                            : (ofValue[1].equals("start") ? ", its start" : "") + ", character "
                                    + (problem.from() + 1));
        } else if (Names.<Scalar>find(problem.location().field(), list.fields(), Scalar::id)
                        .orElse(null)
                instanceof FormulaParameter field) {
            place += list.equals(CustomParameters.TABLES) || list.equals(SimulationParameters.LIST)
                    ? ", `" + field.id() + "`"
                    : "";
            place += entry.text(field).isEmpty() ? "" : ", character " + (problem.from() + 1);
        }
        return place + ": " + problem.message();
    }
}
