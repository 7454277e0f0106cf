package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.workbook.structure.SliderRange;

/** Keeps an input's value legal when its kind or its options change, and fits a new slider to its first value. */
final class InputChanges {
    /** What a slider gets when it is made from an unknown name, before anything says how large its values will be. */
    static final SliderRange GUESS = new SliderRange(Range.of(0, 10), Rational.of(1, 20));

    private InputChanges() {}

    /** Ends that the designer has set stay. Those of a new entry of the list count as unset until its value changes. */
    static Values afterSetting(Address.Field field, Values before, Values after) {
        Values was = before.entries(field.list()).get(field.index());
        Values now = after.entries(field.list()).get(field.index());
        SliderRange slider = InputParameters.range(was);
        boolean isNew = Stream.of(InputParameters.VALUE, InputParameters.MIN, InputParameters.MAX, InputParameters.STEP)
                .allMatch(own -> was.get(own).equals(own.defaultValue()));
        if (!(isNew || slider.equals(GUESS)) || !InputParameters.control(was).isAmount()) {
            return after;
        }
        return slider.refittedTo(now.exact(InputParameters.VALUE))
                .map(fitted -> after.changed(
                        field.list(), input -> input.equals(now) ? InputParameters.withRange(now, fitted) : input))
                .orElse(after);
    }

    /** A choice stays on the same option if that is still there, or was only renamed. Otherwise it goes to the first. */
    static Values afterRedefining(Address.Field field, Values before, Values after) {
        Values was = before.entries(field.list()).get(field.index());
        Values entry = after.entries(field.list()).get(field.index());
        if (InputParameters.isChoice(entry)
                && !InputParameters.isChoice(was)
                && InputParameters.options(entry).isEmpty()) {
            entry = entry.with(InputParameters.OPTIONS, "Easy, Normal, Hard");
        }
        NumberParameter control = InputParameters.control(entry);
        Rational value = entry.exact(InputParameters.VALUE);
        int moved = InputParameters.isChoice(was) && InputParameters.isChoice(entry)
                ? InputParameters.options(entry)
                        .indexOf(InputParameters.control(was).text(was.get(InputParameters.VALUE)))
                : -1;
        if (moved >= 0) {
            value = Rational.of(moved + 1L);
        } else if (!control.isAmount() && !(value.isWhole() && control.range().contains(value))) {
            value = control.initial();
        }
        List<Values> entries = new ArrayList<>(after.entries(field.list()));
        entries.set(field.index(), entry.with(InputParameters.VALUE, new Value.Amount(value)));
        return after.with(field.list(), entries);
    }
}
