package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.chart.Chart;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Group;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;

/** A view that is another in all that it does not override. */
interface ForwardingView extends View {
    View view();

    @Override
    default Heading heading() {
        return view().heading();
    }

    @Override
    default Table table(Evaluator evaluator) {
        return view().table(evaluator);
    }

    @Override
    default List<Chart> charts(Evaluator evaluator, Position selected) {
        return view().charts(evaluator, selected);
    }

    @Override
    default Position initialSelection(Table table) {
        return view().initialSelection(table);
    }

    @Override
    default Optional<Group> entries() {
        return view().entries();
    }

    @Override
    default OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return view().entryAt(cell, evaluator);
    }

    @Override
    default Optional<EntryParameter> subject() {
        return view().subject();
    }

    @Override
    default boolean opensFirst() {
        return view().opensFirst();
    }

    @Override
    default boolean isSheet() {
        return view().isSheet();
    }

    @Override
    default long cost(Evaluator evaluator) {
        return view().cost(evaluator);
    }

    @Override
    default Table counterpart(Evaluator other, Evaluator own) {
        if (view() instanceof ManyRunsView runs) {
            return runs.counterpart(other, own);
        }
        return isSheet() ? view().counterpart(other.base(), own.base()) : other.table(this);
    }
}
