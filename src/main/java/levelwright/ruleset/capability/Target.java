package levelwright.ruleset.capability;

import levelwright.table.CellReference;

/** The value that a designer wants a cell to have. */
public record Target(CellReference cell, double value) {}
