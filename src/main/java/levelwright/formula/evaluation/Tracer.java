package levelwright.formula.evaluation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.Numbers;
import levelwright.formula.Decimals;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Symbol;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.NameReference;

/**
 * Explains one value of a grid. The outcomes are the stored ones; the formula is run once more over them only to see
 * which names it read, so a branch not taken keeps its names.
 */
final class Tracer extends ExpressionEvaluator {
    private final TableValues tableValues;
    private final EvaluationPlan.Slot slot;
    private final int column;
    private final Map<Integer, Integer> rowsRead = new HashMap<>();
    private final Map<Integer, LookupUse> lookupUses = new HashMap<>();

    private record LookupUse(Builtin function, double x) {}

    private Tracer(TableValues tableValues, EvaluationPlan.Slot slot, int column) {
        this.tableValues = tableValues;
        this.slot = slot;
        this.column = column;
    }

    static Trace trace(TableValues tableValues, int index, int row, int column) {
        EvaluationPlan.Slot slot = tableValues.slot(index);
        String where = tableValues.storage().where(tableValues.storage().index(index, row, column));
        Outcome outcome = tableValues.outcome(index, row, column);
        boolean overridden = tableValues.storage().override(index, row, column) != null;
        BoundFormula definition = slot.definition;
        if (definition == null) {
            return new Trace(
                    source(slot.symbol), tableValues.name(index), where, "", "", outcome, overridden, List::of);
        }
        Tracer tracer = new Tracer(tableValues, slot, column);
        tracer.evaluate(definition.expression(), row);
        return new Trace(
                Trace.Source.FORMULA,
                tableValues.name(index),
                where,
                definition.text(),
                tracer.filledIn(definition),
                outcome,
                overridden,
                tracer::uses);
    }

    private static Trace.Source source(Symbol symbol) {
        if (symbol instanceof Symbol.Input) {
            return Trace.Source.INPUT;
        }
        return symbol instanceof Symbol.AxisValue ? Trace.Source.AXIS : Trace.Source.DATA;
    }

    private String filledIn(BoundFormula definition) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < slot.reads.length; i++) {
            Integer row = rowsRead.get(i);
            double value = row == null ? Double.NaN : tableValues.number(slot.reads[i], row, column);
            if (!Double.isNaN(value)) {
                NameReference reference = definition.references().get(i);
                text.append(definition.text(), copied, reference.from())
                        .append(value < 0 ? "(" + format(value) + ")" : format(value));
                copied = reference.to();
            }
        }
        return text.append(definition.text(), copied, definition.text().length())
                .toString();
    }

    /** With no commas, which would pass for those between a function's values. */
    private static String format(double value) {
        if (value != 0 && (Math.abs(value) >= 1e16 || Math.abs(value) < 1e-9)) {
            return new BigDecimal(value)
                    .round(new MathContext(12))
                    .stripTrailingZeros()
                    .toString();
        }
        String brief = Numbers.plain(value);
        // INT(63) must not be seen to give 62, so a number just short of a whole one keeps its digits.
        return brief.contains(".") || Decimals.isWhole(Decimals.withoutNoise(value))
                ? brief
                : BigDecimal.valueOf(value).toPlainString();
    }

    private List<Trace> uses() {
        List<Trace> uses = new ArrayList<>();
        Set<Integer> values = new HashSet<>();
        Set<String> calls = new HashSet<>();
        for (int i = 0; i < slot.reads.length; i++) {
            int used = slot.reads[i];
            Integer row = rowsRead.get(i);
            LookupUse use = lookupUses.get(i);
            if (row != null && values.add(tableValues.storage().index(used, row, column))) {
                uses.add(trace(tableValues, used, row, column));
            } else if (use != null) {
                Trace lookup = lookup(used, use);
                if (calls.add(lookup.formula())) {
                    uses.add(lookup);
                }
            }
        }
        return List.copyOf(uses);
    }

    private Trace lookup(int index, LookupUse use) {
        String name = tableValues.name(index);
        LookupPoints points = tableValues.points(index);
        double value = points.at(use.function(), use.x());
        return new Trace(
                Trace.Source.LOOKUP,
                name,
                "",
                use.function() + "(" + name + ", " + format(use.x()) + ")",
                points.pointsUsed(use.function(), use.x()),
                Double.isFinite(value)
                        ? new Outcome.Value(value + 0.0)
                        : new Outcome.Fault(ErrorCause.OVERFLOW.message(), name, ""),
                false,
                List::of);
    }

    @Override
    double read(int reference, int row) {
        rowsRead.put(reference, row);
        return tableValues.number(slot.reads[reference], row, column);
    }

    @Override
    double lookUp(int reference, Builtin function, double x) {
        lookupUses.put(reference, new LookupUse(function, x));
        return tableValues.points(slot.reads[reference]).at(function, x);
    }

    @Override
    void failed(ErrorCause cause) {
        // The grid already holds the fault.
    }
}
