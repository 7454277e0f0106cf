package levelwright.ruleset;

import levelwright.table.Table;

/** A view that is drawn from a {@link ProgressiveComputation}. */
public interface ProgressiveView<T> extends View {
    ProgressiveComputation<T> computation();

    Table tableOf(T result);

    @Override
    default Table table(Evaluator evaluator) {
        return tableOf(evaluator.computation(computation()));
    }
}
