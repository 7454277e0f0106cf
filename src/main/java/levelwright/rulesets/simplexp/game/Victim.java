package levelwright.rulesets.simplexp.game;

/** The creature that was killed. A summoned one was called up by another creature. */
public record Victim(float cr, boolean summoned) {
    public static Victim ofCr(double cr) {
        return new Victim((float) cr, false);
    }
}
