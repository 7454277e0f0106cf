package levelwright.rpgmaker.journey;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.Bag;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Troop;
import levelwright.simulation.Band;
import levelwright.simulation.RandomStreams;

/** Many players on one route. The first few are scouts, who also note their gear and the level at which they meet each troop. */
public record Crowd(Route route, List<Playthrough> players) {
    public static final int SCOUTS = 51;

    /** The players from {@code first} to just under {@code end}. Each one's luck depends only on the seed and their own number. */
    public static List<Playthrough> play(Route route, long seed, int first, int end, ProgressMonitor monitor) {
        return Parallel.map(monitor.executor(), end - first, index -> {
            monitor.checkCancelled();
            return new Player(route, RandomStreams.seedOf(seed, first + index), first + index < SCOUTS).play();
        });
    }

    public List<Playthrough.Passage> reaching(int stage) {
        return players.stream()
                .filter(player -> player.reached(stage))
                .map(player -> player.passages.get(stage))
                .toList();
    }

    public List<Playthrough.Passage> leaving(int stage) {
        return players.stream()
                .filter(player -> player.left(stage))
                .map(player -> player.passages.get(stage))
                .toList();
    }

    /** The share of those who reach it that is wiped out there at least once. Empty if nobody does. */
    public OptionalDouble wipeChance(int stage) {
        return reaching(stage).stream()
                .mapToDouble(passage -> passage.wipeOuts() > 0 ? 1 : 0)
                .average();
    }

    /** One for each player who is wiped out in this stage. */
    public List<Playthrough.Defeat> firstDefeatsIn(int stage) {
        return players.stream()
                .filter(player ->
                        player.reached(stage) && player.passages.get(stage).wipeOuts() > 0)
                .flatMap(player -> Stream.ofNullable(player.firstDefeats[stage]))
                .toList();
    }

    /** The troops at which players gave up in this stage, one for each player. */
    public List<Troop> gaveUpIn(int stage) {
        return players.stream()
                .filter(player -> player.passages.size() == stage + 1)
                .flatMap(player -> Stream.ofNullable(player.gaveUpAt))
                .toList();
    }

    /** The first stage in which anybody met a fight that cannot be played. Nothing is known from there on. */
    public record Unknown(int stage, UnknownFight fight) {}

    public Optional<Unknown> unknown() {
        return players.stream()
                .flatMap(player -> Stream.ofNullable(player.unknownFight)
                        .map(fight -> new Unknown(player.passages.size() - 1, fight)))
                .min(Comparator.comparingInt(Unknown::stage));
    }

    /** How many stages, from the first, come before any such fight. */
    public int knownStages() {
        return unknown().map(Unknown::stage).orElse(route.stages.size());
    }

    /** If an unknown fight stops them, or most give up, the level that the typical one has then. We know no gear past that. */
    public OptionalInt levelWhereCutShort() {
        int last = route.stages.size() - 1;
        if (players.isEmpty()
                || last < 0
                || (unknown().isEmpty() && 2 * leaving(last).size() >= players.size())) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) Band.of(players.stream()
                        .mapToDouble(player ->
                                player.passages.get(player.passages.size() - 1).level()))
                .median());
    }

    /** Infinite for those who never had it. */
    public DoubleStream hoursTo(int level) {
        return players.stream().mapToDouble(player -> player.hoursToLevel[level]);
    }

    /** The median among the scouts who met it. */
    public OptionalInt levelOnMeeting(Troop troop) {
        Stream<Integer> levels = scouts().flatMap(scout -> Stream.ofNullable(scout.levelsOnMeeting.get(troop.id())));
        return median(levels, Comparator.naturalOrder()).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    /** That of the middle scout, by the sum of its stats. */
    public Optional<Kit> kitOnLeaving(int stage) {
        return median(
                scouts().filter(scout -> scout.left(stage)).map(scout -> scout.kitsOnLeaving.get(stage)),
                Comparator.comparingDouble(Kit::worth));
    }

    /** The middle scout's gear, with the median count of each item. Past the journey's last level, it is that level's. */
    public Optional<Kit> kitAt(int level) {
        List<Kit> kits = scouts().flatMap(scout -> Stream.ofNullable(scout.kitsByLevel.floorEntry(level)))
                .map(Map.Entry::getValue)
                .toList();
        Bag bag = new Bag(route.game);
        kits.stream()
                .flatMap(kit -> kit.bag().kinds().stream())
                .mapToInt(Skill::id)
                .distinct()
                .sorted()
                .forEach(id -> {
                    Skill item = route.game.items().get(id);
                    bag.add(
                            item,
                            median(kits.stream().map(kit -> kit.bag().count(item)), Comparator.<Integer>naturalOrder())
                                    .orElseThrow());
                });
        return median(kits.stream(), Comparator.comparingDouble(Kit::worth))
                .map(kit -> new Kit(kit.outfits(), bag, kit.worth()));
    }

    private Stream<Playthrough> scouts() {
        return players.stream().limit(SCOUTS);
    }

    private static <T> Optional<T> median(Stream<T> all, Comparator<T> order) {
        List<T> sorted = all.sorted(order).toList();
        return sorted.isEmpty() ? Optional.empty() : Optional.of(sorted.get((sorted.size() - 1) / 2));
    }
}
