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
    private final Set<String> unfollowed = new HashSet<>();
    private int shops;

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
        return summary.put("unfollowed", unfollowed.size());
    }

    private void add(Json event, int region) {
        Set<String> done = new HashSet<>();
        for (Json page : event.get("pages").items()) {
            EventScript script = new EventScript(commonEvents, called);
            script.read(
                    page.get("list"),
                    "map" + info.index() + "_event" + event.index(),
                    fileOf(info.index()),
                    "/events/" + event.index() + "/pages/" + page.index() + "/list");
            Optional<EventCommand> payment = script.offer(EventCommand.GOLD, EventCommand::isLoss);
            boolean isAutomatic = page.get("trigger").whole() >= AUTORUN;
            // A self switch mostly turns an event off for good.
            boolean isInn = !script.hasFight()
                    && !isAutomatic
                    && script.offer(EventCommand.FULL_HEAL, any -> true).isPresent()
                    && (payment.isPresent()
                            || script.offer(EventCommand.SELF_SWITCH, any -> true)
                                    .isEmpty());
            if (isInn) {
                addInn(payment);
            }
            addOffers(script, event, region);
            // A page that takes gold is a trade, which a player may well refuse.
            boolean givesGifts = script.hasFight() || payment.isEmpty();
            String gifts = script.hasFight() || (isAutomatic && hasCondition(page))
                    ? "prizes"
                    : isAutomatic ? "welcome" : "chests";
            // Pages often repeat each other.
            List<EventCommand> fresh = script.deeds.stream()
                    .filter(deed -> !done.contains(textOf(deed)))
                    .toList();
            for (EventCommand deed : fresh) {
                done.add(textOf(deed));
                if (!(isInn && deed.code() == EventCommand.FULL_HEAL) && isFollowed(deed)) {
                    addDeed(deed, givesGifts ? Optional.of(gifts) : Optional.empty());
                }
            }
        }
    }

    private static boolean hasCondition(Json page) {
        return page.get("conditions").node.properties().stream()
                .anyMatch(each ->
                        each.getKey().endsWith("Valid") && each.getValue().asBoolean());
    }

    private static String textOf(EventCommand deed) {
        return deed.code() + " " + deed.parameters().node;
    }

    /** One that uses a variable is counted, so that the designer can be told. */
    private boolean isFollowed(EventCommand command) {
        if (command.usesVariable()) {
            unfollowed.add(command.file() + command.pointer());
        }
        return !command.usesVariable();
    }

    /** An inn whose price is in a variable counts as free, unless the map has another. */
    private void addInn(Optional<EventCommand> payment) {
        if (payment.isPresent() && !isFollowed(payment.get())) {
            summary.put("innOfUnknownPrice", true);
            return;
        }
        int price = payment.map(EventCommand::amount).orElse(0);
        summary.put("inn", Math.min(price, summary.path("inn").asInt(price)));
    }

    private void addOffers(EventScript script, Json event, int region) {
        boolean alsoBuys = true;
        for (EventCommand offer : script.offers) {
            if (offer.code() == EventCommand.TRANSFER && isFollowed(offer)) {
                exits.add(summary.objectNode()
                        .put("map", offer.number(1))
                        .put("region", region)
                        .put("afterFight", script.hasFight()));
            } else if (offer.code() == EventCommand.SHOP) {
                shops++;
                alsoBuys = !offer.parameters().get(4).isTrue();
                addGood(offer, event, alsoBuys);
            } else if (offer.code() == EventCommand.MORE_GOODS) {
                addGood(offer, event, alsoBuys);
            } else if (offer.code() == EventCommand.COMMON_EVENT) {
                summary.withArrayProperty("missingCommonEvents").add(offer.number(0));
            }
        }
    }

    private void addGood(EventCommand offer, Json event, boolean alsoBuys) {
        if (offer.number(1) == 0 || !goods.add(event.index() + offer.file() + offer.pointer())) {
            return;
        }
        int kind = offer.parameters().get(0).whole(0, 2);
        ObjectNode good = summary.withArrayProperty("goods")
                .addObject()
                .put("kind", kind)
                .put("id", offer.number(1))
                .put("shop", shops)
                .put("alsoBuys", alsoBuys);
        if (offer.number(2) == 0) {
            return;
        }
        // The key stays the same when other commands are added to the event, which the pointer does not.
        String stem = offer.owner() + "_" + MapReader.KINDS.get(kind) + offer.number(1);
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

    /** {@code gifts} names the list that a gift goes into. */
    private void addDeed(EventCommand deed, Optional<String> gifts) {
        if (deed.code() == EventCommand.BATTLE && deed.number(0) != 0) {
            summary.put("randomFights", summary.path("randomFights").asInt() + 1);
        } else if (deed.code() == EventCommand.BATTLE) {
            summary.withArrayProperty("fights")
                    .addObject()
                    .put("troop", deed.number(1))
                    .put("mayBeLost", deed.mayBeLost());
        } else if (deed.code() == EventCommand.PARTY) {
            summary.withArrayProperty(deed.number(1) == 0 ? "joins" : "leaves").add(deed.number(0));
        } else if (gifts.isPresent() && deed.amount() > 0) {
            summary.withArrayProperty(gifts.get())
                    .addObject()
                    .put("code", deed.code())
                    .put("id", deed.subject())
                    .put("amount", deed.amount());
        }
    }
}
