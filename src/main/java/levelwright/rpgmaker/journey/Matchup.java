package levelwright.rpgmaker.journey;

import java.util.List;
import java.util.Optional;
import levelwright.rpgmaker.battle.Bag;
import levelwright.rpgmaker.battle.Battle;
import levelwright.rpgmaker.battle.BattleLog;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Troop;
import levelwright.simulation.RandomStreams;
import org.jspecify.annotations.Nullable;

/** A rested party of one level against one troop, with no first strike for either side. */
public final class Matchup {
    /** So many fights, added up. */
    public record Tally(int fights, int wins, double rounds, double squaredRounds) {
        public static final Tally NONE = new Tally(0, 0, 0, 0);

        public Tally plus(Tally other) {
            return new Tally(
                    fights + other.fights,
                    wins + other.wins,
                    rounds + other.rounds,
                    squaredRounds + other.squaredRounds);
        }

        public double winChance() {
            return (double) wins / fights;
        }
    }

    public final Troop troop;
    public final List<Outfit> outfits;
    public final Bag bag;

    private final Route route;
    private final List<Build> builds;
    private final long seed;

    /** With no kit, they have their starting gear and no items. */
    public Matchup(Route route, Troop troop, int level, Optional<Kit> kit, long seed) {
        this.route = route;
        this.troop = troop;
        // Every level gets the same luck, so that a row's curve is smooth.
        this.seed = RandomStreams.seedOf(seed, -troop.id());
        outfits = route.fightersAgainst(troop).stream()
                .map(actor -> kit.flatMap(own -> own.outfitOf(actor)).orElseGet(() -> route.startingOutfit(actor)))
                .toList();
        builds = outfits.stream().map(outfit -> outfit.at(level)).toList();
        bag = kit.map(Kit::bag).orElseGet(() -> new Bag(route.game));
    }

    public Battler[] party(Dice dice) {
        Battler[] party = new Battler[builds.size()];
        for (int index = 0; index < party.length; index++) {
            party[index] = new Battler(route.game, outfits.get(index).actor(), builds.get(index), dice);
        }
        return party;
    }

    /** The fight of this number, ready to be fought. It always goes the same way. */
    public Battle battle(int number, @Nullable BattleLog log) {
        Dice dice = new Dice(RandomStreams.seedOf(seed, number));
        return new Battle(
                route.game,
                party(dice),
                bag.kinds().isEmpty() ? bag : new Bag(bag),
                troop,
                route.habits.policy(),
                dice,
                log);
    }

    /** The fights from {@code first} to just under {@code end}. It throws {@link UnknownFight} if they cannot be played. */
    public Tally play(int first, int end) {
        int wins = 0;
        double rounds = 0;
        double squaredRounds = 0;
        for (int number = first; number < end; number++) {
            Battle battle = battle(number, null);
            wins += battle.fight() == Battle.Result.WON ? 1 : 0;
            rounds += battle.rounds();
            squaredRounds += (double) battle.rounds() * battle.rounds();
        }
        return new Tally(end - first, wins, rounds, squaredRounds);
    }
}
