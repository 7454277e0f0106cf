package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The most that a player can earn per kill beside a higher one, who can beat creatures up to {@code highestCr}. */
public record Carry(int carrier, int highestCr, Payment best) {
    /** One for each carrier above the level, from the lowest. */
    public static List<Carry> of(Script script, UsualPlay play, int level) {
        Player carried = Player.alone(level, play.unevenClasses());
        List<Carry> carries = new ArrayList<>();
        // Sharing never reverses the order of two table awards, so the best table award marks the best creature.
        TableAward best = TableAward.of(script, level, 1);
        int tried = 1;
        for (int carrier = level + 1; carrier <= Levels.HIGHEST; carrier++) {
            int highestCr = Math.max(1, carrier + play.crOffset());
            while (tried < highestCr) {
                TableAward award = TableAward.of(script, level, (float) ++tried);
                best = award.xp() > best.xp() ? award : best;
            }
            Party pair = Party.of(script, List.of(carried, Player.alone(carrier, 0)));
            // The engine's table has its own best, so with both paying every creature is tried.
            IntStream candidates =
                    play.engine().isEmpty() ? IntStream.of((int) best.cr()) : IntStream.rangeClosed(1, highestCr);
            carries.add(new Carry(
                    carrier,
                    highestCr,
                    candidates
                            .mapToObj(cr -> Payment.of(script, pair, carried, Victim.ofCr(cr))
                                    .plus(play.engine(), 0))
                            .reduce((first, other) -> other.xp() > first.xp() ? other : first)
                            .orElseThrow()));
        }
        return carries;
    }
}
