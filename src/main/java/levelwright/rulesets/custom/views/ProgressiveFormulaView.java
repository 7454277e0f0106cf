package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.chart.Chart;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Group;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** Marks a view as one that waits for a long computation, because it or the preset's formulas read one. */
public record ProgressiveFormulaView<T>(View view, ProgressiveComputation<T> computation)
        implements ProgressiveView<T> {
    @Override
    public Heading heading() {
        return view.heading();
    }

    @Override
    public Table table(Evaluator evaluator) {
        return view.table(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return view.charts(evaluator, selected);
    }

    @Override
    public Position initialSelection(Table table) {
        return view.initialSelection(table);
    }

    @Override
    public Optional<Group> entries() {
        return view.entries();
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return view.entryAt(cell, evaluator);
    }

    @Override
    public Optional<EntryParameter> subject() {
        return view.subject();
    }
}
