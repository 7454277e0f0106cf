package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Reads a fixed list. The file need name only the entries and fields that it changes, in any order. */
record CatalogueReader(JsonCursor json, ProblemList problems, CatalogueList list) {
    private static final int MAX_FIELDS = 200;

    private record Given(String key, String text, int line) {}

    Value read() throws IOException {
        List<Values> entries = new ArrayList<>(list.initial());
        List<String> names = entries.stream().map(ListParameter::nameOf).toList();
        Set<Integer> seen = new HashSet<>();
        while (json.nextElement()) {
            int line = json.line();
            // The name decides which fields there are, and may come last.
            List<Given> given = new ArrayList<>();
            json.members(key -> {
                int fieldLine = json.line();
                String text = json.scalar().orElse("");
                if (given.size() < MAX_FIELDS) {
                    given.add(new Given(key, text, fieldLine));
                }
            });
            problems.attempt(line, "`" + list.id() + "`", () -> {
                String name = Names.find("name", given, Given::key)
                        .orElseThrow(() -> new BadInputException("each entry needs a `name`"))
                        .text();
                int index = Names.indexOf(list.noun(), name, names);
                if (!seen.add(index)) {
                    throw new BadInputException(Names.quote(name) + " is given twice; keep one of them");
                }
                entries.set(index, filled(entries.get(index), given));
            });
        }
        return new Value.Entries(entries);
    }

    private Values filled(Values entry, List<Given> given) {
        Map<String, Value> values = new HashMap<>();
        String prefix = list.id() + "." + ListParameter.nameOf(entry) + ".";
        for (Given each : given) {
            problems.attempt(each.line(), Names.quote(prefix + each.key()), () -> {
                Scalar field = Names.require("field", each.key(), list.fieldsOf(entry), Scalar::id);
                if (values.containsKey(field.id())) {
                    throw new BadInputException("it is set twice; keep one of them");
                }
                values.put(field.id(), field.equals(ListParameter.NAME) ? entry.get(field) : field.parse(each.text()));
            });
        }
        return entry.withSharedFrom(new Values(values));
    }
}
