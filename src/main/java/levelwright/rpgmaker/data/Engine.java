package levelwright.rpgmaker.data;

/** The version of RPG Maker, and for MZ the kind of battle. */
public enum Engine {
    MV("RPG Maker MV"),
    MZ_ROUNDS("RPG Maker MZ, in rounds"),
    MZ_ACTIVE("RPG Maker MZ, in active time"),
    MZ_WAIT("RPG Maker MZ, in time that waits");

    private final String title;

    Engine(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean hasTimeBattles() {
        return this == MZ_ACTIVE || this == MZ_WAIT;
    }

    /** A stat as the engine gives it. {@code sum} is the base with growth and gear. Each step of {@code buff} is a quarter. */
    public double stat(int stat, double sum, double rate, int buff, boolean ofActor) {
        double buffRate = 1 + 0.25 * buff;
        // The two multiply in different orders, which decides how some halves round.
        if (this != MV) {
            return (double) Math.round(Math.max(Math.max(0, sum) * rate * buffRate, stat == Stats.MAX_HP ? 1 : 0));
        }
        double max = stat == Stats.MAX_HP && !ofActor ? 999_999 : stat <= Stats.MAX_MP ? 9999 : 999;
        return (double) Math.round(Math.min(max, Math.max(sum * (rate * buffRate), stat == Stats.MAX_MP ? 0 : 1)));
    }
}
