package levelwright.ruleset;

/** Something that only some rulesets can do. Callers ask for it by its interface, with {@link Ruleset#capability}. */
public interface Capability {}
