package levelwright.ui.settings;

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

    default void beginDrag() {}

    default void endDrag() {}
}
