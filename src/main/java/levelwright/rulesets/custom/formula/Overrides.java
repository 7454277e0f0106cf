package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns each cell set by hand into a name and the axis values at which it is replaced, in whatever table. */
final class Overrides {
    private final Map<String, List<Pin>> pins = new HashMap<>();
    private final Map<String, Mistake> undecided = new HashMap<>();
    private final List<Mistake> mistakes = new ArrayList<>();

    /** The keys are by the identity of their axis. */
    record Pin(int index, Map<String, String> keys, double value) {}

    Overrides(List<Workbook.Fixed> overrides, List<TableText> tables, List<Optional<Shape>> shapes) {
        if (overrides.isEmpty()) {
            return;
        }
        Map<String, Integer> byName = new HashMap<>();
        List<Set<String>> outputs = new ArrayList<>();
        for (TableText table : tables) {
            byName.putIfAbsent(fold(table.name()), outputs.size());
            outputs.add(table.outputs().stream().map(TableText.Output::key).collect(Collectors.toSet()));
        }
        Map<String, Pin> placed = new HashMap<>();
        for (int i = 0; i < overrides.size(); i++) {
            Workbook.Fixed fixed = overrides.get(i);
            Integer home = byName.get(fold(fixed.table()));
            if (home == null) {
                unused(i, "table", fixed.table(), "there is no table " + quote(fixed.table()));
                continue;
            }
            TableText table = tables.get(home);
            String target = table.hasAcross() ? table.outputs().get(0).key() : fold(fixed.column());
            Optional<Shape> shape = shapes.get(home);
            if (shape.isEmpty()) {
                Mistake mistake = Mistake.throughout(
                        place(i, "table"),
                        fixed.table(),
                        "the override of " + quote(fixed.column()) + " has no cell while the table "
                                + quote(table.name()) + " is broken; mend that table");
                mistakes.add(mistake);
                undecided.putIfAbsent(target, mistake);
            } else if (outputs.get(home).contains(target)) {
                pin(i, fixed, shape.get(), target, placed);
            } else {
                noColumn(i, fixed);
            }
        }
    }

    private void pin(int index, Workbook.Fixed fixed, Shape shape, String target, Map<String, Pin> placed) {
        int row = shape.rows().indexOf(fixed.row());
        if (row < 0) {
            unused(index, "row", fixed.row(), quote(fixed.table()) + " has no row " + quote(fixed.row()));
            return;
        }
        Map<String, String> keys = new HashMap<>();
        keys.put(shape.rows().identity(), shape.rows().key(row));
        if (shape.table().hasAcross()) {
            Axis across = shape.axes().get(1);
            String prefix = fold(across.name()) + " ";
            String id = fold(fixed.column());
            int column = id.startsWith(prefix) ? across.indexOf(id.substring(prefix.length())) : -1;
            if (column < 0) {
                noColumn(index, fixed);
                return;
            }
            keys.put(across.identity(), across.key(column));
        }
        Pin pin = new Pin(index, Map.copyOf(keys), fixed.value());
        Pin rival = placed.putIfAbsent(
                target
                        + keys.entrySet().stream()
                                .sorted(Map.Entry.comparingByKey())
                                .toList(),
                pin);
        if (rival != null && rival.value() != pin.value()) {
            mistakes.add(new Mistake(
                    place(index, "value"),
                    0,
                    0,
                    "override " + (rival.index() + 1) + " gives the same cell another value; remove one of the two"));
        }
        pins.computeIfAbsent(target, key -> new ArrayList<>()).add(pin);
    }

    private void noColumn(int index, Workbook.Fixed fixed) {
        unused(index, "column", fixed.column(), quote(fixed.table()) + " has no column " + quote(fixed.column()));
    }

    private void unused(int index, String field, String text, String cause) {
        mistakes.add(Mistake.throughout(
                place(index, field), text, cause + ", so this override is not used; correct it or remove it"));
    }

    private static Place place(int index, String field) {
        return new Place(Place.Kind.OVERRIDE, index, field);
    }

    List<Pin> of(String key) {
        return pins.getOrDefault(key, List.of());
    }

    /** An override of this name whose own table is broken. Computing without it could give a wrong number. */
    Optional<Mistake> undecided(String key) {
        return Optional.ofNullable(undecided.get(key));
    }

    List<Mistake> mistakes() {
        return mistakes;
    }
}
