package levelwright.model;

/** One thing that a designer can set. Its control, its JSON, its validation and its help all follow from this. */
public sealed interface Parameter permits Scalar, ListParameter {
    About about();

    Value defaultValue();

    /** Refuses, with a {@link BadInputException}, a value that is not legal. */
    void check(Value value);

    default String id() {
        return about().id();
    }

    default String label() {
        return about().label();
    }
}
