package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.Function;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;

/**
 * Works out a setting from what a designer knows more readily: a level from XP.
 *
 * @param targets the parameters that it can fill in
 */
public record Calculator(
        String title, List<NumberParameter> targets, List<Scalar> inputs, Function<Values, Answer> calculate)
        implements Capability {
    public record Answer(int value, String reason) {}

    public Calculator {
        targets = List.copyOf(targets);
        inputs = List.copyOf(inputs);
    }
}
