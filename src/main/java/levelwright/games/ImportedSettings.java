package levelwright.games;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Collects the settings that a game's file gives, and describes what was found and what was not. */
public final class ImportedSettings {
    public static final String NO_CHANGE = "No value differs, so the copy is the same as the original";

    private final Map<Scalar, Value> found = new LinkedHashMap<>();
    private final List<Scalar> missing = new ArrayList<>();

    public void add(Scalar parameter, Value value) {
        found.put(parameter, value);
    }

    public void addMissing(Scalar parameter) {
        missing.add(parameter);
    }

    /** With what the file lacks at its default, which is what the game does, whatever the preset had. */
    public Values applyTo(Values values) {
        Map<String, Value> changed = new HashMap<>(values.byId());
        missing.forEach(parameter -> changed.put(parameter.id(), parameter.defaultValue()));
        found.forEach((parameter, value) -> changed.put(parameter.id(), value));
        return new Values(changed);
    }

    /** A warning that names each value that goes back to its default because the file lacks it, if there is any. */
    public List<String> resetWarning(Values values) {
        String reset = missing.stream()
                .filter(parameter -> !values.get(parameter).equals(parameter.defaultValue()))
                .map(parameter -> parameter.label() + " " + parameter.show(values.get(parameter)) + " → "
                        + parameter.show(parameter.defaultValue()))
                .collect(joining(", "));
        return reset.isEmpty()
                ? List.of()
                : List.of("The file does not set these, so they go back to their defaults: " + reset);
    }

    /** A new list, which the caller may add to. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        found.forEach((parameter, value) -> lines.add(parameter.label() + ": " + parameter.show(value)));
        if (!missing.isEmpty()) {
            lines.add("Not in the file, so left at the default: "
                    + missing.stream().map(Scalar::label).collect(joining(", ")));
        }
        return lines;
    }
}
