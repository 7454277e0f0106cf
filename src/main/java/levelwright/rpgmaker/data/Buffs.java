package levelwright.rpgmaker.data;

/** A battler's buffs and debuffs: for each stat, a level from -2 to 2 and the turns that it has left. */
public final class Buffs {
    private static final int MAX_LEVEL = 2;

    private final int[] levels = new int[Stats.COUNT];
    private final int[] turns = new int[Stats.COUNT];

    public int level(int stat) {
        return levels[stat];
    }

    /** {@code direction} is 1 for a buff, and -1 for a debuff. One cancels the other. */
    public void add(int stat, int direction, int duration) {
        levels[stat] = Math.max(-MAX_LEVEL, Math.min(levels[stat] + direction, MAX_LEVEL));
        if (levels[stat] * direction > 0) {
            turns[stat] = Math.max(turns[stat], duration);
        }
    }

    public void remove(int stat) {
        levels[stat] = 0;
        turns[stat] = 0;
    }

    public void countDown() {
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            turns[stat] -= turns[stat] > 0 ? 1 : 0;
        }
    }

    public boolean hasExpired(int stat) {
        return turns[stat] == 0;
    }
}
