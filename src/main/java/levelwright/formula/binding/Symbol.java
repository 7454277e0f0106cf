package levelwright.formula.binding;

/** What a name stands for. Indexes count into the workbook's lists, and texts are folded. */
public sealed interface Symbol {
    record Input(int index) implements Symbol {}

    record Lookup(int index) implements Symbol {}

    record Data(int index) implements Symbol {}

    record Formula(int index) implements Symbol {}

    /** One fixed cell of a data table. */
    record Datum(int data, int row, int column) implements Symbol {}

    record AxisValue(String axis) implements Symbol {}

    /** A column of whichever data table the axis runs over. */
    record Field(String axis, String column) implements Symbol {}

    record Unknown() implements Symbol {}
}
