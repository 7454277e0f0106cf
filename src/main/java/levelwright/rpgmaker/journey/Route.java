package levelwright.rpgmaker.journey;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import levelwright.core.Lists;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Troop;
import org.jspecify.annotations.Nullable;

/** The stages as one list of things to do, each with what the party knows by then. */
public final class Route {
    /** One player's random fights. Past this, a journey is refused. */
    public static final int MAX_FIGHTS = 20_000;

    enum Kind {
        ARRIVE,
        WALK,
        CHESTS,
        GRIND,
        FIGHT,
        LEAVE
    }

    /**
     * One thing to do.
     *
     * @param amount the steps of a walk, or the fights of a grind
     * @param training where a player who is wiped out here goes to get stronger
     */
    record Leg(
            Kind kind,
            int stage,
            int amount,
            GameMap.@Nullable Fight fight,
            List<GameMap.Gift> gifts,
            @Nullable Area training) {}

    /** What a stage offers, with the shops and the inn of those before it, to which a player can go back. */
    record Surroundings(Area area, Shops shops, OptionalDouble innPrice) {}

    public final Game game;
    public final List<Stage> stages;
    public final Habits habits;

    final List<Leg> legs = new ArrayList<>();
    final List<Surroundings> surroundings = new ArrayList<>();

    private final List<List<Actor>> parties = new ArrayList<>();
    private final Map<Integer, Integer> firstStageOfTroop = new HashMap<>();
    private final Map<Integer, Outfit> startingOutfits = new HashMap<>();

    public Route(Game game, List<Stage> stages, Habits habits) {
        this.game = game;
        this.stages = stages;
        this.habits = habits;
        Shops shops = new Shops(List.of());
        OptionalDouble inn = OptionalDouble.empty();
        Area earlier = null;
        Map<Integer, Actor> party = new LinkedHashMap<>();
        game.startingParty().forEach(actor -> party.put(actor.id(), actor));
        for (Stage stage : stages) {
            Area area = new Area(stage);
            shops = shops.plus(
                    stage.maps().stream().flatMap(map -> map.goods().stream()).toList());
            OptionalDouble own = stage.maps().stream()
                    .flatMapToDouble(map -> map.innPrice().stream())
                    .min();
            inn = own.isPresent() ? own : inn;
            addLegs(stage, area, earlier);
            Lists.concat(area.troops(), stage.fights())
                    .forEach(troop -> firstStageOfTroop.putIfAbsent(troop.id(), surroundings.size()));
            surroundings.add(new Surroundings(area, shops, inn));
            stage.joins().forEach(actor -> party.putIfAbsent(actor.id(), actor));
            parties.add(party.values().stream().limit(Game.FIGHTERS).toList());
            stage.leaves().forEach(actor -> party.remove(actor.id()));
            earlier = area.hasFights() ? area : earlier;
        }
        game.actors().all().forEach(actor -> startingOutfits.put(actor.id(), Outfit.starting(game, actor)));
    }

    /** A map's chests come with the first stage that names it, and the prizes of its fights with the last. */
    private void addLegs(Stage stage, Area area, @Nullable Area earlier) {
        int index = surroundings.size();
        Area here = area.hasFights() ? area : earlier;
        legs.add(
                new Leg(Kind.ARRIVE, index, 0, null, giftsOf(stage, stages.subList(0, index), GameMap::welcome), null));
        legs.add(new Leg(
                Kind.WALK, index, (int) Math.round(stage.steps() * habits.exploring()), null, List.of(), earlier));
        legs.add(new Leg(Kind.CHESTS, index, 0, null, giftsOf(stage, stages.subList(0, index), GameMap::chests), null));
        if (area.hasFights()) {
            legs.add(new Leg(Kind.GRIND, index, stage.extraFights() + habits.grinding(), null, List.of(), earlier));
        }
        for (Troop troop : stage.fights()) {
            boolean mayBeLost = stage.maps().stream()
                    .flatMap(map -> map.fights().stream())
                    .anyMatch(fight -> fight.mayBeLost() && fight.troop().id() == troop.id());
            legs.add(new Leg(Kind.FIGHT, index, 0, new GameMap.Fight(troop, mayBeLost), List.of(), here));
        }
        legs.add(new Leg(
                Kind.LEAVE,
                index,
                0,
                null,
                giftsOf(stage, stages.subList(index + 1, stages.size()), GameMap::prizes),
                null));
    }

    private static List<GameMap.Gift> giftsOf(
            Stage stage, List<Stage> others, Function<GameMap, List<GameMap.Gift>> kind) {
        Set<Integer> elsewhere = others.stream()
                .flatMap(other -> other.maps().stream())
                .map(GameMap::id)
                .collect(Collectors.toSet());
        return stage.maps().stream()
                .filter(map -> !elsewhere.contains(map.id()))
                .flatMap(map -> kind.apply(map).stream())
                .toList();
    }

    /** About how many fights one player has, if they are never wiped out. */
    public double expectedFights() {
        return legs.stream()
                .mapToDouble(leg -> switch (leg.kind()) {
                    case WALK ->
                        areaOf(leg.stage()).hasFights()
                                ? leg.amount() / areaOf(leg.stage()).stepsPerFight()
                                : 0;
                    case GRIND -> leg.amount();
                    default -> leg.kind() == Kind.FIGHT ? 1 : 0;
                })
                .sum();
    }

    public Area areaOf(int stage) {
        return surroundings.get(stage).area();
    }

    public OptionalDouble innPriceAt(int stage) {
        return surroundings.get(stage).innPrice();
    }

    /** Its random troops, and then its events'. */
    public List<Troop> troopsOf(int stage) {
        return Entry.distinct(
                Lists.concat(areaOf(stage).troops(), stages.get(stage).fights()).stream());
    }

    /** Empty if no stage has it. */
    public OptionalInt firstStageOf(Troop troop) {
        Integer stage = firstStageOfTroop.get(troop.id());
        return stage == null ? OptionalInt.empty() : OptionalInt.of(stage);
    }

    public List<Actor> fightersIn(int stage) {
        return parties.get(stage);
    }

    /** Those who fight it: the party of the stage where it is first met, or else that of the last stage. */
    public List<Actor> fightersAgainst(Troop troop) {
        return parties.isEmpty()
                ? game.startingParty().stream().limit(Game.FIGHTERS).toList()
                : parties.get(firstStageOf(troop).orElse(parties.size() - 1));
    }

    /** Whether the story goes on after a defeat by it. */
    public boolean mayBeLost(Troop troop) {
        return legs.stream()
                .map(Leg::fight)
                .anyMatch(fight ->
                        fight != null && fight.mayBeLost() && fight.troop().id() == troop.id());
    }

    public Outfit startingOutfit(Actor actor) {
        return requireNonNull(startingOutfits.get(actor.id()));
    }
}
