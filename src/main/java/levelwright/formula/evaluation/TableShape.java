package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundAxis;
import levelwright.formula.binding.BoundTable;
import levelwright.formula.binding.Declarations;
import levelwright.formula.binding.Symbol;
import levelwright.formula.syntax.SyntaxException;

/** The axes of a table at the present values of the inputs: the rows, and then the one across if it has one. */
record TableShape(BoundTable table, List<Axis> axes) {
    static Optional<TableShape> of(
            BoundTable table,
            ProgramSource source,
            Declarations declarations,
            WorkBudget work,
            List<FormulaProblem> problems) {
        List<Axis> axes = new ArrayList<>();
        for (int i = 0; i < table.axes().size(); i++) {
            BoundAxis axis = table.axes().get(i);
            Optional<List<Symbol>> symbols = table.axisSymbols().get(i);
            try {
                if (symbols.isPresent()) {
                    new AxisBuilder(axis, symbols.get(), source, declarations, work)
                            .build()
                            .ifPresent(axes::add);
                }
            } catch (SyntaxException e) {
                problems.add(e.at(axis.location()));
            }
        }
        return axes.size() == table.axes().size() && !table.outputs().isEmpty()
                ? Optional.of(new TableShape(table, List.copyOf(axes)))
                : Optional.empty();
    }

    Axis rows() {
        return axes.get(0);
    }

    Optional<Axis> across() {
        return table.hasAcross() ? Optional.of(axes.get(1)) : Optional.empty();
    }

    /** How many values of the axis across there are; 1 if there is no such axis. */
    int width() {
        return table.hasAcross() ? axes.get(1).size() : 1;
    }

    int columns() {
        return table.hasAcross() ? width() : table.outputs().size();
    }

    long cells() {
        return (long) rows().size() * columns();
    }

    String columnId(int column) {
        return table.hasAcross()
                ? axes.get(1).label(column)
                : table.outputs().get(column).reference().name();
    }
}
