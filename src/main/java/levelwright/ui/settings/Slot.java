package levelwright.ui.settings;

import java.util.List;
import levelwright.model.ChoiceParameter;
import levelwright.model.Scalar;
import levelwright.model.Value;

/** The value behind one control. */
interface Slot {
    Scalar parameter();

    Value value();

    /** Refuses, with a {@link BadInputException}, a value that the other settings do not allow. */
    void set(Value value);

    /** What a reset goes back to. */
    default Value saved() {
        return parameter().defaultValue();
    }

    /** What there is to choose from, for a parameter that is a choice. */
    default List<ChoiceParameter.Option> options() {
        return parameter() instanceof ChoiceParameter choice ? choice.options() : List.of();
    }

    default void beginDrag() {}

    default void endDrag() {}
}
