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
 * A design rule: some cells stay within bounds, rise or fall, or make no sudden jump.
 *
 * @param cells a {@code CellRange} as the designer wrote it; it is kept even if those cells are gone
 * @param maxJump the most that a cell may be of its neighbour, or its neighbour of it
 * @param forEach settings over whose values the rule must hold, whatever they are set to now
 * @param unknownKeys its keys in a file that this version has no use for
 */
public record Check(
        String name,
        String cells,
        Optional<Rational> min,
        Optional<Rational> max,
        Optional<Trend> trend,
        Optional<Rational> maxJump,
        List<ForEach> forEach,
        List<Preset.UnknownKey> unknownKeys) {
    public enum Trend {
        RISING("never falling"),
        FALLING("never rising"),
        STRICTLY_RISING("always rising"),
        STRICTLY_FALLING("always falling");

        private final String words;

        Trend(String words) {
            this.words = words;
        }

        public String id() {
            return Names.fold(name()).replace('_', '-');
        }

        public String words() {
            return words;
        }

        public boolean rises() {
            return this == RISING || this == STRICTLY_RISING;
        }

        public boolean isStrict() {
            return this == STRICTLY_RISING || this == STRICTLY_FALLING;
        }
    }

    /** A setting as {@code --set} names it, and its values as the designer wrote them: {@code 2..10}, {@code *} or just one. */
    public record ForEach(String setting, String values) {}

    public Check {
        if (cells.isBlank()) {
            throw new BadInputException("a check needs `cells`, such as `pacing[20,total_hours]`");
        }
        if (min.isEmpty() && max.isEmpty() && trend.isEmpty() && maxJump.isEmpty()) {
            throw new BadInputException(
                    "a check needs a lowest value (`min`), a highest value (`max`), a `trend` or a `max-jump`");
        }
        if (min.isPresent() && max.isPresent() && min.get().compareTo(max.get()) > 0) {
            throw new BadInputException("the lowest value is above the highest, so nothing could pass");
        }
        if (maxJump.filter(ratio -> ratio.compareTo(Rational.ONE) < 0).isPresent()) {
            throw new BadInputException(
                    "the largest jump is a ratio of at least 1; write 1.5 to allow half as much again");
        }
        forEach = List.copyOf(forEach);
        unknownKeys = List.copyOf(unknownKeys);
    }

    public static Check bounds(String name, String cells, Optional<Rational> min, Optional<Rational> max) {
        return new Check(name, cells, min, max, Optional.empty(), Optional.empty(), List.of(), List.of());
    }

    public Check withName(String newName) {
        return new Check(newName, cells, min, max, trend, maxJump, forEach, unknownKeys);
    }

    /** The same rule, for cells and settings that have new names. */
    public Check renamed(String newCells, List<ForEach> newForEach) {
        return new Check(name, newCells, min, max, trend, maxJump, newForEach, unknownKeys);
    }

    public boolean isBounded() {
        return min.isPresent() || max.isPresent();
    }

    /** Its name, or its cells if it has none. */
    public String title() {
        return name.isBlank() ? cells : name;
    }

    /** "From 140 to 160" or "at most 10%", if it has limits. */
    public Optional<String> limits(Format format) {
        Function<Rational, String> words = bound -> format.showExactly(bound.toDouble());
        return min.isPresent() && max.isPresent()
                ? Optional.of("from " + words.apply(min.get()) + " to " + words.apply(max.get()))
                : min.map(bound -> "at least " + words.apply(bound))
                        .or(() -> max.map(bound -> "at most " + words.apply(bound)));
    }

    /** What it asks for: "from 140 to 160, never falling". */
    public String rule(Format format) {
        return Stream.of(
                        limits(format),
                        trend.map(Trend::words),
                        maxJump.map(ratio -> "with no jump over " + ratio + "×"))
                .flatMap(Optional::stream)
                .collect(joining(", "));
    }
}
