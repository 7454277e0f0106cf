package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** A sheet's rows as changes to a fixed list: each names an entry, and sets the fields that it has a value for. */
final class CatalogueImport {

    private CatalogueImport() {}

    static ListImport of(ColumnMapping mapping, CatalogueList list) {
        TableReader reader = mapping.reader();
        int names = mapping.fields().indexOf(Optional.<Scalar>of(ListParameter.NAME));
        if (names < 0 || reader.rows().isEmpty()) {
            String problem = "there must be rows, and a column that names each " + list.noun();
            return new ListImport(list, List.of(), List.of(), List.of(), List.of(problem));
        }
        List<Integer> columns = mapping.sheet()
                .columns(column ->
                        column != names && mapping.fields().get(column).isPresent());
        Map<String, Values> changes = new LinkedHashMap<>();
        List<String> problems = new ArrayList<>(mapping.clashes());
        for (Sheet.SheetRow line : reader.rows()) {
            if (problems.size() >= ListImport.MAX_PROBLEMS) {
                break;
            }
            mapping.mismatch(line).ifPresent(problems::add);
            int at = names;
            try {
                String name = line.get(names).text();
                List<Catalogue.EntryDefinition> definitions = list.catalogue().definitions();
                Catalogue.EntryDefinition definition = Names.find(name, definitions, Catalogue.EntryDefinition::title)
                        .orElseGet(
                                () -> Names.require(list.noun(), name, definitions, Catalogue.EntryDefinition::name));
                if (changes.containsKey(definition.name())) {
                    throw new BadInputException(Names.quote(name) + " has a row already");
                }
                Map<String, Value> values =
                        new HashMap<>(Map.of(ListParameter.NAME.id(), new Value.Text(definition.name())));
                for (int column : columns) {
                    at = column;
                    if (line.has(column)) {
                        String id = mapping.fields().get(column).orElseThrow().id();
                        Scalar field = Names.require("field", id, definition.fields(), Scalar::id);
                        values.put(field.id(), reader.value(line, column, field));
                    }
                }
                changes.put(definition.name(), new Values(values));
            } catch (BadInputException e) {
                problems.add(e.at(line.cell(at)).reason());
            }
        }
        String taken = columns.stream()
                .map(column -> mapping.fields().get(column).orElseThrow().label())
                .collect(joining(", "));
        reader.note("Only these fields are set, where a row has a value: " + taken);
        return new ListImport(list, List.copyOf(changes.values()), mapping.filled(), reader.notes(), problems);
    }
}
