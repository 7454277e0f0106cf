package levelwright.rulesets.simplexp.game;

/** What Neverwinter Nights itself pays for an even fight, at an engine XP scale of 10. */
public final class BiowareAwards {
    private static final double[] EVEN_FIGHT = {
        50, 90, 120, 105, 126, 147, 168, 189, 157.5, 173.25, 173.502, 168.683, 183.141, 195.534, 180.6, 193.2, 205.8,
        218.4, 226.8, 235.2, 225, 250, 275, 300, 325, 350, 375, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400,
        400, 400
    };

    private BiowareAwards() {}

    public static double evenFight(int level) {
        return EVEN_FIGHT[level - 1];
    }
}
