package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Simple XP's award rule: what a creature is worth, and what each player gets of that.
 *
 * <p>32-bit on purpose: the game rounds to a float after every operation, in this order. Doubles would get about one
 * award in 400 wrong by 1 XP.
 *
 * @param engine the game, if it pays on top of the script
 * @param levels the server's, which the script does not read
 */
public record SimpleXpRule(Script script, Optional<EngineAwardRule> engine, Thresholds levels) implements AwardRule {
    private static final int TOKEN = 1;
    private static final float INT_LIMIT = 0x1p31f;

    @Override
    public String title() {
        return "Simple XP";
    }

    @Override
    public float seenCr(float cr) {
        return script.seenCr(cr);
    }

    @Override
    public Function<Victim, Award> pay(Recipient recipient) {
        List<Player> members = new ArrayList<>();
        int followers = 0;
        for (Player member : recipient.party()) {
            members.add(seen(member));
            followers += member.isPresent(script) ? member.henchmen() + member.associates() : 0;
        }
        Party party = Party.of(script, members);
        Player player = seen(recipient.player());
        int level = recipient.player().level();
        int present = followers;
        return victim -> playerAward(party, player, level, victim).plus(engine, present);
    }

    /** The level that the script works out, by the standard thresholds and up to 40, from the XP at the start of this one. */
    public int seenLevel(int level) {
        if (level > levels.highest() || levels.xpFor(level) == Levels.xpFor(level)) {
            return Math.min(level, Levels.HIGHEST);
        }
        return Thresholds.STOCK.reachedWith(levels.xpFor(level));
    }

    private Player seen(Player player) {
        int level = seenLevel(player.level());
        return level == player.level()
                ? player
                : new Player(
                        level,
                        player.henchmen(),
                        player.associates(),
                        player.unevenClasses(),
                        player.dead(),
                        player.distance());
    }

    /** What one creature is worth to one level, before sharing. */
    public static TableAward tableAward(Script script, int level, float cr) {
        // 1. Creatures too far from the level pay the token award.
        int wholeCr = (int) cr;
        if (wholeCr - level > script.rating().maxCrAboveLevel()
                || level - wholeCr > script.rating().maxLevelAboveCr()) {
            return new TableAward(
                    level, cr, wholeCr > level ? TableAward.Rule.TOO_TOUGH : TableAward.Rule.TOO_WEAK, 0, 0, 0, TOKEN);
        }

        // 2. The even fights that this level takes.
        float fights = Math.max(
                1f, script.pace().encountersPerLevel() + (script.pace().encounterIncrease() * (level - 1)) * 0.33f);

        // 3. The award for one of them.
        float base = Levels.span(level) / fights;
        float penalty = script.rating().crPenalty() / 100f;

        // 4. More for a tougher creature, less for a weaker one.
        float rate = wholeCr == level ? 1f : cr > level ? 1.5f - penalty : 0.8f - penalty;
        float uncapped = base * FloatPower.of(rate, Math.abs(cr - level));

        // 5. The cap.
        int cap = script.rating().maxAwardTimesBase() * (int) base;
        if (script.version().asPublished() && uncapped >= INT_LIMIT) {
            // x86 turns a float that does not fit into the lowest int, which slips under the cap. Java's cast would
            // give the highest.
            return new TableAward(level, cr, TableAward.Rule.OVERFLOWED, fights, base, uncapped, Integer.MIN_VALUE);
        }
        TableAward.Rule rule = (int) uncapped > cap ? TableAward.Rule.CAPPED : TableAward.Rule.ORDINARY;
        return new TableAward(level, cr, rule, fights, base, uncapped, Math.min((int) uncapped, cap));
    }

    /** One player's share of the table award. */
    private PlayerAward playerAward(Party party, Player player, int actualLevel, Victim victim) {
        TableAward award = tableAward(script, player.level(), script.seenCr(victim.cr()));
        PlayerAward.Outcome outcome = outcome(script, party, player, victim);
        if (outcome != PlayerAward.Outcome.PAID) {
            return new PlayerAward(
                    script, party, player, actualLevel, victim, award, outcome, 0, 0, 0, Optional.empty());
        }
        float share = ((float) award.xp() * (script.pace().moduleXpScale() / 10f)) / party.divisor();
        int rounded = Math.min(PlayerAward.MAX_XP, Math.max(1, (int) (share + 0.5f)));
        int xp = script.sharing().multiclassPenalty()
                ? (int) ((long) rounded * (5 - player.unevenClasses()) / 5)
                : rounded;
        return new PlayerAward(
                script, party, player, actualLevel, victim, award, outcome, share, rounded, xp, Optional.empty());
    }

    private static PlayerAward.Outcome outcome(Script script, Party party, Player player, Victim victim) {
        if (victim.cr() <= 0) {
            return PlayerAward.Outcome.NO_CR;
        }
        if (script.pace().moduleXpScale() == 0) {
            return PlayerAward.Outcome.SCALE_IS_ZERO;
        }
        if (victim.summoned() && !script.sharing().countAssociates()) {
            return PlayerAward.Outcome.SUMMONED;
        }
        if (!player.isPresent(script)) {
            return player.isInRange() ? PlayerAward.Outcome.DEAD : PlayerAward.Outcome.OUT_OF_RANGE;
        }
        // The published script stores the highest and lowest level and never reads them back.
        return script.version().asPublished() ? PlayerAward.Outcome.PAID : byLevelGap(script, party, player);
    }

    static PlayerAward.Outcome byLevelGap(Script script, Party party, Player player) {
        int gap = script.levelGap().maxPartyLevelGap();
        if (gap != 0 && script.levelGap().noAwardForParty() && party.highest() - party.lowest() > gap) {
            return PlayerAward.Outcome.PARTY_OVER_GAP;
        }
        return gap != 0 && party.highest() - player.level() > gap
                ? PlayerAward.Outcome.PLAYER_OVER_GAP
                : PlayerAward.Outcome.PAID;
    }
}
