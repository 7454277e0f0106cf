package levelwright.ui.settings.field;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.Calculator;

/** The value behind one control. */
public interface ValueBinding {
    Scalar parameter();

    default String label() {
        return parameter().label();
    }

    Value value();

    /** Refuses, with a {@link BadInputException}, a value that the other settings do not allow. */
    void set(Value value);

    /** A sentence on what the value comes to, or empty text. */
    default String meaning() {
        return "";
    }

    default Optional<Calculator> calculator() {
        return Optional.empty();
    }

    /** What a reset goes back to. */
    default Value saved() {
        return parameter().defaultValue();
    }

    /** What there is to choose from, for a parameter that is a choice. */
    default List<ChoiceParameter.Option> options() {
        if (parameter() instanceof NumberParameter number) {
            return number.names().stream()
                    .map(name -> new ChoiceParameter.Option(name, name))
                    .toList();
        }
        return parameter() instanceof ChoiceParameter choice ? choice.options() : List.of();
    }

    /** Whether dragging a curve must leave it alone; empty for a setting that cannot be locked. */
    default Optional<Boolean> locked() {
        return Optional.empty();
    }

    default void lock(boolean locked) {}

    /** Whether it is kept on top of the panel; empty for a setting that cannot be. */
    default Optional<Boolean> starred() {
        return Optional.empty();
    }

    default void star(boolean starred) {}

    default void beginDrag() {}

    default void endDrag() {}
}
