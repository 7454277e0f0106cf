package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sums up one map's file for the preset's copy: its encounters, and what its events offer. Each event is taken to happen once. */
final class MapSummary {
    /** A page with a lower trigger waits for the player, who can start it at will. */
    private static final int AUTORUN = 3;

    private final ObjectNode summary = JsonNodeFactory.instance.objectNode();
    private final ObjectNode prices;
    private final Json commonEvents;
    private final Map<Integer, EventScript> called;
    private final Json info;
    private final Set<JsonNode> exits = new LinkedHashSet<>();
    private final Set<String> goods = new HashSet<>();
    private int unfollowed;

    /** The shops' own prices are added to {@code prices}, each with the place in the project that it came from. */
    MapSummary(Json info, ObjectNode prices, Json commonEvents, Map<Integer, EventScript> called) {
        this.info = info;
        this.prices = prices;
        this.commonEvents = commonEvents;
        this.called = called;
    }

    static String fileOf(int map) {
        return String.format(Locale.ROOT, "Map%03d", map);
    }

    ObjectNode of(Json map, JsonNode tilesets) {
        MapTiles tiles = new MapTiles(map, tilesets);
        summary.put("name", info.get("name").text());
        summary.put("parentId", (int) info.get("parentId").numberOr(0));
        summary.put("encounterStep", map.get("encounterStep").whole());
        summary.set("encounterList", map.get("encounterList").node);
        summary.set("zones", tiles.zones());
        for (Json event : map.get("events").items()) {
            add(event, tiles.regionNear(event.get("x").whole(), event.get("y").whole()));
        }
        summary.putArray("exits").addAll(exits);
        return summary.put("unfollowed", unfollowed);
    }

    private void add(Json event, int region) {
        Set<List<String>> done = new HashSet<>();
        for (Json page : event.get("pages").items()) {
            EventScript script = new EventScript(commonEvents, called);
            script.read(
                    page.get("list"),
                    "map" + info.index() + "_event" + event.index(),
                    fileOf(info.index()),
                    "/events/" + event.index() + "/pages/" + page.index() + "/list");
            boolean fights = script.deeds.stream().anyMatch(command -> command.code() == EventScript.BATTLE);
            Optional<EventScript.Command> payment = script.offers.stream()
                    .filter(command -> command.code() == EventScript.GOLD && command.number(0) == 1)
                    .findFirst();
            boolean isInn = !fights
                    && page.get("trigger").whole() < AUTORUN
                    && script.offers.stream().anyMatch(command -> command.code() == EventScript.FULL_HEAL);
            if (isInn) {
                addInn(payment);
            }
            addOffers(script.offers, event, region, fights);
            // Pages often repeat each other. One that takes gold is a trade, which a player may well refuse.
            if (done.add(script.deeds.stream()
                    .map(deed -> deed.code() + "" + deed.parameters().node)
                    .toList())) {
                script.deeds.stream()
                        .filter(deed -> !(isInn && deed.code() == EventScript.FULL_HEAL))
                        .forEach(deed ->
                                addDeed(deed, payment.isPresent() && !fights ? "" : fights ? "prizes" : "chests"));
            }
        }
    }

    private void addInn(Optional<EventScript.Command> payment) {
        int price = payment.map(command -> amountOf(command, 1)).orElse(0);
        summary.put("inn", Math.min(price, summary.path("inn").asInt(price)));
    }

    private void addOffers(List<EventScript.Command> offers, Json event, int region, boolean fights) {
        boolean alsoBuys = true;
        for (EventScript.Command offer : offers) {
            if (offer.code() == EventScript.TRANSFER && isFixed(offer, 0)) {
                exits.add(summary.objectNode()
                        .put("map", offer.number(1))
                        .put("region", region)
                        .put("afterFight", fights));
            } else if (offer.code() == EventScript.SHOP || offer.code() == EventScript.MORE_GOODS) {
                alsoBuys = offer.code() == EventScript.SHOP
                        ? !offer.parameters().get(4).isTrue()
                        : alsoBuys;
                addGood(offer, event, alsoBuys);
            }
        }
    }

    private void addGood(EventScript.Command offer, Json event, boolean alsoBuys) {
        if (offer.number(1) == 0 || !goods.add(event.index() + offer.file() + offer.pointer())) {
            return;
        }
        int kind = offer.parameters().get(0).whole(0, 2);
        ObjectNode good = summary.withArrayProperty("goods")
                .addObject()
                .put("kind", kind)
                .put("id", offer.number(1))
                .put("shop", event.index())
                .put("alsoBuys", alsoBuys);
        if (offer.number(2) == 0) {
            return;
        }
        // The key stays the same when other commands are added to the event, which the pointer does not.
        String stem = offer.owner() + "_" + List.of("item", "weapon", "armour").get(kind) + offer.number(1);
        String pointer = offer.pointer() + "/parameters/3";
        String key = stem;
        for (int copy = 2;
                prices.has(key) && !prices.path(key).path("pointer").asText().equals(pointer);
                copy++) {
            key = stem + "_" + copy;
        }
        good.put("price", key);
        if (!prices.has(key)) {
            prices.putObject(key)
                    .put("kind", kind)
                    .put("id", offer.number(1))
                    .put(
                            "shop",
                            event.get("name").text() + ", " + info.get("name").text())
                    .put("file", offer.file())
                    .put("pointer", pointer)
                    .put("price", offer.number(3));
        }
    }

    /** Gifts go into the named list, or nowhere if that is empty. What an event takes away is not followed. */
    private void addDeed(EventScript.Command deed, String gifts) {
        if (deed.code() == EventScript.BATTLE) {
            if (deed.number(0) == 2) {
                summary.put("randomFights", summary.path("randomFights").asInt() + 1);
            } else if (isFixed(deed, 0)) {
                summary.withArrayProperty("fights")
                        .addObject()
                        .put("troop", deed.number(1))
                        .put("mayBeLost", deed.mayBeLost());
            }
        } else if (deed.code() == EventScript.PARTY) {
            summary.withArrayProperty(deed.number(1) == 0 ? "joins" : "leaves").add(deed.number(0));
        } else if (!gifts.isEmpty()) {
            boolean forActor = deed.code() >= EventScript.FULL_HEAL;
            int operation = forActor ? 2 : deed.code() == EventScript.GOLD ? 0 : 1;
            int amount = deed.code() == EventScript.FULL_HEAL
                    ? 1
                    : deed.number(operation) == 0 ? amountOf(deed, operation + 1) : 0;
            if (amount > 0 && (!forActor || isFixed(deed, 0))) {
                summary.withArrayProperty(gifts)
                        .addObject()
                        .put("code", deed.code())
                        .put("id", operation == 0 ? 0 : deed.number(operation - 1))
                        .put("amount", amount);
            }
        }
    }

    /** The number after the parameter that says whether it is a constant. */
    private int amountOf(EventScript.Command command, int kindAt) {
        return isFixed(command, kindAt) ? command.number(kindAt + 1) : 0;
    }

    private boolean isFixed(EventScript.Command command, int kindAt) {
        boolean isFixed = command.number(kindAt) == 0;
        unfollowed += isFixed ? 0 : 1;
        return isFixed;
    }
}
