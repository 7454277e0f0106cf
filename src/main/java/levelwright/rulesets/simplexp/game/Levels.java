package levelwright.rulesets.simplexp.game;

/** Neverwinter Nights' level thresholds. */
public final class Levels {
    /** The standard game's, and the last that the Simple XP script knows. */
    public static final int HIGHEST = 40;

    /** The highest level cap that a server can be given. */
    public static final int HIGHEST_CAP = 100;

    private Levels() {}

    public static int xpFor(int level) {
        return 500 * level * (level - 1);
    }

    /** The XP from this level to the next. */
    public static int span(int level) {
        return 1000 * level;
    }
}
