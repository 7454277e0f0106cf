package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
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
import levelwright.model.Names;
import levelwright.model.NumberParameter;
import levelwright.model.Numbers;
import levelwright.model.Origin;
import levelwright.model.Rational;
import levelwright.model.Scalar;
import levelwright.model.Settings;
import levelwright.model.SwitchParameter;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * A sheet's rows as a list's entries.
 *
 * @param notes what was left out or filled in
 * @param problems the first few cells that cannot be used; with any, there is nothing to import
 */
public record ListImport(ListParameter list, List<Values> entries, List<String> notes, List<String> problems) {
    private static final int MOST_PROBLEMS = 10;

    public static ListImport of(Matching matching) {
        return matching.list().kind() == ListParameter.Kind.CATALOGUE
                ? CatalogueImport.of(matching)
                : new Conversion(matching).run();
    }

    /** The settings with these entries in place of the list's own, or after them. */
    public Settings into(Settings settings, boolean append) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems));
        }
        if (list.kind() == ListParameter.Kind.CATALOGUE) {
            return settings.with(
                    list,
                    new Value.Entries(CatalogueImport.merged(settings.values().entries(list), entries)));
        }
        List<Values> all = new ArrayList<>(append ? settings.values().entries(list) : List.of());
        all.addAll(entries);
        return settings.with(list, new Value.Entries(all));
    }

    private static final class Conversion {
        private final Matching matching;
        private final ListParameter list;
        private final SheetNumbers numbers;
        private final List<String> notes = new ArrayList<>();
        private final List<String> problems = new ArrayList<>();
        private final Map<Scalar, Integer> blanks = new LinkedHashMap<>();
        private final Set<String> names = new HashSet<>();

        Conversion(Matching matching) {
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
                if (problems.size() >= MOST_PROBLEMS) {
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
            List<Optional<Scalar>> fields = matching.fields();
            List<String> unused = new ArrayList<>();
            for (int column = 0; column < fields.size(); column++) {
                int at = column;
                int first = fields.indexOf(fields.get(column));
                if (fields.get(column).isPresent() && first < column) {
                    problems.add("columns " + Sheet.letter(first) + " and " + Sheet.letter(column) + " both fill "
                            + fields.get(column).orElseThrow().label() + "; keep one");
                } else if (fields.get(column).isEmpty()
                        && unused.size() < 20
                        && matching.rows().stream()
                                .anyMatch(line -> !line.get(at).text().isEmpty())) {
                    unused.add(Sheet.letter(column)
                            + (matching.heading(column).isEmpty()
                                    ? ""
                                    : " (" + Names.quote(matching.heading(column)) + ")"));
                }
            }
            if (!unused.isEmpty()) {
                notes.add("Left out: column " + String.join(", ", unused));
            }
            String missing = list.fields().stream()
                    .filter(field -> !fields.contains(Optional.of(field)))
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
            int last = line.entries().size() - 1;
            // An unquoted comma in a name or a number shifts every cell after it.
            if (matching.sheet().commaSeparated()
                    && matching.header() >= 0
                    && last
                            >= matching.sheet()
                                    .lines()
                                    .get(matching.header())
                                    .entries()
                                    .size()
                    && matching.fields().get(last).isEmpty()) {
                problems.add(
                        line.cell(last)
                                + ": the row has more cells than the header; put quotes round text or numbers that hold a comma");
            }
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
            if (!(field instanceof NumberParameter number)) {
                return Optional.of(field.parse(cell.text().replaceFirst("^'(?=[-=+@])", "")));
            }
            Value value = number.parse(numbers.plain(cell, column, number.unit(), number.whole()));
            return Optional.of(number.whole() ? value : new Value.Amount(unrounded(((Value.Amount) value).number())));
        }

        /** 0.333333333333 is a third that ran out of digits, and 3 times it must not round down to 0. */
        private static Rational unrounded(Rational number) {
            double value = number.toDouble();
            if (number.decimal().map(BigDecimal::precision).orElse(0) < 11) {
                return number;
            }
            return IntStream.rangeClosed(1, 1000)
                    .mapToObj(denominator -> Rational.of(Math.round(value * denominator), denominator))
                    .filter(fraction -> Math.abs(fraction.toDouble() - value) <= 1e-11 * Math.abs(value))
                    .findFirst()
                    .orElse(number);
        }
    }
}
