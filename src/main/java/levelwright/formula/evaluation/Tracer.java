package levelwright.formula.evaluation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import levelwright.core.Decimals;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.CellBlock;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Token;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;

/**
 * Explains one value of a table. The outcomes are the stored ones; the formula is run once more over them only to see
 * what it read, so a branch not taken keeps its names.
 */
final class Tracer extends TableValues.CellFrame {
    private static final int MAX_CELLS_LISTED = 50;

    private final TableValues values;
    private final WorkBudget work = WorkBudget.ofPreset().forFormula();
    /** What the formula read, by its place among the references. */
    private final SortedMap<Integer, Use> read = new TreeMap<>();

    /**
     * @param identity the same for two uses of one thing
     * @param filledIn what stands for it in the formula, up to the character {@code to}; empty if it keeps its name
     */
    private record Use(Object identity, Supplier<Trace> trace, Supplier<Optional<String>> filledIn, int to) {}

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
        String where = values.storage.where(values.storage.index(number, row, column));
        Outcome outcome = values.outcome(number, row, column);
        boolean overridden = values.storage.override(number, row, column) != null;
        if (slot.symbol instanceof Symbol.ViewColumn view && !overridden) {
            return Trace.ofBaseCell(
                    slot.name, outcome, new Trace.ViewCell(false, view.view(), dataRow(), view.column()));
        }
        TableValues replacement =
                slot.replacement < 0 ? null : values.computation.addedBy(slot.replacement, values.overRuns);
        if (replacement != null) {
            return trace(replacement, replacement.output(0), dataRow(), 0).named(slot.name);
        }
        BoundFormula definition = slot.definition;
        if (definition == null) {
            return Trace.given(values.name(number), where, outcome, overridden);
        }
        String filledIn;
        try {
            definition.calculation().at(this, row);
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
                Optional.empty(),
                values.estimate(number, row, column),
                Optional.empty());
    }

    private String filledIn(BoundFormula definition) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, Use> use : read.entrySet()) {
            NameReference reference = definition.references().get(use.getKey());
            Optional<String> value = use.getValue().filledIn().get();
            if (value.isPresent() && reference.from() >= copied) {
                text.append(definition.text(), copied, reference.from()).append(value.get());
                copied = Math.max(reference.to(), use.getValue().to());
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
        Set<Object> listed = new HashSet<>();
        return read.values().stream()
                .filter(use -> listed.add(use.identity()))
                .map(use -> use.trace().get())
                .toList();
    }

    private Trace cell(CellBlock cells, int index) {
        synchronized (values.computation) {
            int top = cells.rowOf(index);
            int left = cells.columnOf(index);
            if (cells.table() instanceof ResultTable results) {
                return Trace.ofResult(results.result(top, left));
            }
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

    @Override
    protected double read(int reference, int at) {
        int used = slot.reads[reference];
        double value = super.read(reference, at);
        TableValues source = source();
        int identity = values.storage.index(used, at, column);
        read.put(reference, new Use(identity, () -> trace(source, used, at, column), () -> written(value), 0));
        return value;
    }

    @Override
    protected double lookUp(int reference, Builtin function, double x) {
        int used = slot.reads[reference];
        double value = super.lookUp(reference, function, x);
        String points = values.points(used).pointsUsed(function, x);
        Trace trace = Trace.noted(
                Trace.Source.LOOKUP, values.name(used), points, values.computation.outcome(value, -1), List::of);
        read.put(reference, new Use(List.of(used, function, x), () -> trace, Optional::empty, 0));
        return value;
    }

    @Override
    protected void reading(Expression.Cells written, CellBlock cells) {
        Supplier<Optional<String>> filledIn = () -> written.isRange()
                ? Optional.of(cells.written())
                : cells.table() instanceof ResultTable
                        ? Optional.empty()
                        : written(cells.table().value(cells.top(), cells.left(), work));
        read.put(
                written.reference(),
                new Use(
                        cells.table() instanceof ResultTable ? cells.written() : cells,
                        () -> written.isRange() ? range(cells) : cell(cells, 0),
                        filledIn,
                        written.to()));
    }

    @Override
    protected WorkBudget work() {
        return work;
    }
}
