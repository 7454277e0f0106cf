package levelwright.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import levelwright.model.BadInputException;
import levelwright.model.Catalogue;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Scalar;
import levelwright.model.Value;
import levelwright.model.Values;

/** Reads a fixed list. The file need name only the entries and fields that it changes, in any order. */
record CatalogueReader(JsonText json, Problems problems, ListParameter list) {
    private static final int MOST_FIELDS = 200;

    private record Given(String key, String text, int line) {}

    Value read() throws IOException {
        List<Values> entries = new ArrayList<>(list.initial());
        Set<Integer> seen = new HashSet<>();
        while (json.nextElement()) {
            int line = json.line();
            // The name decides which fields there are, and may come last.
            List<Given> given = new ArrayList<>();
            if (json.isObject()) {
                json.members(key -> {
                    int fieldLine = json.line();
                    String text = json.scalar().orElse("");
                    if (given.size() < MOST_FIELDS) {
                        given.add(new Given(key, text, fieldLine));
                    }
                });
            }
            json.skip();
            try {
                String name = Names.<Given>find("name", given, Given::key)
                        .orElseThrow(() -> new BadInputException("each entry needs a `name`"))
                        .text();
                Catalogue.Form form =
                        Names.require(list.noun(), name, list.catalogue().forms(), Catalogue.Form::name);
                int index = list.catalogue().forms().indexOf(form);
                if (!seen.add(index)) {
                    throw new BadInputException(Names.quote(name) + " is given twice; keep one of them");
                }
                entries.set(index, filled(form, given));
            } catch (BadInputException e) {
                problems.add(line, e.at("`" + list.id() + "`").reason());
            }
        }
        return new Value.Entries(entries);
    }

    private Values filled(Catalogue.Form form, List<Given> given) {
        Values entry = form.defaults();
        Set<Scalar> seen = new HashSet<>();
        for (Given each : given) {
            try {
                Scalar field = Names.require("field", each.key(), form.withName(), Scalar::id);
                if (!seen.add(field)) {
                    throw new BadInputException("it is set twice; keep one of them");
                }
                entry = field.equals(ListParameter.NAME) ? entry : entry.with(field, each.text());
            } catch (BadInputException e) {
                problems.add(
                        each.line(),
                        e.at(Names.quote(list.id() + "." + form.name() + "." + each.key()))
                                .reason());
            }
        }
        return entry;
    }
}
