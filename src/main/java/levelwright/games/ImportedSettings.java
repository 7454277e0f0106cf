package levelwright.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Collects the settings that a game's file gives, and describes what was found and what was not. */
public final class ImportedSettings {
    public static final String NO_CHANGE = "No value differs, so the copy is the same as the original";

    private final Map<Scalar, Value> found = new LinkedHashMap<>();
    private final List<Scalar> missing = new ArrayList<>();

    /** Refuses an illegal value, naming its place. */
    public void add(Scalar parameter, String text, String place) {
        try {
            found.put(parameter, parameter.parse(text));
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }

    public void add(Scalar parameter, Value value) {
        found.put(parameter, value);
    }

    public void addMissing(Scalar parameter) {
        missing.add(parameter);
    }

    public Map<Scalar, Value> found() {
        return Collections.unmodifiableMap(found);
    }

    /** With what the file lacks at its default, which is what the game does, whatever the preset had. */
    public Values applyTo(Values values, List<Scalar> all) {
        Values changed = values;
        for (Scalar parameter : all) {
            changed = changed.with(parameter, found.getOrDefault(parameter, parameter.defaultValue()));
        }
        return changed;
    }

    /** A warning that names each value that goes back to its default because the file lacks it, if there is any. */
    public List<String> resetWarning(Values values) {
        String reset = missing.stream()
                .filter(parameter -> !values.get(parameter).equals(parameter.defaultValue()))
                .map(parameter -> parameter.label() + " " + parameter.show(values.get(parameter)) + " → "
                        + parameter.show(parameter.defaultValue()))
                .collect(Collectors.joining(", "));
        return reset.isEmpty()
                ? List.of()
                : List.of("The file does not set these, so they go back to their defaults: " + reset);
    }

    public List<String> summary() {
        List<String> lines = new ArrayList<>(found.entrySet().stream()
                .map(each -> each.getKey().label() + ": " + each.getKey().show(each.getValue()))
                .toList());
        if (!missing.isEmpty()) {
            lines.add("Not in the file, so left at the default: "
                    + missing.stream().map(Scalar::label).collect(Collectors.joining(", ")));
        }
        return lines;
    }
}
