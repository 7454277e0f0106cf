package levelwright.formula.value;

/**
 * What is known of a figure that rests on sampled runs.
 *
 * @param margin the true figure lies within this of it, in 95 cases of 100. It is infinite where that is not known
 */
public record Estimate(double margin, int runs) {}
