package levelwright.rulesets.custom.views;

import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.View;

/** Marks a view as one that waits for a long computation, because it or the preset's formulas read one. */
public record ProgressiveFormulaView<T>(View view, ProgressiveComputation<T> computation)
        implements ProgressiveView<T>, ForwardingView {}
