package levelwright.rulesets.simplexp.game;

import java.util.Optional;

/**
 * What one player gets for one kill.
 *
 * @param share the table award, scaled and divided
 * @param rounded the share as a whole number of at least 1, before the multiclass penalty
 * @param engine what the game pays on top, where it does
 */
public record PlayerAward(
        Script script,
        Party party,
        Player player,
        Victim victim,
        TableAward tableAward,
        Outcome outcome,
        float share,
        int rounded,
        int scriptXp,
        Optional<EngineAwardRule.Award> engine) {
    /** Ours, not the script's: it keeps the largest awards within the game's integers. */
    public static final int MOST_XP = 2_000_000_000;

    public enum Outcome {
        PAID,
        NO_CR,
        SCALE_IS_ZERO,
        SUMMONED,
        OUT_OF_RANGE,
        DEAD,
        PARTY_OVER_GAP,
        PLAYER_OVER_GAP
    }

    public static PlayerAward of(Script script, Party party, Player player, Victim victim) {
        TableAward award = TableAward.of(script, player.level(), script.seenCr(victim.cr()));
        Outcome outcome = outcome(script, party, player, victim);
        if (outcome != Outcome.PAID) {
            return new PlayerAward(script, party, player, victim, award, outcome, 0, 0, 0, Optional.empty());
        }
        float share = ((float) award.xp() * (script.moduleXpScale() / 10f)) / party.divisor();
        int rounded = Math.min(MOST_XP, Math.max(1, (int) (share + 0.5f)));
        int xp = script.multiclassPenalty() ? (int) ((long) rounded * (5 - player.unevenClasses()) / 5) : rounded;
        return new PlayerAward(script, party, player, victim, award, outcome, share, rounded, xp, Optional.empty());
    }

    /** With the engine's award too. We assume that it pays whoever the script finds present, whatever the level gap. */
    public PlayerAward plus(Optional<EngineAwardRule> paying, int followers) {
        return paying.isEmpty() || !player.isPresent(script)
                ? this
                : new PlayerAward(
                        script,
                        party,
                        player,
                        victim,
                        tableAward,
                        outcome,
                        share,
                        rounded,
                        scriptXp,
                        paying.get().award(player.level(), script.seenCr(victim.cr()), party.players(), followers));
    }

    public int xp() {
        return engine.isEmpty()
                ? scriptXp
                : (int) Math.min(MOST_XP, (long) scriptXp + engine.get().xp());
    }

    private static Outcome outcome(Script script, Party party, Player player, Victim victim) {
        if (victim.cr() <= 0) {
            return Outcome.NO_CR;
        }
        if (script.moduleXpScale() == 0) {
            return Outcome.SCALE_IS_ZERO;
        }
        if (victim.summoned() && !script.countAssociates()) {
            return Outcome.SUMMONED;
        }
        if (!player.isPresent(script)) {
            return player.isInRange() ? Outcome.DEAD : Outcome.OUT_OF_RANGE;
        }
        // The published script stores the highest and lowest level and never reads them back.
        return script.asPublished() ? Outcome.PAID : byLevelGap(script, party, player);
    }

    private static Outcome byLevelGap(Script script, Party party, Player player) {
        int gap = script.maxPartyLevelGap();
        if (gap != 0 && script.noAwardForParty() && party.highest() - party.lowest() > gap) {
            return Outcome.PARTY_OVER_GAP;
        }
        return gap != 0 && party.highest() - player.level() > gap ? Outcome.PLAYER_OVER_GAP : Outcome.PAID;
    }

    public boolean isPaid() {
        return outcome == Outcome.PAID;
    }

    /** Paid only because the published script ignores the level gap. */
    public boolean isPaidDespiteGap() {
        return isPaid() && byLevelGap(script, party, player) != Outcome.PAID;
    }
}
