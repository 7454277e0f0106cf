package levelwright.rulesets.simplexp.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** How a server pays for kills: by Simple XP, by the engine's table, or by the builder's own formula. */
public interface AwardRule {
    /** The player who is paid, and the whole party, which includes a player like them. */
    record Recipient(Player player, List<Player> party) {
        /**
         * Who shares a kill under a rule that has no settings for that. We assume that it is the living within
         * {@link Player#RANGE}, as in Simple XP.
         */
        public List<Player> present() {
            return party.stream()
                    .filter(member -> member.isInRange() && !member.dead())
                    .toList();
        }

        /** Why the player is not among those {@link #present}. */
        public Optional<String> whyAbsent() {
            if (!player.isInRange()) {
                return Optional.of("Too far away. We assume that only players within " + Player.RANGE + " m are paid.");
            }
            return player.dead() ? Optional.of("Dead. We assume that dead players are not paid.") : Optional.empty();
        }
    }

    /** What columns and curves call it. */
    String title();

    Function<Victim, Award> pay(Recipient recipient);

    /** Announces the kills that will be asked for, since a rule may work many out faster together. */
    default void prepare(Supplier<List<Recipient>> recipients, double[] ratings) {}

    /** Whether {@link #prepare} does anything. */
    default boolean prepares() {
        return false;
    }

    /** The challenge rating that the game reports. */
    default float seenCr(float cr) {
        return cr;
    }
}
