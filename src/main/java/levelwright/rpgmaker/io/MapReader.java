package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import levelwright.core.Names;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Troop;

/**
 * Makes the maps of a preset's copy, from what {@link MapSummary} wrote.
 *
 * @param things the items, the weapons and the armour, in the order in which events number them
 */
record MapReader(
        JsonNode root,
        References references,
        Entries<Actor> actors,
        Entries<Troop> troops,
        List<Entries<? extends Entry>> things) {
    static final List<String> KINDS = List.of("item", "weapon", "armour");

    Entries<GameMap> maps() {
        Entries<GameMap> maps = new Entries<>(new Json(root.path("maps"), "MapInfos.json")
                .items().stream().map(id -> map(id.whole())).toList());
        for (GameMap map : maps.all()) {
            map.exits().forEach(exit -> references.find(maps, "map", exit.map(), userOf(map.id(), map.name())));
        }
        root.path("fightsOfNoMap")
                .forEach(event -> references.problems.add(event.asText() + " starts a fight by itself, on no map"));
        return maps;
    }

    private static Supplier<String> userOf(int id, String name) {
        return () -> "Map " + id + " (" + Names.quote(name) + ")";
    }

    private GameMap map(int id) {
        String file = MapSummary.fileOf(id);
        Json map = new Json(root.path(file), file + ".json");
        Supplier<String> user = userOf(id, map.get("name").text());
        map.get("missingCommonEvents")
                .itemsOrNone()
                .forEach(event -> references.missing("common event", event.whole(), user));
        OptionalDouble unpriced = map.get("innOfUnknownPrice").isTrue() ? OptionalDouble.of(0) : OptionalDouble.empty();
        List<GameMap.Fight> fights = new ArrayList<>();
        for (Json fight : map.get("fights").itemsOrNone()) {
            troop(fight.get("troop"), user)
                    .ifPresent(troop -> fights.add(
                            new GameMap.Fight(troop, fight.get("mayBeLost").isTrue())));
        }
        List<GameMap.Exit> exits = map.get("exits").items().stream()
                .map(exit -> new GameMap.Exit(
                        exit.get("map").whole(),
                        exit.get("region").whole(),
                        exit.get("afterFight").isTrue()))
                .toList();
        return new GameMap(
                id,
                map.get("name").text(),
                map.get("parentId").whole(),
                Math.max(1, map.get("encounterStep").whole()),
                zones(map, user),
                exits,
                fights,
                (int) map.get("randomFights").numberOr(0),
                map.get("goods").itemsOrNone().stream()
                        .flatMap(good -> good(good, user).stream())
                        .toList(),
                map.get("inn").isPresent() ? OptionalDouble.of(map.get("inn").number()) : unpriced,
                gifts(map.get("welcome"), user),
                gifts(map.get("chests"), user),
                gifts(map.get("prizes"), user),
                actors(map.get("joins"), user),
                actors(map.get("leaves"), user),
                map.get("unfollowed").whole());
    }

    /** A troop with nobody in it is no fight. */
    private Optional<Troop> troop(Json id, Supplier<String> user) {
        return references
                .find(troops, "troop", id.whole(), user)
                .filter(troop -> !troop.members().isEmpty());
    }

    private List<GameMap.Zone> zones(Json map, Supplier<String> user) {
        List<GameMap.Zone> zones = new ArrayList<>();
        for (Json zone : map.get("zones").items()) {
            int region = zone.get("region").whole();
            List<GameMap.Encounter> encounters = new ArrayList<>();
            for (Json encounter : map.get("encounterList").items()) {
                List<Json> regions = encounter.get("regionSet").itemsOrNone();
                int weight = encounter.get("weight").whole();
                troop(encounter.get("troopId"), user)
                        .filter(troop -> weight > 0
                                && (regions.isEmpty() || regions.stream().anyMatch(each -> each.whole() == region)))
                        .ifPresent(troop -> encounters.add(new GameMap.Encounter(troop, weight)));
            }
            int tiles = Math.max(1, zone.get("tiles").whole());
            if (!encounters.isEmpty()) {
                zones.add(new GameMap.Zone(region, tiles, zone.get("bushes").number() / tiles, encounters));
            }
        }
        return zones;
    }

    private Optional<? extends Entry> thing(int kind, Json id, Supplier<String> user) {
        return references.find(things.get(kind), KINDS.get(kind), id.whole(), user);
    }

    private Optional<GameMap.Good> good(Json good, Supplier<String> user) {
        JsonNode own = root.path(Place.PRICES).path(good.get("price").text()).path("price");
        return thing(good.get("kind").whole(0, 2), good.get("id"), user)
                .map(thing -> new GameMap.Good(
                        thing,
                        own.asDouble(GameMap.Good.listPrice(thing)),
                        good.get("price").text(),
                        good.get("shop").whole(),
                        good.get("alsoBuys").isTrue()));
    }

    private List<GameMap.Gift> gifts(Json list, Supplier<String> user) {
        List<GameMap.Gift> gifts = new ArrayList<>();
        for (Json gift : list.itemsOrNone()) {
            int code = gift.get("code").whole();
            int amount = gift.get("amount").whole();
            if (code >= EventCommand.FULL_HEAL) {
                references.find(actors, "actor", gift.get("id").whole(), user);
            }
            switch (code) {
                case EventCommand.GOLD -> gifts.add(new GameMap.Gift.Gold(amount));
                case EventCommand.EXP ->
                    gifts.add(new GameMap.Gift.Exp(gift.get("id").whole(), amount));
                case EventCommand.LEVEL ->
                    gifts.add(new GameMap.Gift.Levels(gift.get("id").whole(), amount));
                case EventCommand.FULL_HEAL -> gifts.add(new GameMap.Gift.FullHeal());
                default ->
                    thing(
                                    gift.get("code").whole(EventCommand.ITEM, EventCommand.ARMOUR) - EventCommand.ITEM,
                                    gift.get("id"),
                                    user)
                            .ifPresent(thing -> gifts.add(new GameMap.Gift.Things(thing, amount)));
            }
        }
        return gifts;
    }

    private List<Actor> actors(Json ids, Supplier<String> user) {
        return ids.itemsOrNone().stream()
                .map(Json::whole)
                .distinct()
                .flatMap(id -> references.find(actors, "actor", id, user).stream())
                .toList();
    }
}
