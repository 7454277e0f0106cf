package levelwright.parameter;

import java.util.List;
import levelwright.core.NumberReader;
import levelwright.core.Range;
import levelwright.core.Rational;

/**
 * What every kind of parameter declares. The id is in users' files and scripts, and never changes.
 *
 * @param optional it is left out of a file while it has its default, which therefore never changes. No search varies it
 */
public record ParameterInfo(String id, String label, Group group, Origin origin, String help, boolean optional) {
    public ParameterInfo(String id, String label, Group group, Origin origin, String help) {
        this(id, label, group, origin, help, false);
    }

    public ParameterInfo in(Group other) {
        return new ParameterInfo(id, label, other, origin, help, optional);
    }

    public ParameterInfo asOptional() {
        return new ParameterInfo(id, label, group, origin, help, true);
    }

    public boolean isInternal() {
        return group.equals(Group.INTERNAL);
    }

    /** A switch with these words. This and the methods below finish a declaration that a {@link Group} began. */
    public SwitchParameter toggle(boolean initial) {
        return new SwitchParameter(this, initial);
    }

    /** The first option is the default. */
    public ChoiceParameter choice(ChoiceParameter.Option... options) {
        return new ChoiceParameter(this, List.of(options));
    }

    public NumberParameter whole(String unit, long initial, Range slider, Range legal) {
        return new NumberParameter(this, unit, true, Rational.of(initial), slider, legal, Rational.ONE);
    }

    /** One whose slider covers all that is legal. */
    public NumberParameter whole(String unit, long initial, long min, long max) {
        return whole(unit, initial, min, max, max);
    }

    /** One that may be typed past its slider's upper end. */
    public NumberParameter whole(String unit, long initial, long min, long sliderEnd, long max) {
        return whole(unit, initial, Range.of(min, sliderEnd), Range.of(min, max));
    }

    /** A whole number from 0. */
    public NumberParameter count(String unit, long initial, long sliderEnd, long max) {
        return whole(unit, initial, 0, sliderEnd, max);
    }

    /** A character level from 1. */
    public NumberParameter level(int initial, int highest) {
        return whole("level", initial, 1, highest);
    }

    /** A whole percentage from 0 to 100. */
    public NumberParameter percent(long initial) {
        return whole("%", initial, 0, 100);
    }

    public NumberParameter exact(String unit, String initial, Range slider, Range legal, String step) {
        return new NumberParameter(
                this, unit, false, NumberReader.read(initial), slider, legal, NumberReader.read(step));
    }

    /** One whose slider covers all that is legal. */
    public NumberParameter exact(String unit, String initial, long min, long max, String step) {
        return exact(unit, initial, min, max, max, step);
    }

    /** One that may be typed past its slider's upper end. */
    public NumberParameter exact(String unit, String initial, long min, long sliderEnd, long max, String step) {
        return exact(unit, initial, Range.of(min, sliderEnd), Range.of(min, max), step);
    }

    /** An exact number of at least a tenth, for a time or a multiplier that must not reach 0. */
    public NumberParameter positive(String unit, String initial, long sliderEnd, long max) {
        Rational tenth = Rational.of(1, 10);
        return exact(
                unit, initial, new Range(tenth, Rational.of(sliderEnd)), new Range(tenth, Rational.of(max)), "0.05");
    }
}
