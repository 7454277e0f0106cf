package levelwright.rulesets.simplexp.game;

/** A player at the moment of a kill. The distance to the victim is in metres. */
public record Player(int level, int henchmen, int associates, int unevenClasses, boolean dead, double distance) {
    public static final int RANGE = 45;

    /** Alive, at the victim's side, and with no followers. */
    public static Player alone(int level, int unevenClasses) {
        return new Player(level, 0, 0, unevenClasses, false, 0);
    }

    public boolean isInRange() {
        return distance <= RANGE;
    }

    public boolean isPresent(Script script) {
        return isInRange() && (!dead || script.sharing().awardDeadPlayers());
    }
}
