package levelwright.ruleset;

/** A view whose table needs a {@link ProgressiveComputation}. */
public interface ProgressiveView<T> extends View {
    ProgressiveComputation<T> computation();
}
