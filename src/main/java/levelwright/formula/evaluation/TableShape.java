package levelwright.formula.evaluation;

import java.util.List;
import java.util.Optional;
import levelwright.core.Lists;
import levelwright.formula.FormulaProblem;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.BoundTable;

/** The axes of a table at the present values of the inputs: the rows, and then the one across if it has one. */
record TableShape(BoundTable table, List<Axis> axes, List<FormulaProblem> problems) {
    /** False if an axis or the list of columns is broken. Its rows and columns must then not be asked for. */
    boolean isWhole() {
        return axes.size() == table.axes().size() && !table.outputs().isEmpty();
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

    /** Each is worded when it is read, since a heat map may have a million. */
    List<String> columnIds() {
        return new Lists.OnDemand<>(columns(), this::columnId);
    }
}
