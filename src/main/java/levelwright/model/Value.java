package levelwright.model;

import java.util.List;

/** What a parameter is set to. */
public sealed interface Value {
    record Amount(Rational number) implements Value {}

    record Flag(boolean on) implements Value {}

    record Text(String text) implements Value {}

    record Entries(List<Values> entries) implements Value {
        public Entries {
            entries = List.copyOf(entries);
        }
    }

    static Value of(long whole) {
        return new Amount(Rational.of(whole));
    }
}
