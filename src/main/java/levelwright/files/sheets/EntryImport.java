package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** A sheet's rows as new entries, one for each, of a list that is not a fixed one. */
final class EntryImport {
    private final ColumnMapping mapping;
    private final ListParameter list;
    private final SheetNumbers numbers;
    private final List<String> notes = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final Map<Scalar, Integer> blanks = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();

    EntryImport(ColumnMapping mapping) {
        this.mapping = mapping;
        list = mapping.list();
        numbers = new SheetNumbers(
                mapping.sheet(),
                mapping.rows(),
                IntStream.range(0, mapping.fields().size())
                        .filter(column -> mapping.fields()
                                .get(column)
                                .filter(NumberParameter.class::isInstance)
                                .isPresent())
                        .boxed()
                        .toList());
    }

    ListImport run() {
        checkColumns();
        List<Values> entries = new ArrayList<>();
        for (Sheet.SheetRow line : mapping.rows()) {
            if (problems.size() >= ListImport.MOST_PROBLEMS) {
                problems.add("The rows from " + line.number() + " on were not checked");
                break;
            }
            entries.add(entry(line, entries.size() + 1));
        }
        if (mapping.rows().isEmpty()) {
            problems.add("there are no rows under the header");
        }
        blanks.forEach((field, count) ->
                notes.add(field.label() + " is empty in " + Numbers.count(count, "row", "rows") + ", which "
                        + (field instanceof NumberParameter || field instanceof SwitchParameter
                                ? "counts as " + field.show(field.defaultValue())
                                : "get a default")));
        return new ListImport(list, entries, notes, problems);
    }

    private void checkColumns() {
        problems.addAll(mapping.clashes());
        mapping.leftOut().ifPresent(notes::add);
        String missing = list.fields().stream()
                .filter(field -> !mapping.fields().contains(Optional.of(field)))
                .map(field -> field.label()
                        + (field.info().origin() == Origin.DISPLAY
                                ? ""
                                : " (" + field.show(field.defaultValue()) + ")"))
                .collect(joining(", "));
        if (!missing.isEmpty()) {
            notes.add("No column, so every row gets the default: " + missing);
        }
    }

    private Values entry(Sheet.SheetRow line, int position) {
        Map<String, Value> values = new HashMap<>(list.blank(position).byId());
        int before = problems.size();
        mapping.mismatch(line).ifPresent(problems::add);
        for (int column = 0; column < mapping.fields().size(); column++) {
            int at = column;
            mapping.fields().get(column).ifPresent(field -> {
                try {
                    value(field, line.get(at), at).ifPresent(value -> values.put(field.id(), value));
                } catch (BadInputException e) {
                    problems.add(
                            e.at(line.cell(at) + " (" + field.label() + ")").reason());
                }
            });
        }
        Values entry = new Values(values);
        try {
            if (problems.size() == before) {
                list.checkEntry(entry, names);
            }
        } catch (BadInputException e) {
            problems.add(e.at("row " + line.number()).reason());
        }
        return entry;
    }

    private Optional<Value> value(Scalar field, Sheet.SheetCell cell, int column) {
        if (cell.text().isEmpty()) {
            // An empty cell may stand for 0, but for no other default. This also catches a totals row or a subtitle.
            if (field instanceof NumberParameter number && number.initial().signum() != 0) {
                throw field.invalid("the cell is empty");
            }
            blanks.merge(field, 1, Integer::sum);
            return Optional.empty();
        }
        return Optional.of(numbers.value(field, cell, column));
    }
}
