package levelwright.files.sheets;

import static java.util.Objects.requireNonNull;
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
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** A sheet's rows as a list's entries. In a fixed list, each row names an entry, and holds only the fields that it has a value for. */
final class EntryImport {
    private static final int MAX_PROBLEMS = 10;
    private static final Set<String> SLIDER_FIELDS = Set.of("min", "max", "step");

    private final ColumnMapping mapping;
    private final ListParameter list;
    private final TableReader reader;
    private final List<String> problems = new ArrayList<>();
    private final Map<Scalar, Integer> blanks = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();

    EntryImport(ColumnMapping mapping) {
        this.mapping = mapping;
        list = mapping.list();
        reader = mapping.reader();
    }

    ListImport run() {
        checkColumns();
        List<Values> entries = new ArrayList<>();
        for (Sheet.SheetRow line : reader.rows()) {
            if (problems.size() >= MAX_PROBLEMS) {
                problems.add("The rows from " + line.number() + " on were not checked");
                break;
            }
            mapping.mismatch(line).ifPresent(problems::add);
            entries.add(
                    list instanceof CatalogueList fixed
                            ? change(line, fixed.catalogue())
                            : entry(line, entries.size() + 1));
        }
        if (reader.rows().isEmpty()) {
            problems.add("there are no rows under the header");
        }
        blanks.forEach((field, count) ->
                reader.note(field.label() + " is empty in " + Numbers.count(count, "row", "rows") + ", which "
                        + (field instanceof NumberParameter || field instanceof SwitchParameter
                                ? "counts as " + field.show(field.defaultValue())
                                : "get a default")));
        return new ListImport(list, entries, mapping.filled(), reader.notes(), problems);
    }

    private void checkColumns() {
        problems.addAll(mapping.clashes());
        if (list instanceof CatalogueList) {
            if (!mapping.filled().contains(ListParameter.NAME)) {
                throw new BadInputException("there must be a column that names each " + list.noun());
            }
            String taken = mapping.filled().stream()
                    .filter(field -> !field.equals(ListParameter.NAME))
                    .map(Scalar::label)
                    .collect(joining(", "));
            reader.note("Only these fields are set, where a row has a value: " + taken);
            return;
        }
        if (fitsSliders()) {
            reader.note("Each new slider gets a range and a step that suit its value");
        }
        String missing = list.fields().stream()
                .filter(field ->
                        !mapping.filled().contains(field) && !(fitsSliders() && SLIDER_FIELDS.contains(field.id())))
                .map(field -> field.label()
                        + (field.info().origin() == Origin.DISPLAY
                                ? ""
                                : " (" + field.show(field.defaultValue()) + ")"))
                .collect(joining(", "));
        if (!missing.isEmpty()) {
            reader.note("The table has no column for these, so every row gets the default: " + missing);
        }
    }

    private Values entry(Sheet.SheetRow line, int position) {
        Map<String, Value> values = new HashMap<>(list.blank(position).byId());
        int before = problems.size();
        for (int column = 0; column < mapping.fields().size(); column++) {
            Scalar field = mapping.fields().get(column).orElse(null);
            try {
                if (field != null && isGiven(field, line, column)) {
                    values.put(field.id(), reader.value(line, column, field));
                }
            } catch (BadInputException e) {
                problems.add(
                        e.at(line.cell(column) + " (" + requireNonNull(field).label() + ")")
                                .reason());
            }
        }
        if (fitsSliders()) {
            values.putAll(sliderAround(
                    new Values(values).exact(list.sliderList().orElseThrow().field())));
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

    private Values change(Sheet.SheetRow line, Catalogue catalogue) {
        Map<String, Value> values = new HashMap<>();
        int at = mapping.fields().indexOf(Optional.<Scalar>of(ListParameter.NAME));
        try {
            String name = line.get(at).text();
            Catalogue.EntryDefinition entry = Names.find(
                            name, catalogue.definitions(), Catalogue.EntryDefinition::title)
                    .orElseGet(() ->
                            Names.require(list.noun(), name, catalogue.definitions(), Catalogue.EntryDefinition::name));
            if (!names.add(entry.name())) {
                throw new BadInputException(Names.quote(name) + " has a row already");
            }
            for (at = 0; at < mapping.fields().size(); at++) {
                Optional<Scalar> shared = mapping.fields().get(at);
                if (shared.isPresent() && line.has(at)) {
                    Scalar field = Names.require("field", shared.get().id(), entry.withName(), Scalar::id);
                    values.put(field.id(), reader.value(line, at, field));
                }
            }
            values.put(ListParameter.NAME.id(), new Value.Text(entry.name()));
        } catch (BadInputException e) {
            problems.add(e.at(line.cell(at)).reason());
        }
        return new Values(values);
    }

    private boolean isGiven(Scalar field, Sheet.SheetRow line, int column) {
        if (line.has(column)) {
            return true;
        }
        // An empty cell may stand for 0, but for no other default. This also catches a subtitle.
        if (field instanceof NumberParameter number && number.initial().signum() != 0) {
            throw field.invalid("the cell is empty");
        }
        blanks.merge(field, 1, Integer::sum);
        return false;
    }

    /** Whether the entries are sliders, and the table says nothing of their ends or steps. */
    private boolean fitsSliders() {
        return list.sliderList().isPresent()
                && mapping.filled().stream().noneMatch(field -> SLIDER_FIELDS.contains(field.id()));
    }

    /** 0.05 gets 0 to 1 in steps of 0.01, and 250 gets 0 to 500 in steps of 1. */
    private static Map<String, Value> sliderAround(Rational value) {
        double size = Math.abs(value.toDouble());
        long end = size == 0 ? 100 : size < 1 ? 1 : (long) Math.min(1e12, Math.max(10, Math.ceil(2 * size)));
        int decimals = Math.min(
                6,
                Math.max(
                        end == 1 ? 2 : 0, value.decimal().map(BigDecimal::scale).orElse(2)));
        return Map.of(
                "min",
                Value.of(value.signum() < 0 ? -end : 0),
                "max",
                Value.of(end),
                "step",
                new Value.Amount(Rational.of(BigDecimal.ONE.movePointLeft(decimals))));
    }
}
