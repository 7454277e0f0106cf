package levelwright.games.nwn.text;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;

/** PWFXP's string of a multiplier for each level. The script cuts it by position, so each has six characters, with a bar between. */
public final class LevelModifiers {
    private static final int WIDTH = 6;

    private LevelModifiers() {}

    /** From level 1. */
    public static List<BigDecimal> read(String text) {
        List<BigDecimal> levels = new ArrayList<>();
        for (String entry : entries(text)) {
            if (entry.length() != WIDTH || !entry.matches("\\d+\\.?\\d*|\\.\\d+")) {
                throw new BadInputException("the entry for level " + (levels.size() + 1) + " is " + Names.quote(entry)
                        + ", and the script misreads any that is not six characters of a number; write it like 01.500");
            }
            levels.add(new BigDecimal(entry));
        }
        return levels;
    }

    /** The text with these values. An entry that keeps its value keeps its spelling. */
    public static String patched(String text, List<Rational> levels) {
        List<BigDecimal> old = read(text);
        List<String> entries = entries(text);
        return IntStream.range(0, levels.size())
                .mapToObj(index ->
                        index < old.size() && Rational.of(old.get(index)).equals(levels.get(index))
                                ? entries.get(index)
                                : spelled(levels.get(index), index + 1))
                .collect(joining("|", "", text.endsWith("|") ? "|" : ""));
    }

    private static List<String> entries(String text) {
        return List.of(text.replaceFirst("\\|$", "").split("\\|", -1));
    }

    private static String spelled(Rational value, int level) {
        BigDecimal number = value.decimal().orElse(BigDecimal.ZERO).stripTrailingZeros();
        String text = number.setScale(Math.max(3, number.scale())).toPlainString();
        if (value.decimal().isEmpty() || value.signum() < 0 || text.length() > WIDTH) {
            throw new BadInputException("the modifier for level " + level + " is " + value
                    + ", which does not fit the script's six characters; use 0 to 99.999, with up to three decimals");
        }
        return "0".repeat(WIDTH - text.length()) + text;
    }
}
