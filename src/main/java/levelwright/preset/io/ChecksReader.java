package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.preset.Preset;

/** Reads a preset's {@code checks} . What cannot be used is reported, and left out. */
record ChecksReader(JsonCursor json, ProblemList problems) {
    static final String FOR_EACH = "for-each";
    private static final List<String> RULES = List.of("max-jump", "min", "max", "trend", FOR_EACH);
    private static final List<String> KEYS = List.of("name", "cells", "min", "max", "trend", "max-jump");

    List<Check> checks() throws IOException {
        List<Check> checks = new ArrayList<>();
        boolean list = json.opensList("checks", problems);
        for (int position = 1; list && json.nextElement(); position++) {
            int line = json.line();
            Map<String, String> given = new HashMap<>();
            List<Preset.UnknownKey> others = new ArrayList<>();
            List<Check.ForEach> forEach = new ArrayList<>();
            if (position > Limits.CHECKS) {
                throw new BadInputException(
                        Numbers.fill("line {}: a preset holds at most {} checks", line, Limits.CHECKS));
            }
            json.members(key -> {
                if (Names.fold(key).equals(FOR_EACH)) {
                    readForEach(forEach);
                } else {
                    member(key, given, others);
                }
            });
            problems.attempt(line, "check " + position, () -> checks.add(check(given, forEach, others)));
        }
        return checks;
    }

    private static Check check(Map<String, String> given, List<Check.ForEach> forEach, List<Preset.UnknownKey> others) {
        String name = given.getOrDefault("name", "");
        String cells = given.getOrDefault("cells", "");
        Optional<Check.Trend> trend = Optional.ofNullable(given.get("trend"))
                .map(text -> Names.require("trend", text, List.of(Check.Trend.values()), Check.Trend::id));
        return new Check(
                name,
                cells,
                bound(given, "min"),
                bound(given, "max"),
                trend,
                bound(given, "max-jump"),
                forEach,
                others);
    }

    private void member(String key, Map<String, String> given, List<Preset.UnknownKey> others) throws IOException {
        int line = json.line();
        String folded = Names.fold(key);
        if (KEYS.contains(folded)) {
            Optional<String> text = json.scalar();
            if (text.isEmpty() || given.putIfAbsent(folded, text.get()) != null) {
                problems.add(line, "a check's " + Names.quote(key) + " takes one value, once");
            }
            return;
        }
        String copy = json.copy();
        if (folded.matches("strictly-(rising|falling)") && copy.equals("true")) {
            if (given.putIfAbsent("trend", folded) != null) {
                problems.add(line, "a check takes one trend");
            }
            return;
        }
        // Keeping a misspelt bound as an unknown key would let the check pass without it.
        RULES.stream()
                .filter(folded.replaceAll("[_ ]", "-")::startsWith)
                .findFirst()
                .or(() -> Names.nearest(folded, RULES))
                .ifPresentOrElse(
                        meant -> problems.add(
                                line, "a check has no " + Names.quote(key) + "; did you mean `" + meant + "`?"),
                        () -> others.add(new Preset.UnknownKey(key, copy)));
    }

    private void readForEach(List<Check.ForEach> forEach) throws IOException {
        String example = "`for-each` holds settings and their values, as in { \"inputs.level.value\": \"2..10\" }";
        if (!json.isObject()) {
            problems.add(json.line(), example);
        }
        json.members(setting -> {
            int line = json.line();
            json.scalar()
                    .ifPresentOrElse(
                            values -> forEach.add(new Check.ForEach(setting, values)),
                            () -> problems.add(line, example));
        });
    }

    private static Optional<Rational> bound(Map<String, String> given, String key) {
        return Optional.ofNullable(given.get(key))
                .map(text -> BadInputException.withPlace("`" + key + "`", () -> NumberReader.readStorable(text)));
    }
}
