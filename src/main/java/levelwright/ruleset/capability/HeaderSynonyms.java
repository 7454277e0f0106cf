package levelwright.ruleset.capability;

import java.util.Map;
import levelwright.ruleset.Capability;

/** Other headers that a designer's spreadsheet may use for a list's fields, each with the id of its field. */
public record HeaderSynonyms(Map<String, String> fieldByHeader) implements Capability {}
