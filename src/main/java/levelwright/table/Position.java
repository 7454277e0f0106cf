package levelwright.table;

/** A cell's place in a table, counted from 0. The row keys are not a column. */
public record Position(int row, int column) {}
