package levelwright.rulesets.classes.game;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** The fireball. Its damage and its cost are those of rank 1, times the rank. */
public record Meteorstrike(int rank, DamageRoll firstRank, int manaPerRank) {
    public DamageRoll damage() {
        return new DamageRoll(firstRank.least() * rank, firstRank.spread() * rank);
    }

    public int mana() {
        return rank * manaPerRank;
    }

    /** Each roll is rounded down by itself, so this is not the mean roll less the resistance. */
    public IntSummaryStatistics against(int fireResistance) {
        return IntStream.rangeClosed(damage().least(), damage().most())
                .map(roll -> DamageRoll.resisted(roll, fireResistance))
                .summaryStatistics();
    }
}
