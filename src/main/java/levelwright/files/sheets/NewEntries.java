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
import levelwright.model.BadInputException;
import levelwright.model.ListParameter;
import levelwright.model.NumberParameter;
import levelwright.model.Numbers;
import levelwright.model.Origin;
import levelwright.model.Scalar;
import levelwright.model.SwitchParameter;
import levelwright.model.Value;
import levelwright.model.Values;

/** A sheet's rows as new entries, one for each, of a list that is not a fixed one. */
final class NewEntries {
    private final Matching matching;
    private final ListParameter list;
    private final SheetNumbers numbers;
    private final List<String> notes = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final Map<Scalar, Integer> blanks = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();

    NewEntries(Matching matching) {
        this.matching = matching;
        list = matching.list();
        numbers = new SheetNumbers(
                matching.sheet(),
                matching.rows(),
                IntStream.range(0, matching.fields().size())
                        .filter(column -> matching.fields()
                                .get(column)
                                .filter(NumberParameter.class::isInstance)
                                .isPresent())
                        .boxed()
                        .toList());
    }

    ListImport run() {
        checkColumns();
        List<Values> entries = new ArrayList<>();
        for (Sheet.Line line : matching.rows()) {
            if (problems.size() >= ListImport.MOST_PROBLEMS) {
                problems.add("The rows from " + line.number() + " on were not checked");
                break;
            }
            entries.add(entry(line, entries.size() + 1));
        }
        if (matching.rows().isEmpty()) {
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
        problems.addAll(matching.clashes());
        matching.leftOut().ifPresent(notes::add);
        String missing = list.fields().stream()
                .filter(field -> !matching.fields().contains(Optional.of(field)))
                .map(field -> field.label()
                        + (field.about().origin() == Origin.DISPLAY
                                ? ""
                                : " (" + field.show(field.defaultValue()) + ")"))
                .collect(joining(", "));
        if (!missing.isEmpty()) {
            notes.add("No column, so every row gets the default: " + missing);
        }
    }

    private Values entry(Sheet.Line line, int position) {
        Map<String, Value> values = new HashMap<>(list.blank(position).byId());
        int before = problems.size();
        matching.misfit(line).ifPresent(problems::add);
        for (int column = 0; column < matching.fields().size(); column++) {
            int at = column;
            matching.fields().get(column).ifPresent(field -> {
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

    private Optional<Value> value(Scalar field, Sheet.Entry cell, int column) {
        if (cell.text().isEmpty()) {
            // Nothing may mean 0, but no other number: this is also what catches a row of totals or a subtitle.
            if (field instanceof NumberParameter number && number.initial().signum() != 0) {
                throw field.refusal("the cell is empty");
            }
            blanks.merge(field, 1, Integer::sum);
            return Optional.empty();
        }
        return Optional.of(numbers.value(field, cell, column));
    }
}
