package levelwright.rulesets.classes.game;

import java.util.IntSummaryStatistics;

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
        DamageRoll damage = damage();
        IntSummaryStatistics rolls = new IntSummaryStatistics();
        for (int roll = damage.least(); roll <= damage.most(); roll++) {
            rolls.accept(DamageRoll.resisted(roll, fireResistance));
        }
        return rolls;
    }
}
