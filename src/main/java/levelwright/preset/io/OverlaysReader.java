package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Rational;

/** Reads a preset's {@code overlays}. One that cannot be used is reported, and left out. */
record OverlaysReader(JsonCursor json, ProblemList problems) {
    private static final List<String> WORDS = List.of("name", "view", "column");

    List<Overlay> read() throws IOException {
        List<Overlay> overlays = new ArrayList<>();
        boolean list = json.opensList("overlays", problems);
        while (list && json.nextElement()) {
            int line = json.line();
            Map<String, String> words = new HashMap<>();
            List<Overlay.Point> values = new ArrayList<>();
            json.members(key -> member(Names.fold(key), words, values));
            List<String> given =
                    WORDS.stream().filter(words::containsKey).map(words::get).toList();
            if (given.size() < WORDS.size() || values.isEmpty()) {
                problems.add(line, "an overlay needs `name`, `view`, `column` and `values`");
            } else {
                overlays.add(new Overlay(given.get(0), new Overlay.Target(given.get(1), given.get(2)), values));
            }
        }
        return overlays;
    }

    private void member(String key, Map<String, String> words, List<Overlay.Point> values) throws IOException {
        int line = json.line();
        if (key.equals("values") && json.isObject()) {
            Set<Rational> keys = new HashSet<>();
            json.members(row -> figures(row, keys, values));
            return;
        }
        Optional<String> text = json.scalar();
        if (!WORDS.contains(key) || text.isEmpty() || words.putIfAbsent(key, text.get()) != null) {
            problems.add(
                    line,
                    Names.quote(key)
                            + " does not belong here; an overlay has `name`, `view` and `column` as text and `values` between { and }, once each");
        }
    }

    /** One figure, or a list of them. */
    private void figures(String row, Set<Rational> keys, List<Overlay.Point> values) throws IOException {
        int line = json.line();
        List<String> texts = new ArrayList<>();
        boolean several = json.isArray();
        while (several ? json.nextElement() : texts.isEmpty()) {
            String text = json.scalar().orElse("");
            if (texts.size() <= Limits.LIST_ENTRIES) {
                texts.add(text);
            }
        }
        problems.attempt(line, "in an overlay", () -> {
            if (values.size() + texts.size() > Limits.LIST_ENTRIES) {
                throw new BadInputException(Numbers.fill("it holds at most {} values", Limits.LIST_ENTRIES));
            }
            Rational key = NumberReader.readStorable(row);
            if (!keys.add(key)) {
                throw new BadInputException(
                        Names.quote(row) + " is given twice; write several figures as a list, as in [4, 6]");
            }
            texts.forEach(text -> values.add(new Overlay.Point(key, NumberReader.readStorable(text))));
        });
    }
}
