package levelwright.preset;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.table.Format;

/**
 * A design rule: some cells stay within bounds, or rise or fall.
 *
 * @param cells a {@code CellRange} as the designer wrote it; it is kept even if those cells are gone
 * @param unknownKeys its keys in a file that this version has no use for
 */
public record Check(
        String name,
        String cells,
        Optional<Rational> min,
        Optional<Rational> max,
        Optional<Trend> trend,
        List<Preset.UnknownKey> unknownKeys) {
    public enum Trend {
        /** Never falls. */
        RISING,
        /** Never rises. */
        FALLING;

        public String id() {
            return Names.fold(name());
        }
    }

    public Check {
        if (cells.isBlank()) {
            throw new BadInputException("a check needs `cells`, such as `pacing[20,total_hours]`");
        }
        if (min.isEmpty() && max.isEmpty() && trend.isEmpty()) {
            throw new BadInputException("a check needs a lowest value (`min`), a highest value (`max`) or a `trend`");
        }
        if (min.isPresent() && max.isPresent() && min.get().compareTo(max.get()) > 0) {
            throw new BadInputException("the lowest value is above the highest, so nothing could pass");
        }
        unknownKeys = List.copyOf(unknownKeys);
    }

    public boolean isBounded() {
        return min.isPresent() || max.isPresent();
    }

    /** Its name, or its cells if it has none. */
    public String title() {
        return name.isBlank() ? cells : name;
    }

    /** What it asks for: "from 140 to 160, never falling". */
    public String rule(Format format) {
        Function<Rational, String> words = bound -> format.showExactly(bound.toDouble());
        Optional<String> bounds = min.isPresent() && max.isPresent()
                ? Optional.of("from " + words.apply(min.get()) + " to " + words.apply(max.get()))
                : min.map(bound -> "at least " + words.apply(bound))
                        .or(() -> max.map(bound -> "at most " + words.apply(bound)));
        return Stream.concat(
                        bounds.stream(),
                        trend.map(way -> way == Trend.RISING ? "never falling" : "never rising").stream())
                .collect(joining(", "));
    }
}
