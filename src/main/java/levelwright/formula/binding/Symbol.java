package levelwright.formula.binding;

import java.util.List;

/** What a name stands for. Indexes count into the source's lists, and texts are folded. */
public sealed interface Symbol {
    /** It is the same in every cell, so an axis can use it. */
    sealed interface Fixed extends Symbol {}

    record Input(int index) implements Fixed {}

    /** One of the ruleset's own settings. */
    record Setting(int index) implements Fixed {}

    record Lookup(int index) implements Fixed {}

    record Data(int index) implements Symbol {
        Table table() {
            return new Table(Table.Kind.DATA, index);
        }
    }

    record Formula(int index) implements Symbol {}

    /** As it is declared. Where its results are read, it is a {@link Formula}: see {@link Simulations}. */
    record Simulation(int index) implements Symbol {}

    /** A value of some simulation, or its turn. It has a meaning only while that is played. */
    record Carried() implements Symbol {}

    /** One fixed cell of a data table. */
    record Datum(int data, int row, int column) implements Fixed {}

    sealed interface OnAxis extends Symbol {
        String axis();
    }

    record AxisValue(String axis) implements OnAxis {}

    /** A column of whichever data table the axis runs over. */
    record Field(String axis, String column) implements OnAxis {}

    /** A column of a built-in view, in the row that the axis over that view is at. */
    record ViewColumn(int view, int column) implements Symbol {}

    /** A table whose cells are read by row and column. */
    record Table(Kind kind, int index) implements Symbol {
        public enum Kind {
            DATA,
            OWN,
            VIEW
        }
    }

    /** A sheet of the workbook. */
    record Sheet(int index) implements Symbol {}

    /** The first of these that the table being computed has, since an axis, a view's column and a setting may share a name. */
    record FirstOf(List<Symbol> candidates) implements Symbol {}

    record Unknown() implements Symbol {}
}
