package levelwright.model;

/** Something that a designer must be told about the current settings, and a cell that shows it. */
public record Notice(String text, CellReference cell) {}
