package levelwright.ui.settings.list;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import levelwright.core.Rational;
import levelwright.parameter.ChangeList;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.ValueBinding;
import org.jspecify.annotations.Nullable;

/** Moves all the typed numbers of a range. It works from the numbers that it found, so that rounding errors do not pile up. */
final class RangeBinding implements ValueBinding {
    private final Document document;
    private final ChangeList.Keys keys;
    private final ChangeList.RangeSlider slider;

    /** Where the slider stood for each set of numbers that it has written, so that it follows Undo. */
    private final Map<Map<String, Rational>, Rational> positions = new HashMap<>();

    private Map<String, Rational> start = Map.of();
    private Rational position = Rational.ZERO;
    private @Nullable Values seen;

    RangeBinding(Document document, ChangeList.Keys keys, ChangeList.RangeSlider slider) {
        this.document = document;
        this.keys = keys;
        this.slider = slider;
    }

    @Override
    public Scalar parameter() {
        return slider.parameter();
    }

    @Override
    public Value value() {
        follow();
        return new Value.Amount(position);
    }

    /** Starts afresh from numbers that were changed in another way, so that a drag keeps that change. */
    @SuppressWarnings("ReferenceEquality") // Comparing the values themselves takes as long as reading the numbers.
    private void follow() {
        if (document.values() == seen) {
            return;
        }
        seen = document.values();
        Map<String, Rational> now = keys.numbers(slider.key(), document.values());
        if (now.equals(slider.moved(start, position)) && !positions.isEmpty()) {
            return;
        }
        if (!positions.containsKey(now)) {
            start = now;
            positions.clear();
            positions.put(now, slider.positionOf(now));
        }
        position = requireNonNull(positions.get(now));
    }

    @Override
    public void set(Value value) {
        parameter().check(value);
        follow();
        Rational wanted = ((Value.Amount) value).number();
        Map<String, Rational> moved = slider.moved(start, wanted);
        Settings changed = document.settings().with(keys.withNumbers(document.values(), moved));
        positions.putIfAbsent(moved, wanted);
        position = wanted;
        document.edit(label(), changed);
    }

    @Override
    public void beginDrag() {
        document.beginDrag();
    }

    @Override
    public void endDrag() {
        document.endDrag();
    }
}
