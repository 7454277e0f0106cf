package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.Stats;

/** A battler's buffs and debuffs: for each stat, a level from -2 to 2 and the turns that it has left. */
final class Buffs {
    private static final int MAX_LEVEL = 2;

    private final int[] levels = new int[Stats.COUNT];
    private final int[] turns = new int[Stats.COUNT];

    int level(int stat) {
        return levels[stat];
    }

    /** {@code direction} is 1 for a buff, and -1 for a debuff. One cancels the other. */
    void add(int stat, int direction, int duration) {
        levels[stat] = Math.max(-MAX_LEVEL, Math.min(levels[stat] + direction, MAX_LEVEL));
        if (levels[stat] * direction > 0) {
            turns[stat] = Math.max(turns[stat], duration);
        }
    }

    void remove(int stat) {
        levels[stat] = 0;
        turns[stat] = 0;
    }

    void countDown() {
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            turns[stat] -= turns[stat] > 0 ? 1 : 0;
        }
    }

    boolean hasExpired(int stat) {
        return turns[stat] == 0;
    }
}
