package levelwright.rulesets.rpgmaker.parameters;

import java.util.Optional;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/**
 * A slider that changes a whole column of the project.
 *
 * @param neutral the slider's value that changes nothing: 100 for a percentage, and 1 for a multiplier
 * @param divides more of it means a smaller number, as a higher encounter rate means fewer steps
 */
public record Scale(Address slider, long neutral, boolean divides) {
    static Optional<Scale> of(NumberParameter percentage) {
        return Optional.of(
                new Scale(new Address.TopLevel(percentage), 100, percentage.equals(GameParameters.ENCOUNTERS)));
    }

    public Rational factor(Values values) {
        Rational share = ((Value.Amount) slider.read(values)).number().dividedBy(Rational.of(neutral));
        return divides ? Rational.ONE.dividedBy(share) : share;
    }

    /** Such as "at 150%" or "× 1.2". */
    public String caption(Values values) {
        String value = slider.parameter().text(slider.read(values));
        return neutral == 1 ? "× " + value : "at " + value + "%";
    }
}
