package levelwright.ruleset;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.parameter.Values;

/** The ruleset itself computes one of the designer's formulas, and gives it names that no input or table declares. */
public interface FormulaArguments extends Capability {
    /** A name that the ruleset varies, with an axis on which to try it, such as {@code 1..40}. */
    record Varied(String name, String range) {}

    /**
     * The names. In the designer's own tables, the two that are varied have a value only as axes.
     *
     * @param derived the others, each with the formula that stands in for it there
     */
    record Arguments(Varied down, Varied across, List<Map.Entry<String, String>> derived) {}

    /** Empty while the settings use no such formula. */
    Optional<Arguments> arguments(Values values);

    static Optional<Arguments> of(Ruleset ruleset, Values values) {
        return ruleset.capability(FormulaArguments.class).flatMap(own -> own.arguments(values));
    }
}
