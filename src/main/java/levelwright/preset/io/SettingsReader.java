package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/** Reads a preset's {@code settings}. What cannot be used is reported, and left at its default. */
final class SettingsReader {
    private final JsonCursor json;
    private final ProblemList problems;
    private final Map<Value, Value> numbers = new HashMap<>();
    private final Map<String, Integer> topLines = new HashMap<>();

    SettingsReader(JsonCursor json, ProblemList problems) {
        this.json = json;
        this.problems = problems;
    }

    Settings read(Settings defaults) throws IOException {
        if (!json.isObject()) {
            problems.add(json.line(), "`settings` must hold the settings between { and }");
            json.skip();
            return defaults;
        }
        Values values = values("setting", "", defaults.ruleset().parameters(), defaults.values());
        for (String broken = brokenRule(defaults, values); !broken.isEmpty(); broken = brokenRule(defaults, values)) {
            Parameter culprit = culprit(defaults, values, broken);
            String place = "`" + culprit.id() + "`: ";
            problems.add(topLines.getOrDefault(culprit.id(), json.line()), place + broken.replace(place, ""));
            values = values.with(culprit, culprit.defaultValue());
        }
        return defaults.with(values);
    }

    /** Empty if the values break none. */
    private static String brokenRule(Settings defaults, Values values) {
        try {
            defaults.with(values);
            return "";
        } catch (BadInputException e) {
            return e.reason();
        }
    }

    /** Finds a setting that the broken rule is about: one whose default gives a different error. Lists are tried last. */
    private static Parameter culprit(Settings defaults, Values values, String broken) {
        return defaults.ruleset().parameters().stream()
                .filter(parameter -> !values.get(parameter).equals(parameter.defaultValue()))
                .min(Comparator.comparing((Parameter parameter) -> brokenRule(
                                        defaults, values.with(parameter, parameter.defaultValue()))
                                .equals(broken))
                        .thenComparing(ListParameter.class::isInstance))
                .orElseThrow();
    }

    private Values values(String kind, String prefix, List<? extends Parameter> parameters, Values start)
            throws IOException {
        Map<String, Value> values = new HashMap<>(start.byId());
        Map<String, Integer> lines = prefix.isEmpty() ? topLines : new HashMap<>();
        json.members(key -> {
            int line = json.line();
            Optional<Parameter> known = Names.find(key, parameters, Parameter::id);
            if (known.isEmpty()) {

                // Finding the nearest name is slow, and a full list only counts further problems.
                String cause = problems.isFull()
                        ? ""
                        : Names.unknown(
                                        kind,
                                        key,
                                        parameters.stream().map(Parameter::id).toList())
                                .reason();
                problems.add(line, (prefix.isEmpty() ? "" : "in `" + prefix + "`, ") + cause);
                json.skip();
                return;
            }
            Parameter parameter = known.get();
            String place = "`" + (prefix.isEmpty() ? "" : prefix + ".") + parameter.id() + "`";
            Integer first = lines.putIfAbsent(parameter.id(), line);
            if (first != null) {
                problems.add(line, place + " is already set on line " + first + "; keep one of them");
                json.skip();
                return;
            }
            try {
                values.put(
                        parameter.id(),
                        parameter instanceof ListParameter list
                                ? entries(list, list.id())
                                : scalar((Scalar) parameter, prefix));
            } catch (BadInputException e) {
                problems.add(line, e.at(place).reason());
            }
        });
        return new Values(values);
    }

    private Value scalar(Scalar parameter, String prefix) throws IOException {
        if (parameter instanceof SublistParameter inner) {
            Value entries = entries(inner.list(), prefix + "." + inner.id());
            inner.check(entries);
            return entries;
        }
        if (parameter instanceof DataTableParameter table && json.isArray()) {
            return table.of(rows());
        }
        Value value = parameter.parse(json.scalar().orElseThrow(() -> parameter.invalid("this needs one value")));
        // Shares equal numbers, since a long list repeats the same few.
        return value instanceof Value.Amount ? numbers.computeIfAbsent(value, first -> first) : value;
    }

    /** A data table is a list of rows, each a list of cells, with the column names first. */
    private List<List<String>> rows() throws IOException {
        List<List<String>> lines = new ArrayList<>();
        boolean sound = true;
        long cells = 0;
        while (json.nextElement()) {
            List<String> line = new ArrayList<>();
            boolean row = json.isArray();
            sound &= row;
            while (row && json.nextElement()) {
                sound &= !json.isArray() && !json.isObject();
                String cell = json.scalar().orElse("");
                if (++cells <= 2L * Limits.TABLE_CELLS) {
                    line.add(cell);
                }
            }
            json.skip();
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        if (cells > 2L * Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill("a table holds at most {} cells", Limits.TABLE_CELLS));
        }
        if (!sound) {
            throw new BadInputException(
                    "each row stands between [ and ], as in [ [\"name\", \"hp\"], [\"Warrior\", 10] ]");
        }
        return lines;
    }

    private Value entries(ListParameter list, String path) throws IOException {
        if (!json.isArray()) {
            json.skip();
            throw new BadInputException("this is a list; write [ { \"name\": … }, … ]");
        }
        if (list instanceof CatalogueList fixed) {
            return new CatalogueReader(json, problems, fixed).read();
        }
        List<Values> entries = new ArrayList<>();
        Set<String> names = new HashSet<>();
        int position = 0;
        while (json.nextElement()) {
            int line = json.line();
            String place = path + "." + ++position;
            if (position > Limits.LIST_ENTRIES) {
                json.skip();
            } else if (json.isObject()) {
                Values entry = values("field", place, list.fields(), list.blank(position));
                entries.add(repaired(list, entry, names, line, place));
            } else {
                problems.add(line, "`" + place + "` must hold its fields between { and }");
                json.skip();
            }
        }
        list.checkSize(position > Limits.LIST_ENTRIES ? position : entries.size());
        return new Value.Entries(entries);
    }

    /** The entry, changed as little as will make it legal, so that a copy keeps the rest of it. */
    private Values repaired(ListParameter list, Values entry, Set<String> names, int line, String place) {
        try {
            list.checkEntry(entry, names);
            return entry;
        } catch (BadInputException e) {
            problems.add(line, e.at("`" + place + "`").reason());
            return list.repair(entry, names);
        }
    }
}
