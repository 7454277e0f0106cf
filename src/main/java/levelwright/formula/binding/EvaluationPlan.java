package levelwright.formula.binding;

import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.syntax.NameReference;
import org.jspecify.annotations.Nullable;

/** Every name that one table needs, each in a slot of its own, and the order in which to compute them. */
public final class EvaluationPlan {
    private final BoundTable table;
    private final Declarations declarations;
    private final List<Slot> slots = new ArrayList<>();
    private final Map<String, Integer> slotsByKey = new HashMap<>();
    private final Set<String> reportedAxes = new HashSet<>();
    private final List<Integer> outputs = new ArrayList<>();
    private final List<Integer> order;
    private final Set<FormulaProblem> blockers = new LinkedHashSet<>();

    private boolean lacksNames;

    /** One name. Only the plan changes it, and only while it is being made. */
    public static final class Slot {
        public final String key;
        public final String name;
        public final Symbol symbol;

        /** The column that first needed it, where a mistake is shown. */
        final NameReference column;

        /** The slots whose formulas read this one. */
        public final List<Integer> users = new ArrayList<>();

        public @Nullable BoundFormula definition;

        /** The slot of each reference in the definition; -1 for a table. */
        public int[] reads = {};

        /** For an axis value, a field or a view's column: 0 for the rows, 1 for across. */
        public int axis = -1;

        /** The data table's column that it reads, if it does. */
        public @Nullable DataColumn dataColumn;

        /** For a data table's column: the formula whose results are read in its place, or -1. */
        public int replacement = -1;

        /** For a formula: the replaced columns that it sees, each with its formula. */
        public Map<DataColumn, Integer> replacements = Map.of();

        private Slot(String key, String name, Symbol symbol, NameReference column, Declarations declarations) {
            boolean isResult = declarations.find(key.split("\\.", 2)[0]) instanceof Symbol.Simulation;
            // A data table's column is one value, whether it is written `hp` or `monster.hp`.
            this.key = symbol instanceof Symbol.Field field
                    ? field.axis() + "." + field.column()
                    : symbol instanceof Symbol.Formula && !isResult ? key.substring(key.indexOf('.') + 1) : key;
            this.name = name;
            this.symbol = symbol;
            this.column = column;
        }
    }

    EvaluationPlan(
            BoundTable table,
            Declarations declarations,
            DependencyOrder formulas,
            ReplacedColumns replaced,
            CostBudget budget) {
        this.table = table;
        this.declarations = declarations;
        blockers.addAll(table.problems());
        for (BoundAxis axis : table.axes()) {
            if (axis.form() instanceof BoundAxis.OverData over) {
                declarations
                        .blocker(declarations.tables().nameOf(new Symbol.Data(over.data()).table()))
                        .ifPresent(blockers::add);
            }
        }
        for (BoundTable.Output output : table.outputs()) {
            Slot shown = new Slot(
                    output.key(),
                    output.reference().name(),
                    inThisTable(output.symbol()),
                    output.reference(),
                    declarations);
            outputs.add(add(shown, replaced.all()));
        }
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            declarations.blocker(slot.key).ifPresent(blockers::add);
            if (slot.symbol instanceof Symbol.Formula formula) {
                BoundFormula definition = formulas.definition(formula.index());
                if (!budget.spend(1L + definition.references().size())) {
                    block(slot, budget.refusal());
                    break;
                }
                blockers.addAll(formulas.problems(formula.index()));
                slot.replacements = replaced.seenBy(formula.index());
                addDependencies(i, definition);
            } else if (table.axes().stream().noneMatch(axis -> axis.form() instanceof BoundAxis.Unreadable)) {
                bindToAxis(slot);
            }
        }
        order = IntStream.range(0, slots.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> formulas.rank(slots.get(i).symbol)))
                .toList();
    }

    /** The place of this slot, or of an earlier one for the same value. */
    private int add(Slot slot, Map<DataColumn, Integer> replacements) {
        slot.dataColumn = DataColumn.readBy(slot.symbol, table, declarations).orElse(null);
        slot.replacement = slot.dataColumn == null ? -1 : replacements.getOrDefault(slot.dataColumn, -1);
        // One table may need both a column's own numbers and those that replace them.
        return slotsByKey.computeIfAbsent(slot.replacement < 0 ? slot.key : slot.key + " replaced", absent -> {
            slots.add(slot);
            return slots.size() - 1;
        });
    }

    private void addDependencies(int index, BoundFormula definition) {
        Slot slot = slots.get(index);
        slot.definition = definition;
        slot.reads = new int[definition.references().size()];
        for (int i = 0; i < slot.reads.length; i++) {
            NameReference reference = definition.references().get(i);
            Symbol symbol = inThisTable(definition.symbols().get(i));
            if (symbol instanceof Symbol.Table || symbol instanceof Symbol.Sheet) {
                slot.reads[i] = -1;
            } else if (!(symbol instanceof Symbol.Unknown)) {
                slot.reads[i] = add(
                        new Slot(reference.key(), reference.name(), symbol, slot.column, declarations),
                        slot.replacements);
                slots.get(slot.reads[i]).users.add(index);
            }
        }
    }

    private Symbol inThisTable(Symbol symbol) {
        if (!(symbol instanceof Symbol.FirstOf first)) {
            return symbol;
        }
        return first.candidates().stream()
                .filter(candidate -> candidate instanceof Symbol.Setting || table.axisOf(candidate) >= 0)
                .findFirst()
                .orElse(first.candidates().get(0));
    }

    private void bindToAxis(Slot slot) {
        slot.axis = table.axisOf(slot.symbol);
        lacksNames |= slot.axis < 0 && !(slot.symbol instanceof Symbol.Fixed || slot.symbol instanceof Symbol.Unknown);
        if (slot.symbol instanceof Symbol.Carried) {
            String user = slot.users.isEmpty()
                    ? ""
                    : quote(slots.get(slot.users.get(0)).name) + " uses " + quote(slot.name) + ", but ";
            block(
                    slot,
                    user + quote(slot.name)
                            + " has a value only while its simulation is played; use it there, or write the simulation's name and a dot in front for its value at the end");
        } else if (slot.axis < 0 && slot.symbol instanceof Symbol.ViewColumn column) {
            String view = declarations.tables().nameOf(new Symbol.Table(Symbol.Table.Kind.VIEW, column.view()));
            String cell = view + "[row," + slot.name.replaceFirst(".*\\.", "") + "]";
            block(
                    slot,
                    quote(slot.name) + " is a column of " + quote(view)
                            + ", whose rows this table does not have; read it as " + quote(cell));
        } else if (slot.axis < 0 && slot.symbol instanceof Symbol.OnAxis name) {
            String whole = name instanceof Symbol.Field field
                    ? ". The whole column is " + quote(field.axis() + "[*," + field.column() + "]")
                    : "";
            blockOnce(
                    slot,
                    name,
                    "this table has no axis " + quote(name.axis())
                            + "; add it as `rows` or `across`, or show another formula" + whole);
        } else if (slot.symbol instanceof Symbol.Field field) {
            BoundAxis axis = table.axes().get(slot.axis);
            if (!(axis.form() instanceof BoundAxis.OverData over
                    && declarations.data(over.data()).hasField(field.column()))) {
                blockOnce(
                        slot,
                        field,
                        "in this table " + quote(axis.name()) + " has no column " + quote(field.column())
                                + "; run the axis over a data table that has one");
            }
        }
    }

    /** One mistake is told for each axis. */
    private void blockOnce(Slot slot, Symbol.OnAxis name, String message) {
        if (reportedAxes.add(name.axis())) {
            String user = slot.users.isEmpty() ? "" : quote(slots.get(slot.users.get(0)).name);
            block(slot, user.isEmpty() ? message : user + " uses " + quote(slot.name) + ", but " + message);
        }
    }

    private void block(Slot slot, String message) {
        blockers.add(slot.column.problem(table.outputLocation(), message));
    }

    /** Whether it needs an axis that the table lacks, or the values of a simulation around it. */
    public boolean lacksNames() {
        return lacksNames;
    }

    public List<Slot> slots() {
        return slots;
    }

    /** The slot of each column, or of the one cell. */
    public List<Integer> outputs() {
        return outputs;
    }

    public List<Integer> order() {
        return order;
    }

    public Set<FormulaProblem> blockers() {
        return blockers;
    }
}
