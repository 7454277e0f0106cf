package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.BiFunction;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.table.Step;

/**
 * Something to try beside the tables, such as one roll of the dice. It changes no setting.
 *
 * @param seed the input that "again" moves on by one
 * @param run from the settings and the inputs to the lines of the result
 */
public record Trial(String title, List<Scalar> inputs, NumberParameter seed, BiFunction<Values, Values, List<Step>> run)
        implements Capability {}
