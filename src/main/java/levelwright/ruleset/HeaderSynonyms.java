package levelwright.ruleset;

import java.util.Map;

/** Other headers that a designer's spreadsheet may use for a list's fields, each with the id of its field. */
public record HeaderSynonyms(Map<String, String> fieldByHeader) implements Capability {}
