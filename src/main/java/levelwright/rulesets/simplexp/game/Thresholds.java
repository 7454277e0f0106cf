package levelwright.rulesets.simplexp.game;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The XP that each level needs, from level 1. */
public record Thresholds(List<Double> xp) {
    /** The game's own, which Simple XP always assumes. */
    public static final Thresholds STOCK = new Thresholds(IntStream.rangeClosed(1, Levels.HIGHEST)
            .mapToObj(level -> (double) Levels.xpFor(level))
            .toList());

    public int highest() {
        return xp.size();
    }

    public double xpFor(int level) {
        return xp.get(level - 1);
    }

    /** The level follows from the XP held, whether or not the player has taken it. */
    public int reachedWith(double held) {
        int found = Collections.binarySearch(xp, held);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    /** The first level that the stock game does not have, or has at other XP, or that only it has. */
    public OptionalInt firstUnlikeStock() {
        return IntStream.rangeClosed(1, Math.max(highest(), STOCK.highest()))
                .filter(level -> level > Math.min(highest(), STOCK.highest()) || xpFor(level) != STOCK.xpFor(level))
                .findFirst();
    }
}
