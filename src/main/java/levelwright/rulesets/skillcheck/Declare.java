package levelwright.rulesets.skillcheck;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.About;
import levelwright.model.BadInputException;
import levelwright.model.ChoiceParameter;
import levelwright.model.Names;
import levelwright.model.NumberParameter;
import levelwright.model.Range;
import levelwright.model.Values;
import levelwright.rulesets.skillcheck.game.Rules;

/** Short ways to declare and read this ruleset's many numbers. */
final class Declare {
    static final List<String> STAT_NAMES = List.of("Strength", "Dexterity", "Intelligence");

    private Declare() {}

    static NumberParameter decimal(About about, String unit, String usual, int min, int max, String step) {
        return NumberParameter.exact(about, unit, usual, Range.of(min, max), Range.of(min, max), step);
    }

    static <T> List<T> perStat(BiFunction<String, String, T> declare) {
        return IntStream.range(0, Rules.STATS.size())
                .mapToObj(stat -> declare.apply(Rules.STATS.get(stat), STAT_NAMES.get(stat)))
                .toList();
    }

    static ChoiceParameter choice(About about, String... ids) {
        return new ChoiceParameter(
                about,
                Stream.of(ids)
                        .map(id -> new ChoiceParameter.Option(
                                id, Names.capitalised(id).replace('-', ' ')))
                        .toList());
    }

    static int tenths(Values values, NumberParameter parameter) {
        return (int) values.exact(parameter).times(10).floor();
    }

    static void checkTenths(Values values, NumberParameter parameter) {
        if (!values.exact(parameter).times(10).isWhole()) {
            throw new BadInputException(Names.quote(parameter.label()) + " is " + values.text(parameter)
                    + ", but the game counts in whole tenths; use one decimal");
        }
    }
}
