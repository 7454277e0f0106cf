package levelwright.parameter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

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

    /** Several runs of parameters as one list, in order. */
    @SafeVarargs
    static <P extends Parameter> List<P> join(Collection<? extends P>... runs) {
        List<P> all = new ArrayList<>();
        for (Collection<? extends P> run : runs) {
            all.addAll(run);
        }
        return List.copyOf(all);
    }
}
