package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every name that one table needs, each in a slot of its own, and the order in which to compute them. */
final class Plan {
    private final List<Slot> slots = new ArrayList<>();
    private final List<Integer> outputs = new ArrayList<>();
    private final List<Integer> order;
    private final Set<Mistake> blockers = new LinkedHashSet<>();

    /** One name. Only the plan changes it, and only while it is being made. */
    static final class Slot {
        final String key;
        final String name;
        final Symbol symbol;

        /** The column that first needed it, where a mistake is shown. */
        final Reference column;

        /** The slots whose formulas read this one. */
        final List<Integer> users = new ArrayList<>();

        @Nullable
        Definition definition;

        /** The slot of each reference in the definition. */
        int[] reads = {};

        /** For an axis value or a field: 0 for the rows, 1 for across. */
        int axis = -1;

        private Slot(String key, String name, Symbol symbol, Reference column) {
            this.key = key;
            this.name = name;
            this.symbol = symbol;
            this.column = column;
        }
    }

    Plan(
            TableText table,
            Workbook workbook,
            Declarations declarations,
            List<Definition> definitions,
            Ordering ordering,
            Budget budget) {
        blockers.addAll(table.mistakes());
        for (AxisText axis : table.axes()) {
            if (axis.form() instanceof AxisText.OverData over) {
                declarations.blocker(workbook.data().get(over.data()).name()).ifPresent(blockers::add);
            }
        }
        Map<String, Integer> byKey = new HashMap<>();
        for (TableText.Output output : table.outputs()) {
            outputs.add(slot(byKey, output.key(), output.reference().name(), output.symbol(), output.reference()));
        }
        Set<String> lacking = new HashSet<>();
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            declarations.blocker(slot.key).ifPresent(blockers::add);
            if (slot.symbol instanceof Symbol.Formula formula) {
                Definition definition = definitions.get(formula.index());
                if (!budget.spend(1L + definition.references().size())) {
                    blockers.add(slot.column.mistake(table.outputPlace(), budget.refusal()));
                    break;
                }
                blockers.addAll(ordering.mistakes(formula.index()));
                follow(i, definition, byKey);
            } else if (slot.symbol instanceof Symbol.AxisValue value) {
                bind(slot, value.axis(), table, declarations, lacking);
            } else if (slot.symbol instanceof Symbol.Field field) {
                bind(slot, field.axis(), table, declarations, lacking);
            }
        }
        order = IntStream.range(0, slots.size())
                .boxed()
                .sorted(Comparator.comparingInt(i ->
                        slots.get(i).symbol instanceof Symbol.Formula formula ? ordering.rank(formula.index()) : 0))
                .toList();
    }

    private int slot(Map<String, Integer> byKey, String key, String name, Symbol symbol, Reference column) {
        return byKey.computeIfAbsent(key, absent -> {
            slots.add(new Slot(key, name, symbol, column));
            return slots.size() - 1;
        });
    }

    private void follow(int index, Definition definition, Map<String, Integer> byKey) {
        Slot slot = slots.get(index);
        slot.definition = definition;
        slot.reads = new int[definition.references().size()];
        for (int i = 0; i < slot.reads.length; i++) {
            Reference reference = definition.references().get(i);
            Symbol symbol = definition.symbols().get(i);
            if (!(symbol instanceof Symbol.Unknown)) {
                slot.reads[i] = slot(byKey, reference.key(), reference.name(), symbol, slot.column);
                slots.get(slot.reads[i]).users.add(index);
            }
        }
    }

    private void bind(Slot slot, String axisName, TableText table, Declarations declarations, Set<String> lacking) {
        if (table.axes().stream().anyMatch(axis -> axis.form() instanceof AxisText.Unreadable)) {
            return;
        }
        slot.axis = table.axes().stream().map(AxisText::key).toList().indexOf(axisName);
        Optional<String> objection = slot.axis < 0
                ? Optional.of("this table has no axis " + quote(axisName)
                        + "; add it as `rows` or `across`, or show another formula")
                : misfit(slot, table.axes().get(slot.axis), declarations);
        if (objection.isPresent() && lacking.add(axisName)) {
            String user = slot.users.isEmpty()
                    ? ""
                    : quote(slots.get(slot.users.get(0)).name) + " uses " + quote(slot.name) + ", but ";
            blockers.add(slot.column.mistake(table.outputPlace(), user + objection.get()));
        }
    }

    private static Optional<String> misfit(Slot slot, AxisText axis, Declarations declarations) {
        if (!(slot.symbol instanceof Symbol.Field field)) {
            return axis.form() instanceof AxisText.OverData
                    ? Optional.of(Resolver.needsColumn(axis.name()))
                    : Optional.empty();
        }
        return axis.form() instanceof AxisText.OverData over
                        && declarations.data(over.data()).column(field.column()) >= 0
                ? Optional.empty()
                : Optional.of("in this table " + quote(axis.name()) + " has no column " + quote(field.column())
                        + "; run the axis over a data table that has one");
    }

    List<Slot> slots() {
        return slots;
    }

    /** The slot of each column, or of the one cell. */
    List<Integer> outputs() {
        return outputs;
    }

    List<Integer> order() {
        return order;
    }

    Set<Mistake> blockers() {
        return blockers;
    }
}
