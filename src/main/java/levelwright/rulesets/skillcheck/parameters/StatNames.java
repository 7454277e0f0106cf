package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import levelwright.rulesets.skillcheck.game.CheckRules;

/** The three stats as a designer reads them, in the order of {@link CheckRules#STATS}. */
public final class StatNames {
    public static final List<String> NAMES = List.of("Strength", "Dexterity", "Intelligence");

    private StatNames() {}

    /** A parameter or a column for each, from its id and its name. */
    public static <T> List<T> each(BiFunction<String, String, T> declare) {
        return IntStream.range(0, CheckRules.STATS.size())
                .mapToObj(stat -> declare.apply(CheckRules.STATS.get(stat), NAMES.get(stat)))
                .toList();
    }
}
