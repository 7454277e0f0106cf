package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A map's tiles: which can be walked on, which are bushes, and their regions. */
final class MapTiles {
    private static final int REGION_LAYER = 5;
    private static final int TOP_LAYER = 3;
    private static final int IMPASSABLE = 0x0f;
    private static final int DRAWN_ABOVE = 0x10;
    private static final int BUSH = 0x40;
    private static final int MAX_SIDE = 2000;
    /** A door often stands on a tile of no region, beside the region that leads to it. */
    private static final int NEARBY = 3;

    private final int width;
    private final int height;
    private final JsonNode tiles;
    private final JsonNode flags;
    private final Set<Integer> regions = new HashSet<>();

    /** Without the tilesets, every tile can be walked on. */
    MapTiles(Json map, JsonNode tilesets) {
        width = map.get("width").whole(0, MAX_SIDE);
        height = map.get("height").whole(0, MAX_SIDE);
        tiles = map.get("data").node;
        flags = tilesets.path(map.get("tilesetId").node.asInt()).path("flags");
        for (Json encounter : map.get("encounterList").items()) {
            encounter.get("regionSet").itemsOrNone().forEach(region -> regions.add(region.whole()));
        }
    }

    /** For each region that an encounter names, and for 0, its walkable tiles and the bushes among them. */
    ArrayNode zones() {
        Map<Integer, int[]> counts = new TreeMap<>(Map.of(0, new int[2]));
        for (int place = 0; place < width * height; place++) {
            if (isWalkable(place)) {
                int[] count = counts.computeIfAbsent(regionAt(place), region -> new int[2]);
                count[0]++;
                count[1] += isBush(place) ? 1 : 0;
            }
        }
        ArrayNode zones = JsonNodeFactory.instance.arrayNode();
        counts.forEach((region, count) ->
                zones.addObject().put("region", region).put("tiles", count[0]).put("bushes", count[1]));
        return zones;
    }

    /** The nearest region that has encounters, or 0. */
    int regionNear(int x, int y) {
        for (int reach = 0; reach <= NEARBY; reach++) {
            for (int row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
                for (int column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
                    if (regionAt(row * width + column) != 0) {
                        return regionAt(row * width + column);
                    }
                }
            }
        }
        return 0;
    }

    private int regionAt(int place) {
        int region = tiles.path(REGION_LAYER * width * height + place).asInt();
        return regions.contains(region) ? region : 0;
    }

    private int flagsAt(int place, int layer) {
        return flags.path(tiles.path(layer * width * height + place).asInt()).asInt();
    }

    /** The topmost tile that is not drawn above the player decides. */
    private boolean isWalkable(int place) {
        for (int layer = TOP_LAYER; layer >= 0; layer--) {
            if ((flagsAt(place, layer) & DRAWN_ABOVE) == 0) {
                return (flagsAt(place, layer) & IMPASSABLE) != IMPASSABLE;
            }
        }
        return false;
    }

    private boolean isBush(int place) {
        return IntStream.rangeClosed(0, TOP_LAYER).anyMatch(layer -> (flagsAt(place, layer) & BUSH) != 0);
    }
}
