package levelwright.ruleset;

/**
 * An intermediate result that several views need, such as the parsed formulas. An {@link Evaluator} computes it once.
 * Equal instances share one result, so implement it with a record or a constant.
 */
public interface SharedResult<T> {
    Class<T> type();

    T compute(Evaluator evaluator);
}
