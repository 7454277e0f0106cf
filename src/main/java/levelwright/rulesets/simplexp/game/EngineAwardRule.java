package levelwright.rulesets.simplexp.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import levelwright.core.Rational;

/**
 * How Neverwinter Nights itself pays, by a module's own tables.
 *
 * @param table a row for each level from 1, with the awards from CR 0; none if it is not known
 * @param scale the module's XP slider
 */
public record EngineAwardRule(List<List<Rational>> table, int scale, Thresholds thresholds) implements AwardRule {
    /** What one player gets. 32-bit on purpose: the game rounds here. */
    public record Share(
            int level, float cr, int column, float listed, int scale, int players, int followers, float share)
            implements Award {
        @Override
        public int xp() {
            return (int) share;
        }
    }

    @Override
    public String title() {
        return "Engine";
    }

    @Override
    public Function<Victim, Award> pay(Recipient recipient) {
        Optional<String> absent = recipient.whyAbsent();
        if (absent.isPresent()) {
            return victim -> new Award.Unpaid(victim.cr(), absent.get());
        }
        List<Player> present = recipient.present();
        int followers = present.stream()
                .mapToInt(player -> player.henchmen() + player.associates())
                .sum();
        return victim -> award(recipient.player().level(), victim.cr(), present.size(), followers)
                .<Award>map(share -> share)
                .orElseGet(() -> new Award.Unknown(victim.cr(), "Your xptable.2da has no row for this level.", false));
    }

    /** None where the table has no row for the level. */
    public Optional<Share> award(int level, float cr, int players, int followers) {
        if (level > table.size()) {
            return Optional.empty();
        }
        List<Rational> row = table.get(level - 1);
        int column = Math.max(0, Math.min(row.size() - 1, (int) (cr + 0.49f)));
        float listed = (float) row.get(column).toDouble();
        return Optional.of(new Share(
                level,
                cr,
                column,
                listed,
                scale,
                players,
                followers,
                listed * (scale / 10f) / (players + followers / 4f)));
    }

    /** At a scale of 10, from this table, or else from the stock one. */
    public OptionalDouble evenFight(int level) {
        if (table.isEmpty()) {
            return level > Levels.HIGHEST ? OptionalDouble.empty() : OptionalDouble.of(BiowareAwards.evenFight(level));
        }
        return award(level, level, 1, 0).stream()
                .mapToDouble(award -> table.get(level - 1).get(award.column()).toDouble())
                .findFirst();
    }

    /** Even fights from this level to the next; none if there is no next, or they pay nothing. */
    public OptionalDouble evenFights(int level) {
        return evenFight(level).stream()
                .filter(xp -> xp > 0 && level < thresholds.highest())
                .map(xp -> (thresholds.xpFor(level + 1) - thresholds.xpFor(level)) / xp)
                .findFirst();
    }
}
