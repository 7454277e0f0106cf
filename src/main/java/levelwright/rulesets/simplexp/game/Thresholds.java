package levelwright.rulesets.simplexp.game;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The XP that each level needs, from level 1. */
public record Thresholds(List<Double> xp) {
    /** The game's own, which Simple XP always assumes. */
    public static final Thresholds STOCK = standard(Levels.HIGHEST);

    /** The game's own pattern, to any cap. */
    public static Thresholds standard(int cap) {
        return new Thresholds(IntStream.rangeClosed(1, cap)
                .mapToObj(level -> (double) Levels.xpFor(level))
                .toList());
    }

    public Thresholds upTo(int cap) {
        return new Thresholds(xp.subList(0, cap));
    }

    /** The XP from this level to the next. At the cap, it is what the standard game would ask. */
    public double span(int level) {
        return level < highest() ? xpFor(level + 1) - xpFor(level) : Levels.span(level);
    }

    public boolean isStandard() {
        return equals(standard(highest()));
    }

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
}
