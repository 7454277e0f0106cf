package levelwright.preset.io;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.ruleset.Ruleset;

/** A first pass over a preset, since its format and its ruleset may stand anywhere and decide how the rest is read. */
record PresetHeader(Map<String, PresetHeader.Given> found) {
    private static final Set<String> KEYS = Set.of("format", "ruleset", "settings", "name", "description", "checks");

    record Given(String text, int line) {}

    static PresetHeader of(String text) {
        return new PresetHeader(new HashMap<>()).read(text);
    }

    static PresetHeader readLeniently(String text) {
        PresetHeader header = new PresetHeader(new HashMap<>());
        try {
            return header.read(text);
        } catch (BadInputException e) {
            // A preset with a syntax error must still be protected from overwriting.
            return header;
        }
    }

    boolean has(String key) {
        return found.containsKey(key);
    }

    Given get(String key) {
        return found.getOrDefault(key, new Given("", 0));
    }

    boolean isNewer() {
        String format = get("format").text();
        return format.matches("\\d+(\\.0+)?") && Double.parseDouble(format) > PresetWriter.FORMAT;
    }

    /** Refuses a format that this version cannot read, since that may name its ruleset in another way. */
    Ruleset ruleset(List<Ruleset> rulesets) {
        Given format = get("format");
        if (has("format") && !format.text().matches("[1-9]\\d{0,8}(\\.0+)?")) {
            throw new BadInputException("line " + format.line() + ": `format` is " + Names.quote(format.text())
                    + "; use " + PresetWriter.FORMAT);
        }
        if (isNewer()) {
            throw new BadInputException("line " + format.line() + ": this preset has format " + format.text()
                    + ", from a newer Levelwright; this one reads up to format " + PresetWriter.FORMAT
                    + ". Update Levelwright to open it");
        }
        if (!has("ruleset")) {
            String known = Names.briefQuoted(rulesets.stream().map(Ruleset::id).toList());
            throw new BadInputException(
                    "this is not a Levelwright preset: it names no `ruleset`; choose from " + known);
        }
        Given id = get("ruleset");
        return BadInputException.withPlace(
                "line " + id.line(), () -> Names.require("ruleset", id.text(), rulesets, Ruleset::id));
    }

    private PresetHeader read(String text) {
        JsonCursor.walk(text, (key, json) -> {
            int line = json.line();
            String value = json.scalar().orElse("");
            if (KEYS.contains(Names.fold(key))) {
                found.putIfAbsent(Names.fold(key), new Given(value.strip(), line));
            }
        });
        return this;
    }
}
