package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.BadInputException;
import levelwright.model.Catalogue;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Scalar;
import levelwright.model.Value;
import levelwright.model.Values;

/** A sheet's rows as changes to a fixed list: each names an entry, and sets the fields that it has a value for. */
final class CatalogueImport {

    private CatalogueImport() {}

    static ListImport of(Matching matching) {
        ListParameter list = matching.list();
        int names = matching.fields().indexOf(Optional.<Scalar>of(ListParameter.NAME));
        if (names < 0 || matching.rows().isEmpty()) {
            return new ListImport(
                    list,
                    List.of(),
                    List.of(),
                    List.of("there must be rows, and a column that names each " + list.noun()));
        }
        List<Integer> columns = IntStream.range(0, matching.fields().size())
                .filter(column ->
                        column != names && matching.fields().get(column).isPresent())
                .boxed()
                .toList();
        SheetNumbers numbers = new SheetNumbers(matching.sheet(), matching.rows(), columns);
        Map<String, Values> changes = new LinkedHashMap<>();
        List<String> problems = new ArrayList<>(matching.clashes());
        for (Sheet.Line line : matching.rows()) {
            if (problems.size() >= ListImport.MOST_PROBLEMS) {
                break;
            }
            matching.misfit(line).ifPresent(problems::add);
            int at = names;
            try {
                String name = line.get(names).text();
                List<Catalogue.Form> forms = list.catalogue().forms();
                Catalogue.Form form = Names.find(name, forms, Catalogue.Form::title)
                        .orElseGet(() -> Names.require(list.noun(), name, forms, Catalogue.Form::name));
                if (changes.containsKey(form.name())) {
                    throw new BadInputException(Names.quote(name) + " has a row already");
                }
                Map<String, Value> values = new HashMap<>(Map.of(ListParameter.NAME.id(), new Value.Text(form.name())));
                for (int column : columns) {
                    at = column;
                    if (!line.get(column).text().isEmpty()) {
                        Scalar field = Names.require(
                                "field",
                                matching.fields().get(column).orElseThrow().id(),
                                form.fields(),
                                Scalar::id);
                        values.put(field.id(), numbers.value(field, line.get(column), column));
                    }
                }
                changes.put(form.name(), new Values(values));
            } catch (BadInputException e) {
                problems.add(e.at(line.cell(at)).reason());
            }
        }
        String taken = columns.stream()
                .map(column -> matching.fields().get(column).orElseThrow().label())
                .collect(joining(", "));
        return new ListImport(
                list,
                List.copyOf(changes.values()),
                Stream.concat(
                                matching.leftOut().stream(),
                                Stream.of("Only these fields are set, where a row has a value: " + taken))
                        .toList(),
                problems);
    }

    static List<Values> merged(List<Values> entries, List<Values> changes) {
        return entries.stream()
                .map(entry -> {
                    Map<String, Value> values = new HashMap<>(entry.byId());
                    Names.find(ListParameter.nameOf(entry), changes, ListParameter::nameOf)
                            .ifPresent(change -> values.putAll(change.byId()));
                    return new Values(values);
                })
                .toList();
    }
}
