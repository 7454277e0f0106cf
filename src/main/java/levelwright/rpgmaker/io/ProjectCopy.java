package levelwright.rpgmaker.io;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.table.Content;

/**
 * What a preset holds of a project: the database without its pictures and texts, a summary of each map, and what was found in
 * the plugins. It is one JSON object, with a member for each file. It is in users' presets, so its members stay as they are.
 */
public final class ProjectCopy {
    /** A shop's own price for one of its goods. */
    public record OwnPrice(String key, String title, Place place) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> UNUSED = List.of(
            ("note description message1 message2 message3 message4 messageType iconIndex animationId battlerName battlerHue characterName"
                            + " characterIndex faceName faceIndex nickname profile motion overlay pages")
                    .split(" ", -1));
    private static final List<String> SYSTEM = List.of(
            "gameTitle currencyUnit partyMembers startMapId equipTypes variables optExtraExp optSlipDeath battleSystem"
                    .split(" ", -1));
    /** Ends of lists, messages, comments, waits, screen effects, pictures, sounds and animations. */
    private static final Pattern ONLY_FOR_SHOW =
            Pattern.compile("0|10[158]|40[158]|22[1-5]|23[0-6]|24[1-9]|25[01]|283|337");

    private final ObjectNode root;

    /** No bytes are a project with nothing in it. */
    public ProjectCopy(byte[] bytes) {
        try {
            if (!((bytes.length == 0 ? JSON.createObjectNode() : JSON.readTree(bytes)) instanceof ObjectNode read)) {
                throw new IOException("no object");
            }
            root = read;
        } catch (IOException e) {
            throw new BadInputException("this copy of a project is damaged; open the project itself again", e);
        }
    }

    /** The bytes of a new copy. Equal projects give equal bytes. */
    public static byte[] of(ProjectFolder project, ProgressMonitor monitor) {
        ObjectNode copy = JSON.createObjectNode();
        Json system = project.read("System");
        ObjectNode kept = copy.putObject("System").put("isMz", system.node.has("advanced"));
        SYSTEM.stream().filter(system.node::has).forEach(field -> kept.set(field, system.node.get(field)));
        kept.set(
                "statNames",
                system.get("terms").get("params").isPresent() ? system.node.at("/terms/params") : copy.arrayNode());
        for (String name : ProjectFolder.DATABASE) {
            Json file = project.read(name);
            for (Json entry : file.items()) {
                if (!(entry.node instanceof ObjectNode fields)) {
                    throw entry.refusal("an entry with fields");
                }
                if (name.equals("Troops")) {
                    fields.put(
                            "isScripted",
                            entry.get("pages").itemsOrNone().stream().anyMatch(ProjectCopy::changesTheFight));
                }
                fields.remove(UNUSED);
            }
            copy.set(name, file.node);
        }
        addMaps(project, copy, monitor);
        copy.set("plugins", PluginScan.of(project));
        return copy.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A page with no condition never runs. */
    private static boolean changesTheFight(Json page) {
        return Stream.of("turnEnding", "turnValid", "enemyValid", "actorValid", "switchValid")
                        .anyMatch(condition ->
                                page.get("conditions").get(condition).isTrue())
                && page.get("list").itemsOrNone().stream()
                        .anyMatch(command -> !ONLY_FOR_SHOW
                                .matcher(command.get("code").text())
                                .matches());
    }

    private static void addMaps(ProjectFolder project, ObjectNode copy, ProgressMonitor monitor) {
        List<Json> infos = project.read("MapInfos").items();
        Json commonEvents = project.read("CommonEvents");
        JsonNode tilesets = project.has("Tilesets") ? project.read("Tilesets").node : copy.arrayNode();
        ObjectNode prices = copy.putObject(Place.PRICES);
        ArrayNode ids = copy.putArray("maps");
        Map<Integer, EventScript> called = new HashMap<>();
        for (Json info : infos) {
            monitor.checkCancelled();
            monitor.progress((double) ids.size() / infos.size());
            String file = MapSummary.fileOf(info.index());
            copy.set(file, new MapSummary(info, prices, commonEvents, called).of(project.read(file), tilesets));
            ids.add(info.index());
        }
        ArrayNode ambushes = copy.putArray("fightsOfNoMap");
        for (Json event : commonEvents.items()) {
            if (event.get("trigger").numberOr(0) > 0
                    && new EventScript(commonEvents, called)
                            .commonEvent(event.index(), 0)
                            .hasFight()) {
                ambushes.add(References.user("Common event", event).get());
            }
        }
    }

    /** A number or a text, as {@link Content} has them. A stand-in is empty text. */
    public Content at(Place place) {
        JsonNode value = root.path(place.file()).at(place.pointer());
        return value.isNumber() ? new Content.Quantity(value.doubleValue()) : new Content.Text(value.asText(""));
    }

    /** The game with some values changed. {@code variables} gives those of the game's variables that formulas read. */
    public Game game(Map<Place, Content> changes, IntToDoubleFunction variables) {
        if (root.isEmpty()) {
            return Game.EMPTY;
        }
        ObjectNode changed = JSON.createObjectNode().setAll(root);
        changes.keySet().stream()
                .map(Place::file)
                .distinct()
                .forEach(file -> changed.set(file, root.get(file).deepCopy()));
        changes.forEach((place, value) -> {
            JsonPointer pointer = JsonPointer.compile(place.pointer());
            JsonNode owner = changed.path(place.file()).at(pointer.head());
            JsonNode node = value instanceof Content.Quantity number
                    ? changed.numberNode(number.value())
                    : changed.textNode(value.plain());
            if (owner instanceof ArrayNode list) {
                list.set(pointer.last().getMatchingIndex(), node);
            } else {
                ((ObjectNode) owner).set(pointer.last().getMatchingProperty(), node);
            }
        });
        return new DatabaseReader(changed, variables).game();
    }

    /** Those of goods that are in the game. */
    public List<OwnPrice> ownPrices(Game game) {
        List<OwnPrice> all = new ArrayList<>();
        for (Map.Entry<String, JsonNode> each : root.path(Place.PRICES).properties()) {
            JsonNode price = each.getValue();
            Entry thing = List.of(game.items(), game.weapons(), game.armour())
                    .get(price.path("kind").asInt())
                    .find(price.path("id").asInt());
            if (thing != null) {
                String title = thing.title() + " at " + price.path("shop").asText();
                all.add(new OwnPrice(each.getKey(), title, new Place(Place.PRICES, "/" + each.getKey() + "/price")));
            }
        }
        return all;
    }

    /** Where the project's files had a value when this copy was made. */
    Place onDisk(Place place) {
        if (!place.file().equals(Place.PRICES)) {
            return place;
        }
        JsonNode price =
                root.path(Place.PRICES).at(JsonPointer.compile(place.pointer()).head());
        return new Place(price.path("file").asText(), price.path("pointer").asText());
    }
}
