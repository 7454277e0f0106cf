package levelwright.formula.evaluation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Decimals;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.CellBlock;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Token;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;

/**
 * Explains one value of a table. The outcomes are the stored ones; the formula is run once more over them only to see
 * what it read, so a branch not taken keeps its names.
 */
final class Tracer extends TableValues.CellFrame {
    private static final int MAX_CELLS_LISTED = 50;

    private final TableValues values;
    private final WorkBudget work = WorkBudget.ofPreset().forFormula();
    private final Map<Integer, Integer> rowsRead = new HashMap<>();
    private final Map<Integer, LookupUse> lookupUses = new HashMap<>();
    private final Map<Integer, CellsUse> cellsUses = new HashMap<>();

    private record LookupUse(Builtin function, double x) {}

    private record CellsUse(Expression.Cells written, CellBlock cells) {}

    private Tracer(TableValues values, int slot, int row, int column) {
        values.super(slot, row, column);
        this.values = values;
    }

    static Trace trace(TableValues values, int slot, int row, int column) {
        synchronized (values.computation) {
            return new Tracer(values, slot, row, column).trace();
        }
    }

    private Trace trace() {
        String where = values.storage().where(values.storage().index(number, row, column));
        Outcome outcome = values.outcome(number, row, column);
        boolean overridden = values.storage().override(number, row, column) != null;
        if (slot.symbol instanceof Symbol.ViewColumn view && !overridden) {
            return Trace.ofBaseCell(
                    slot.name, outcome, new Trace.ViewCell(false, view.view(), dataRow(), view.column()));
        }
        TableValues replacement = slot.replacement < 0 ? null : values.computation.addedBy(slot.replacement);
        if (replacement != null) {
            return trace(replacement, replacement.output(0), dataRow(), 0).named(slot.name);
        }
        BoundFormula definition = slot.definition;
        if (definition == null) {
            return Trace.given(values.name(number), where, outcome, overridden);
        }
        String filledIn;
        try {
            values.computation.program.calculation((Symbol.Formula) slot.symbol).at(this, row);
            filledIn = filledIn(definition);
        } catch (WorkBudget.Exceeded e) {
            filledIn = definition.text();
        }
        return new Trace(
                Trace.Source.FORMULA,
                values.name(number),
                where,
                definition.text(),
                filledIn,
                outcome,
                overridden,
                this::uses,
                Optional.empty());
    }

    private String filledIn(BoundFormula definition) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < slot.reads.length; i++) {
            NameReference reference = definition.references().get(i);
            Integer at = rowsRead.get(i);
            CellsUse use = cellsUses.get(i);
            Optional<String> value = Optional.empty();
            if (use != null) {
                CellBlock cells = use.cells();
                value = use.written().isRange()
                        ? Optional.of(cells.written())
                        : written(cells.table().value(cells.top(), cells.left(), work));
            } else if (at != null) {
                value = written(values.value(slot.reads[i], at, column));
            }
            if (value.isPresent() && reference.from() >= copied) {
                text.append(definition.text(), copied, reference.from()).append(value.get());
                copied = use == null ? reference.to() : use.written().to();
            }
        }
        return text.append(definition.text(), copied, definition.text().length())
                .toString();
    }

    /** Rolls, blanks and faults keep their names. */
    private Optional<String> written(double value) {
        if (Packed.isNumber(value)) {
            return Optional.of(value < 0 ? "(" + format(value) + ")" : format(value));
        }
        return Packed.isText(value) ? Optional.of(Token.quoted(pool().textOf(value))) : Optional.empty();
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
        Set<Object> listed = new HashSet<>();
        for (int i = 0; i < slot.reads.length; i++) {
            int used = slot.reads[i];
            Integer at = rowsRead.get(i);
            LookupUse lookup = lookupUses.get(i);
            CellsUse cells = cellsUses.get(i);
            if (at != null && listed.add(values.storage().index(used, at, column))) {
                uses.add(trace(values, used, at, column));
            } else if (lookup != null && listed.add(List.of(used, lookup))) {
                uses.add(lookup(used, lookup));
            } else if (cells != null && listed.add(cells.cells())) {
                uses.add(cells.written().isRange() ? range(cells.cells()) : cell(cells.cells(), 0));
            }
        }
        return List.copyOf(uses);
    }

    private Trace cell(CellBlock cells, int index) {
        synchronized (values.computation) {
            int top = cells.rowOf(index);
            int left = cells.columnOf(index);
            return cells.table() instanceof SheetTable sheet
                    ? sheet.trace(top, left)
                    : ((SourceTable) cells.table()).trace(top, left);
        }
    }

    private Trace range(CellBlock cells) {
        int listed = Math.min(MAX_CELLS_LISTED, cells.size());
        String note = listed < cells.size() ? "the first " + listed + " are listed inside" : "";
        Outcome count = new Outcome.Text(Numbers.count(cells.size(), "cell", "cells"));
        return Trace.noted(
                Trace.Source.RANGE,
                cells.written(),
                note,
                count,
                () -> new Lists.OnDemand<>(listed, i -> cell(cells, i)));
    }

    private Trace lookup(int index, LookupUse use) {
        String name = values.name(index);
        LookupPoints points = values.points(index);
        double value = points.at(use.function(), use.x());
        Outcome outcome = Double.isFinite(value)
                ? new Outcome.Value(value + 0.0)
                : new Outcome.Fault(ErrorCause.OVERFLOW, ErrorCause.OVERFLOW.message(), name, "");
        return Trace.noted(Trace.Source.LOOKUP, name, points.pointsUsed(use.function(), use.x()), outcome, List::of);
    }

    @Override
    protected double read(int reference, int at) {
        rowsRead.put(reference, at);
        return super.read(reference, at);
    }

    @Override
    protected double lookUp(int reference, Builtin function, double x) {
        lookupUses.put(reference, new LookupUse(function, x));
        return super.lookUp(reference, function, x);
    }

    @Override
    protected void reading(Expression.Cells written, CellBlock cells) {
        cellsUses.put(written.reference(), new CellsUse(written, cells));
    }

    @Override
    protected WorkBudget work() {
        return work;
    }
}
