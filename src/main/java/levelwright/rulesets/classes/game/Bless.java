package levelwright.rulesets.classes.game;

import java.util.List;

/**
 * The spell that raises all attributes for a while.
 *
 * @param topRankLevel below this level, the top rank acts as the one before
 * @param durations seconds, for each rank from 1
 */
public record Bless(int rank, int bonusPerRank, int manaPerRank, int topRankLevel, List<Integer> durations) {
    public static final int TOP_RANK = 5;

    public Bless atLevel(int level) {
        return rank == TOP_RANK && level < topRankLevel
                ? new Bless(rank - 1, bonusPerRank, manaPerRank, topRankLevel, durations)
                : this;
    }

    public int bonus() {
        return rank * bonusPerRank;
    }

    public int mana() {
        return rank * manaPerRank;
    }

    public int seconds() {
        return durations.get(rank - 1);
    }
}
