package levelwright.rulesets.custom.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The axes of a table at the present values of the inputs: the rows, and then the one across if it has one. */
record Shape(TableText table, List<Axis> axes) {
    static Optional<Shape> of(TableText table, Workbook workbook, Declarations declarations, List<Mistake> mistakes) {
        List<Axis> axes = new ArrayList<>();
        for (int i = 0; i < table.axes().size(); i++) {
            AxisText text = table.axes().get(i);
            Optional<List<Symbol>> bounds = table.bounds().get(i);
            try {
                if (bounds.isPresent()) {
                    new AxisBuilder(text, bounds.get(), workbook, declarations)
                            .build()
                            .ifPresent(axes::add);
                }
            } catch (TextException e) {
                mistakes.add(e.at(text.place()));
            }
        }
        return axes.size() == table.axes().size() && !table.outputs().isEmpty()
                ? Optional.of(new Shape(table, List.copyOf(axes)))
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
