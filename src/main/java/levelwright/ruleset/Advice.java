package levelwright.ruleset;

import levelwright.table.CellReference;

/**
 * Something that a ruleset finds odd in the settings, and a cell that shows it.
 *
 * @param id its kind, by which a preset mutes it; it is in users' files, and never changes
 */
public record Advice(String id, String text, CellReference cell) {}
