package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import levelwright.rulesets.skillcheck.game.Rules;

/** The three stats as a designer reads them, in the order of {@link Rules#STATS}. */
final class Stats {
    static final List<String> NAMES = List.of("Strength", "Dexterity", "Intelligence");

    private Stats() {}

    /** A parameter or a column for each, from its id and its name. */
    static <T> List<T> each(BiFunction<String, String, T> declare) {
        return IntStream.range(0, Rules.STATS.size())
                .mapToObj(stat -> declare.apply(Rules.STATS.get(stat), NAMES.get(stat)))
                .toList();
    }
}
