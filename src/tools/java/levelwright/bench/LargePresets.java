package levelwright.bench;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.IntStream;

/** The texts of presets at or near the limits. */
public final class LargePresets {
    private LargePresets() {}

    public static String classes(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> String.format(
                        Locale.ROOT, "{\"name\": \"C%d\", \"damage-per-str\": %.3f}", index, 0.1 + index / 1000.0))
                .collect(joining(", ", "{\"ruleset\": \"classes\", \"settings\": {\"classes\": [", "]}}"));
    }

    public static String campaign(int lines) {
        return IntStream.range(0, lines)
                .mapToObj(index -> String.format(
                        Locale.ROOT,
                        "{\"name\": \"Fight %d\", \"cr\": %d, \"count\": 1}",
                        index,
                        1 + 40L * index / lines))
                .collect(joining(", ", "{\"ruleset\": \"simple-xp\", \"settings\": {\"encounters\": [", "]}}"));
    }

    public static String millionCells() {
        return """
    {"ruleset": "custom", "settings": {
      "inputs": [{"name": "base", "value": 40, "min": 1, "max": 100, "step": 1}],
      "formulas": [{"name": "g", "formula": "ROUND(base*level^1.5/(1+ABS(cr-level)))"},
                   {"name": "f", "formula": "PREVIOUS(f,0)+g"}],
      "tables": [{"name": "t", "rows": "level=1..1000", "across": "cr=1..1000", "cell": "f"}],
      "data": []}}
    """;
    }
}
