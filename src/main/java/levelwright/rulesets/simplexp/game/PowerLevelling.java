package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;

/** The most that a player can earn per kill beside a higher one, who can beat creatures up to {@code highestCr}. */
public record PowerLevelling(int carrier, int highestCr, PlayerAward best) {
    /** One for each carrier above the level, from the lowest. */
    public static List<PowerLevelling> of(Script script, PlayAssumptions play, int level) {
        Player carried = Player.alone(level, play.unevenClasses());
        List<PowerLevelling> carries = new ArrayList<>();
        // Sharing never reverses the order of two table awards, so the best table award marks the best creature.
        TableAward best = AwardRule.tableAward(script, level, 1);
        int tried = 1;
        for (int carrier = level + 1; carrier <= Levels.HIGHEST; carrier++) {
            int highestCr = Math.max(1, carrier + play.crOffset());
            while (tried < highestCr) {
                TableAward award = AwardRule.tableAward(script, level, (float) ++tried);
                best = award.xp() > best.xp() ? award : best;
            }
            Party pair = Party.of(script, List.of(carried, Player.alone(carrier, 0)));
            PlayerAward paid = AwardRule.playerAward(
                            script, pair, carried, Victim.ofCr(play.engine().isEmpty() ? best.cr() : 1))
                    .plus(play.engine(), 0);
            // The engine's table has its own best, so with both paying every creature is tried.
            for (int cr = 2; cr <= highestCr && play.engine().isPresent(); cr++) {
                PlayerAward other = AwardRule.playerAward(script, pair, carried, Victim.ofCr(cr))
                        .plus(play.engine(), 0);
                paid = other.xp() > paid.xp() ? other : paid;
            }
            carries.add(new PowerLevelling(carrier, highestCr, paid));
        }
        return carries;
    }
}
