package levelwright.rulesets.learning.game;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * One input of an activity's formula. A switch is 0 or 1, and a choice the index of its option.
 *
 * @param help empty where the label says it all
 * @param own for an input that describes the character, how the character gives it
 */
public record Input(
        String id,
        String label,
        String help,
        String unit,
        int min,
        int max,
        int usual,
        List<String> options,
        Optional<ToIntFunction<ActivityContext>> own) {
    public static final String HUNDREDTHS = "hundredths of breath";
    public static final String HECTOGRAMS = "hectograms";

    static Input number(String id, String label, String unit, int min, int max, int usual) {
        return new Input(id, label, "", unit, min, max, usual, List.of(), Optional.empty());
    }

    static Input flag(String id, String label, boolean usual) {
        return number(id, label, "", 0, 1, usual ? 1 : 0);
    }

    /** The first option is the usual one. */
    static Input choice(String id, String label, String... options) {
        return new Input(id, label, "", "", 0, options.length - 1, 0, List.of(options), Optional.empty());
    }

    static Input variant(String other) {
        String meaning = switch (other) {
            case "engine" -> "Engine follows the code of the 2008 game.";
            case "intended" -> "Intended fixes the bug.";
            case "literal" ->
                "Literal takes the published formula as it is written, and so pays a tenth of what the game does.";
            default -> throw new IllegalArgumentException("no such variant: " + other);
        };
        return choice("variant", "Rule version", "default", other)
                .withHelp("Default follows the formulas that players published, with their bugs. " + meaning);
    }

    Input withHelp(String text) {
        return new Input(id, label, text, unit, min, max, usual, options, own);
    }

    Input from(ToIntFunction<ActivityContext> character) {
        return new Input(id, label, help, unit, min, max, usual, options, Optional.of(character));
    }

    Input from(Stat stat) {
        return from(context -> context.characterStat(stat));
    }

    public boolean isFlag() {
        return options.isEmpty() && unit.isEmpty();
    }
}
