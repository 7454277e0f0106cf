package levelwright.parameter;

/** One thing that a designer can set. Its control, its JSON, its validation and its help all follow from this. */
public sealed interface Parameter permits Scalar, ListParameter {
    ParameterInfo info();

    Value defaultValue();

    /** Refuses, with a {@code BadInputException}, a value that is not legal. */
    void check(Value value);

    default String id() {
        return info().id();
    }

    default String label() {
        return info().label();
    }
}
