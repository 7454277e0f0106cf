package levelwright.rpgmaker.journey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Troop;

/**
 * Guesses the order of a game from its transfers, since its switches cannot be followed. From the starting map, a player always
 * goes to the easiest place that they can reach. Peaceful maps in a row make one stage, as a town and its houses do.
 */
public final class SuggestedJourney {
    /** A player stays on a map while its next region is at most so many times as hard as the easiest place elsewhere. */
    private static final double STAYING = 1.3;
    /** The way through a map takes so many steps for each tile along its side, between these two. */
    private static final int STEPS_PER_SIDE = 8;

    private static final int MIN_STEPS = 250;
    private static final int MAX_STEPS = 600;
    /** Some games set a map to a fight at every step, and space the fights out by an event. */
    private static final int MAX_FIGHTS = 30;
    /** A region gets its share of a map's steps, but at least this. */
    private static final double MIN_SHARE = 0.3;

    /** A region of a map, or a whole map that has no random fights. */
    private record Visit(GameMap map, Optional<GameMap.Zone> zone) {
        double difficulty() {
            Stream<Troop> troops = zone.isPresent()
                    ? zone.get().encounters().stream().map(GameMap.Encounter::troop)
                    : map.fights().stream().map(GameMap.Fight::troop);
            return troops.mapToDouble(SuggestedJourney::difficultyOf).average().orElse(0);
        }

        boolean isPeaceful() {
            return zone.isEmpty() && map.fights().isEmpty();
        }

        boolean isOf(GameMap other) {
            return map.id() == other.id();
        }
    }

    private final Game game;
    private final List<Visit> open = new ArrayList<>();
    private final List<Visit> order = new ArrayList<>();
    private final Set<Integer> found = new HashSet<>();

    private SuggestedJourney(Game game) {
        this.game = game;
    }

    public static List<Stage> of(Game game) {
        SuggestedJourney journey = new SuggestedJourney(game);
        journey.discover(game.startMap());
        journey.explore();
        // Where transfers are made by scripts or variables, the start leads nowhere. All that is left is to go by
        // difficulty.
        if (journey.order.stream().allMatch(Visit::isPeaceful)) {
            game.maps().all().forEach(map -> journey.discover(map.id()));
            journey.explore();
        }
        return journey.stages();
    }

    /** HP is left out, so that a boss counts as only a little harder than its guards. */
    private static double difficultyOf(Troop troop) {
        return troop.members().stream()
                .map(member -> member.enemy().build())
                .mapToDouble(build ->
                        Math.max(build.stat(Stats.ATTACK), build.stat(Stats.MAGIC_ATTACK)) + build.stat(Stats.DEFENCE))
                .max()
                .orElse(0);
    }

    private void discover(int id) {
        GameMap map = game.maps().find(id);
        if (map == null || !found.add(id)) {
            return;
        }
        if (map.zones().isEmpty()) {
            open.add(new Visit(map, Optional.empty()));
        }
        map.zones().forEach(zone -> open.add(new Visit(map, Optional.of(zone))));
    }

    private void explore() {
        IdentityHashMap<Visit, Double> difficulties = new IdentityHashMap<>();
        while (!open.isEmpty()) {
            GameMap here = order.isEmpty()
                    ? open.get(0).map()
                    : order.get(order.size() - 1).map();
            int best = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int index = 0; index < open.size(); index++) {
                Visit each = open.get(index);
                double difficulty =
                        difficulties.computeIfAbsent(each, Visit::difficulty) / (each.isOf(here) ? STAYING : 1);
                if (isBossRoomOf(here, each)) {
                    difficulty = Math.min(difficulty, Double.MIN_VALUE);
                }
                // Of peaceful maps, the last one found comes first, which keeps a town's houses together.
                if (difficulty < least || difficulty == 0) {
                    least = difficulty;
                    best = index;
                }
            }
            visit(open.remove(best));
        }
    }

    /** A map with only event fights, under a dungeon in the editor's tree, is its last room. It follows once the dungeon is done. */
    private boolean isBossRoomOf(GameMap dungeon, Visit visit) {
        return visit.zone().isEmpty()
                && visit.map().parent() == dungeon.id()
                && !dungeon.zones().isEmpty()
                && open.stream().noneMatch(other -> other.isOf(dungeon));
    }

    /** An exit opens once the party has walked the region that it lies in, and has won any fight that guards it. */
    private void visit(Visit visit) {
        order.add(visit);
        List<Visit> rest =
                open.stream().filter(other -> other.isOf(visit.map())).toList();
        for (GameMap.Exit exit : visit.map().exits()) {
            if (rest.stream()
                    .noneMatch(other -> exit.isAfterFight()
                            || (exit.region() != 0 && other.zone().orElseThrow().region() == exit.region()))) {
                discover(exit.map());
            }
        }
    }

    private List<Stage> stages() {
        List<Stage> stages = new ArrayList<>();
        Set<Integer> party =
                game.startingParty().stream().map(Actor::id).collect(Collectors.toCollection(HashSet::new));
        Set<String> names = new HashSet<>();
        for (int from = 0, to; from < order.size(); from = to) {
            Visit first = order.get(from);
            to = from + 1;
            while (to < order.size()
                    && (first.isPeaceful()
                            ? order.get(to).isPeaceful()
                            : order.get(to).isOf(first.map()))) {
                to++;
            }
            Stage stage = stage(from, to, party);
            if (!first.isPeaceful() || !stage.maps().isEmpty()) {
                stages.add(new Stage(
                        Names.unused(stage.name(), names),
                        stage.maps(),
                        stage.regions(),
                        stage.steps(),
                        stage.extraFights(),
                        stage.fights(),
                        stage.joins(),
                        stage.leaves()));
            }
        }
        return stages;
    }

    /** A map's joiners come with its first visit, and its events' fights with its last. */
    private Stage stage(int from, int to, Set<Integer> party) {
        List<Visit> visits = order.subList(from, to);
        GameMap first = visits.get(0).map();
        List<GameMap> maps = visits.get(0).isPeaceful()
                ? visits.stream()
                        .map(Visit::map)
                        .filter(SuggestedJourney::offersAnything)
                        .toList()
                : List.of(first);
        boolean isFirstVisit = order.subList(0, from).stream().noneMatch(other -> other.isOf(first));
        boolean isLastVisit = order.subList(to, order.size()).stream().noneMatch(other -> other.isOf(first));
        List<GameMap.Zone> zones =
                visits.stream().flatMap(visit -> visit.zone().stream()).toList();
        List<Actor> joins = maps.stream()
                .flatMap(map -> map.joins().stream())
                .filter(actor -> isFirstVisit && party.add(actor.id()))
                .toList();
        // One who both joins and leaves here is taken to stay, and so is the last of the party.
        List<Actor> leaves = maps.stream()
                .flatMap(map -> map.leaves().stream())
                .filter(actor ->
                        maps.stream().flatMap(map -> map.joins().stream()).noneMatch(other -> other.id() == actor.id()))
                .filter(actor -> isLastVisit && party.size() > 1 && party.remove(actor.id()))
                .toList();
        List<Troop> fights = isLastVisit
                ? first.fights().stream()
                        .map(GameMap.Fight::troop)
                        .sorted(Comparator.comparingDouble(SuggestedJourney::sizeOf))
                        .toList()
                : List.of();
        return new Stage(
                nameOf(visits, maps),
                maps,
                isFirstVisit && isLastVisit
                        ? List.of()
                        : zones.stream().map(GameMap.Zone::region).sorted().toList(),
                stepsIn(first, zones),
                isLastVisit && !zones.isEmpty() ? first.randomFights() : 0,
                fights,
                joins,
                leaves);
    }

    /** By this, a map's boss comes last. */
    private static double sizeOf(Troop troop) {
        return difficultyOf(troop)
                * troop.members().stream()
                        .mapToDouble(member -> member.enemy().build().stat(Stats.MAX_HP))
                        .sum();
    }

    private static boolean offersAnything(GameMap map) {
        return map.innPrice().isPresent()
                || Stream.of(map.goods(), map.welcome(), map.chests(), map.prizes(), map.joins(), map.leaves())
                        .anyMatch(list -> !list.isEmpty());
    }

    /** A town is the map with the most of the others under it in the editor's tree. */
    private static String nameOf(List<Visit> visits, List<GameMap> maps) {
        ToLongFunction<GameMap> weight = town -> maps.stream()
                .filter(map -> map.parent() == town.id() || map.id() == town.id())
                .count();
        return visits.stream()
                .map(Visit::map)
                .max(Comparator.comparingLong(weight))
                .orElseThrow()
                .title()
                .strip();
    }

    private static int stepsIn(GameMap map, List<GameMap.Zone> zones) {
        if (zones.isEmpty()) {
            return 0;
        }
        double all = map.zones().stream().mapToDouble(GameMap.Zone::tiles).sum();
        double share = zones.stream().mapToDouble(GameMap.Zone::tiles).sum() / all;
        double steps = Math.max(MIN_STEPS, Math.min(STEPS_PER_SIDE * Math.sqrt(all), MAX_STEPS));
        return (int)
                Math.round(Math.max(share, MIN_SHARE) * Math.min(steps, (double) MAX_FIGHTS * map.encounterSteps()));
    }

    /** Whether two versions of a game have the same places, ways and fights, whatever their numbers and names. */
    public static boolean haveOneLayout(Game one, Game other) {
        return layoutOf(one).equals(layoutOf(other));
    }

    private static List<Object> layoutOf(Game game) {
        Function<Stream<? extends Entry>, List<Integer>> ids =
                entries -> entries.map(Entry::id).toList();
        List<Object> layout = new ArrayList<>(List.of(game.startMap(), ids.apply(game.startingParty().stream())));
        for (GameMap map : game.maps().all()) {
            layout.add(List.of(
                    map.id(),
                    map.exits(),
                    offersAnything(map),
                    map.zones().stream().map(GameMap.Zone::region).toList(),
                    ids.apply(map.fights().stream().map(GameMap.Fight::troop)),
                    ids.apply(Stream.concat(map.joins().stream(), map.leaves().stream()))));
        }
        return layout;
    }
}
