package levelwright.rpgmaker.battle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Troop;
import levelwright.simulation.RandomStreams;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file of fights that the engines played. Its first columns are the project, the engine, the actors, their level,
 * the troop, the policy, and how the fight starts: as an event's, as an encounter, or as one from which the party flees.
 */
final class RecordedFight {
    private final Game game;
    private final List<Actor> actors;
    private final List<Build> builds;
    private final Troop troop;
    private final Policy policy;
    private final String start;

    private Battler[] party = {};
    private @Nullable Battle battle;

    RecordedFight(Game game, String[] columns) {
        this.game = game;
        actors = Stream.of(columns[2].split(" ", -1))
                .map(id -> game.actors().get(Integer.parseInt(id)))
                .toList();
        builds = actors.stream()
                .map(actor -> Outfit.starting(game, actor).at(Integer.parseInt(columns[3])))
                .toList();
        troop = game.troops().get(Integer.parseInt(columns[4]));
        policy = Policy.valueOf(columns[5]);
        start = columns[6];
    }

    /** Both of its actors, in their starting gear. */
    static RecordedFight onMarshRoad(Game game, String troop, String level, Policy policy) {
        return new RecordedFight(game, new String[] {"", "", "1 2", level, troop, policy.name(), "PLAIN"});
    }

    /**
     * Every random number between two actions is the same, and the engines were given these numbers too. So a whole fight must
     * come out exactly alike, in whatever order the numbers are drawn.
     */
    String playWithLuck(double luck) {
        Battle.Result result = play(new Dice(0) {
            @Override
            public double getAsDouble() {
                return (luck + (battle == null ? 0 : battle.actionsTaken()) * 0.618034) % 1;
            }
        });
        return String.join(
                ",",
                result.name(),
                String.valueOf(rounds()),
                String.valueOf(requireNonNull(battle).actionsTaken()),
                Stream.of(party)
                        .map(actor -> (long) actor.hp + "/" + (long) actor.mp + "/" + (long) actor.tp)
                        .collect(joining(" ")),
                Stream.of(battle.sides.troop)
                        .map(enemy -> String.valueOf((long) enemy.hp))
                        .collect(joining(" ")));
    }

    double winChance(int fights) {
        return IntStream.range(0, fights)
                        .filter(number -> play(new Dice(RandomStreams.seedOf(troop.id(), number))) == Battle.Result.WON)
                        .count()
                / (double) fights;
    }

    Battle.Result play(Dice dice) {
        party = new Battler[actors.size()];
        Arrays.setAll(party, index -> new Battler(game, actors.get(index), builds.get(index), dice));
        battle = new Battle(game, party, new Bag(game), troop, policy, dice, null);
        return start.equals("PLAIN") ? battle.fight() : battle.fightAsEncounter(start.equals("FLEE"));
    }

    int rounds() {
        return requireNonNull(battle).rounds();
    }

    double hpLeft() {
        return Stream.of(party).mapToDouble(Battler::hp).sum();
    }
}
