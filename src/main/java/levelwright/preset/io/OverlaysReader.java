package levelwright.preset.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
            Map<Rational, Rational> values = new HashMap<>();
            if (json.isObject()) {
                json.members(key -> member(Names.fold(key), words, values));
            }
            json.skip();
            if (words.size() < WORDS.size() || values.isEmpty()) {
                problems.add(line, "an overlay needs `name`, `view`, `column` and `values`");
            } else {
                overlays.add(new Overlay(
                        requireNonNull(words.get("name")),
                        new Overlay.Target(requireNonNull(words.get("view")), requireNonNull(words.get("column"))),
                        values.entrySet().stream()
                                .map(entry -> new Overlay.Point(entry.getKey(), entry.getValue()))
                                .toList()));
            }
        }
        return overlays;
    }

    private void member(String key, Map<String, String> words, Map<Rational, Rational> values) throws IOException {
        int line = json.line();
        if (key.equals("values") && json.isObject()) {
            json.members(row -> value(row, values));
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

    private void value(String row, Map<Rational, Rational> values) throws IOException {
        int line = json.line();
        String text = json.scalar().orElse("");
        try {
            if (values.size() == Limits.LIST_ENTRIES) {
                throw new BadInputException(Numbers.fill("it holds at most {} values", Limits.LIST_ENTRIES));
            }
            if (values.putIfAbsent(NumberReader.readStorable(row), NumberReader.readStorable(text)) != null) {
                throw new BadInputException(Names.quote(row) + " is given twice");
            }
        } catch (BadInputException e) {
            problems.add(line, e.at("in an overlay").reason());
        }
    }
}
