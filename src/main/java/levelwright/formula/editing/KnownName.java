package levelwright.formula.editing;

/** A name that a formula may use, with a few words on what it is. */
public record KnownName(String name, String description) {}
