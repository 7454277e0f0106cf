package levelwright.ruleset;

import levelwright.parameter.Values;
import levelwright.table.Table;

/** A view that is drawn from a {@link ProgressiveComputation}. */
public interface ProgressiveView<T> extends View {
    ProgressiveComputation<T> computation();

    Table tableOf(T result);

    @Override
    default Table table(Values values) {
        return tableOf(ComputationRunner.FINISHED.result(computation(), values));
    }

    @Override
    default Table table(Evaluator evaluator) {
        return tableOf(evaluator.study(computation()));
    }
}
