package levelwright.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An RPG Maker project of a full game's size: four actors with six skills each, 50 enemies and 30 maps in a row. Every third map is
 * a town with an inn and a shop, and the second map after it ends with a boss.
 */
final class LargeProject {
    private static final int CHAPTERS = 10;
    private static final int ENEMIES_EACH = 5;
    private static final int SIDE = 50;
    private static final int MAX_LEVEL = 99;

    private static final int FIRE = 3;
    private static final int STORM = 4;
    private static final int SMASH = 5;
    private static final int FLURRY = 6;
    private static final int HEAL = 7;
    private static final int RAISE = 8;
    private static final int VENOM = 9;
    private static final int LULLABY = 10;
    private static final int RALLY = 11;
    private static final int PRAYER = 12;
    private static final int CURE = 13;

    private LargeProject() {}

    /** {@code battleSystem} is MZ's: 0 for rounds, 1 for active time and 2 for time that waits. */
    static void write(Path folder, int battleSystem) throws IOException {
        Map<String, Object> files = new LinkedHashMap<>();
        files.put(
                "System",
                fields(
                        "gameTitle",
                        "The Long Road",
                        "currencyUnit",
                        "G",
                        "advanced",
                        Map.of(),
                        "battleSystem",
                        battleSystem,
                        "partyMembers",
                        List.of(1, 2, 3, 4),
                        "startMapId",
                        1,
                        "equipTypes",
                        List.of("", "Weapon", "Body")));
        files.put(
                "Actors",
                table(
                        4,
                        id -> fields(
                                "name",
                                List.of("Ash", "Briar", "Cinder", "Dove").get(id - 1),
                                "classId",
                                id,
                                "initialLevel",
                                1,
                                "maxLevel",
                                MAX_LEVEL,
                                "equips",
                                List.of(1, 1),
                                "traits",
                                List.of())));
        files.put("Classes", table(4, LargeProject::actorClass));
        files.put("Skills", table(skills()));
        files.put(
                "Items",
                table(List.of(
                        item("Potion", 30, 7, effect(11, 0, 0.3, 150)),
                        item("Antidote", 20, 7, effect(22, 2, 1, 0)),
                        item("Feather", 200, 9, effect(11, 0, 0.25, 0)))));
        files.put(
                "Weapons",
                table(
                        CHAPTERS + 1,
                        id -> gear("Blade " + id, "wtypeId", 1, id, List.of(0, 0, 4 * id, 0, 2 * id, 0, 0, 0))));
        files.put(
                "Armors",
                table(
                        CHAPTERS + 1,
                        id -> gear("Mail " + id, "atypeId", 2, id, List.of(0, 0, 0, 3 * id, 0, 2 * id, 0, 0))));
        files.put(
                "States",
                table(List.of(
                        state("Knockout", 4, 0, List.of()),
                        state("Poison", 0, 2, List.of(trait(22, 7, -0.08))),
                        state("Sleep", 4, 1, List.of(trait(22, 1, -1))))));
        files.put("Enemies", table(CHAPTERS * ENEMIES_EACH, LargeProject::enemy));
        files.put("Troops", table(CHAPTERS * ENEMIES_EACH, LargeProject::troop));
        files.put("CommonEvents", table(List.of()));
        files.put(
                "MapInfos",
                table(
                        3 * CHAPTERS,
                        id -> fields(
                                "name",
                                List.of("Town ", "Wilds ", "Lair ").get((id - 1) % 3) + (id + 2) / 3,
                                "order",
                                id)));
        for (int id = 1; id <= 3 * CHAPTERS; id++) {
            files.put(String.format(Locale.ROOT, "Map%03d", id), map(id));
        }
        Path data = Files.createDirectories(folder.resolve("data"));
        ObjectMapper json = new ObjectMapper();
        for (Map.Entry<String, Object> file : files.entrySet()) {
            json.writeValue(data.resolve(file.getKey() + ".json").toFile(), file.getValue());
        }
    }

    private static Map<String, Object> actorClass(int id) {
        boolean isCaster = id > 2;
        List<Integer> first = isCaster
                ? List.of(280, 70, 12, 12, 22, 18, 26 + id, 20)
                : List.of(400, 30, 18, 16, 10, 12, 24 + id, 20);
        List<List<Long>> curves = first.stream()
                .map(start -> IntStream.rangeClosed(0, MAX_LEVEL)
                        .mapToObj(level -> Math.round(start * (0.9 + 0.1 * level)))
                        .toList())
                .toList();
        List<Integer> skills = List.of(
                        List.of(SMASH, RALLY, FLURRY, VENOM, FIRE, CURE),
                        List.of(VENOM, FLURRY, SMASH, LULLABY, RALLY, HEAL),
                        List.of(FIRE, STORM, LULLABY, VENOM, HEAL, CURE),
                        List.of(HEAL, FIRE, CURE, RAISE, PRAYER, STORM))
                .get(id - 1);
        return fields(
                "name",
                List.of("Knight", "Rogue", "Mage", "Priest").get(id - 1),
                "expParams",
                List.of(30, 20, 30, 30),
                "params",
                curves,
                "learnings",
                IntStream.range(0, skills.size())
                        .mapToObj(index -> fields("level", 1 + 2 * index, "skillId", skills.get(index)))
                        .toList(),
                "traits",
                List.of(
                        trait(22, 0, 0.95),
                        trait(22, 1, 0.05),
                        trait(22, 2, 0.04),
                        trait(41, 1, 1),
                        trait(51, 1, 1),
                        trait(52, 1, 1)));
    }

    private static List<Map<String, Object>> skills() {
        return List.of(
                skill("Attack", 0, 1, 1, damage(1, -1, "a.atk * 4 - b.def * 2"), effect(21, 0, 1, 0)),
                skill("Guard", 0, 11, 0, damage(0, 0, "0")),
                skill("Fire", 5, 1, 2, damage(1, 2, "60 + a.mat * 4 - b.mdf * 2")),
                skill("Storm", 12, 2, 2, damage(1, 3, "40 + a.mat * 3 - b.mdf * 2")),
                skill("Smash", 6, 1, 1, damage(1, -1, "a.atk * 6 - b.def * 2")),
                skill("Flurry", 8, 4, 1, damage(1, -1, "a.atk * 3.5 - b.def * 2")),
                skill("Heal", 5, 7, 0, damage(3, 0, "150 + a.mat * 5")),
                skill("Raise", 20, 9, 0, damage(3, 0, "b.mhp / 2")),
                skill("Venom", 3, 1, 1, damage(1, -1, "a.atk * 4 - b.def * 2"), effect(21, 2, 0.5, 0)),
                skill("Lullaby", 4, 1, 2, damage(0, 0, "0"), effect(21, 3, 0.6, 0)),
                skill("Rally", 4, 11, 0, damage(0, 0, "0"), effect(31, 2, 4, 0)),
                skill("Prayer", 16, 8, 0, damage(3, 0, "100 + a.mat * 4")),
                skill("Cure", 3, 7, 0, damage(0, 0, "0"), effect(22, 2, 1, 0)));
    }

    private static Map<String, Object> skill(
            String name, int mp, int scope, int hitType, Object damage, Object... effects) {
        return fields(
                "name",
                name,
                "stypeId",
                mp == 0 ? 0 : 1,
                "mpCost",
                mp,
                "tpCost",
                0,
                "tpGain",
                5,
                "occasion",
                scope >= 7 && scope <= 9 ? 0 : 1,
                "scope",
                scope,
                "speed",
                0,
                "successRate",
                100,
                "repeats",
                1,
                "hitType",
                hitType,
                "damage",
                damage,
                "effects",
                List.of(effects));
    }

    private static Map<String, Object> item(String name, int price, int scope, Object effect) {
        Map<String, Object> item = skill(name, 0, scope, 0, damage(0, 0, "0"), effect);
        item.putAll(fields("price", price, "consumable", true, "itypeId", 1));
        return item;
    }

    private static Map<String, Object> gear(String name, String typeField, int slot, int tier, List<Integer> stats) {
        return fields(
                "name",
                name,
                typeField,
                1,
                "etypeId",
                slot,
                "price",
                50 * tier * tier,
                "params",
                stats,
                "traits",
                List.of());
    }

    private static Map<String, Object> state(String name, int restriction, int timing, List<Object> traits) {
        return fields(
                "name",
                name,
                "restriction",
                restriction,
                "autoRemovalTiming",
                timing,
                "minTurns",
                2,
                "maxTurns",
                4,
                "removeAtBattleEnd",
                timing == 1,
                "traits",
                traits);
    }

    /** The last of each chapter's is its boss. */
    private static Map<String, Object> enemy(int id) {
        int chapter = (id - 1) / ENEMIES_EACH;
        int kind = (id - 1) % ENEMIES_EACH;
        boolean isBoss = kind == ENEMIES_EACH - 1;
        double power = (1 + 0.5 * chapter) * (isBoss ? 1.5 : 1 + 0.05 * kind);
        List<Long> stats = Stream.of(isBoss ? 1100 : 170, 40, 19, 11, 15, 11, 22, 15)
                .map(stat -> Math.round(stat * power))
                .toList();
        return fields(
                "name",
                (isBoss ? "Boss " : "Beast ") + id,
                "params",
                stats,
                "exp",
                (isBoss ? 120 : 10) * (1 + chapter * chapter),
                "gold",
                (isBoss ? 200 : 20) * (1 + chapter),
                "traits",
                List.of(trait(22, 0, 0.95), trait(22, 1, 0.05), trait(11, 2 + kind % 2, 1.5)),
                "actions",
                List.of(
                        pattern(1, 5),
                        pattern(List.of(VENOM, FIRE, RALLY, LULLABY, STORM).get(kind), 4)),
                "dropItems",
                List.of(fields("kind", 1, "dataId", 1, "denominator", 10)));
    }

    private static Map<String, Object> troop(int id) {
        int kind = (id - 1) % ENEMIES_EACH;
        int size = kind == ENEMIES_EACH - 1 ? 1 : List.of(3, 2, 4, 3).get(kind);
        return fields(
                "name",
                "Troop " + id,
                "pages",
                List.of(),
                "members",
                IntStream.range(0, size)
                        .mapToObj(index -> fields("enemyId", index % 2 == 0 ? id : id - kind + (kind + 1) % 4))
                        .toList());
    }

    private static Map<String, Object> map(int id) {
        int chapter = (id - 1) / 3;
        int place = (id - 1) % 3;
        int firstTroop = chapter * ENEMIES_EACH + 1;
        List<Map<String, Object>> events = new ArrayList<>();
        if (place == 0) {
            events.add(event("Inn", command(125, 1, 0, 10 * (chapter + 1)), command(314, 0, 0)));
            events.add(event(
                    "Shop",
                    command(302, 1, chapter + 2, 0, 0, false),
                    command(605, 2, chapter + 2, 0, 0),
                    command(605, 0, 1, 0, 0),
                    command(605, 0, 2, 0, 0),
                    command(605, 0, 3, 0, 0)));
        } else {
            events.add(event("Chest", command(125, 0, 0, 100 * (chapter + 1))));
            events.add(event("Chest", command(126, 1, 0, 0, 2)));
            for (int guard = 0; guard < 4 - place; guard++) {
                events.add(event("Guard", command(301, 0, firstTroop + guard, false, false)));
            }
        }
        if (place == 2) {
            events.add(event("Boss", command(301, 0, firstTroop + ENEMIES_EACH - 1, false, false)));
        }
        if (id < 3 * CHAPTERS) {
            events.add(event("Exit", command(201, 0, id + 1, 0, 0, 0, 0)));
        }
        List<Map<String, Object>> encounters = IntStream.range(0, place == 0 ? 0 : 3)
                .mapToObj(
                        index -> fields("troopId", firstTroop + place - 1 + index, "weight", 5, "regionSet", List.of()))
                .toList();
        return fields(
                "width",
                SIDE,
                "height",
                SIDE,
                "data",
                new int[6 * SIDE * SIDE],
                "tilesetId",
                1,
                "encounterStep",
                18,
                "encounterList",
                encounters,
                "events",
                table(events));
    }

    private static Map<String, Object> event(String name, Object... commands) {
        return fields(
                "name",
                name,
                "x",
                1,
                "y",
                1,
                "pages",
                List.of(fields("trigger", 0, "conditions", Map.of(), "list", List.of(commands))));
    }

    private static Object command(int code, Object... parameters) {
        return fields("code", code, "indent", 0, "parameters", List.of(parameters));
    }

    private static Object pattern(int skill, int rating) {
        return fields("skillId", skill, "rating", rating, "conditionType", 0);
    }

    private static Object damage(int type, int element, String formula) {
        return fields("type", type, "elementId", element, "formula", formula, "variance", 20, "critical", element < 0);
    }

    private static Object effect(int code, int id, double first, double second) {
        return fields("code", code, "dataId", id, "value1", first, "value2", second);
    }

    private static Object trait(int code, int id, double value) {
        return fields("code", code, "dataId", id, "value", value);
    }

    private static List<Object> table(int count, IntFunction<Map<String, Object>> entry) {
        return table(IntStream.rangeClosed(1, count).mapToObj(entry).toList());
    }

    /** Each entry is at the index of its id, with null at 0. */
    private static List<Object> table(List<Map<String, Object>> entries) {
        List<Object> table = new ArrayList<>();
        table.add(null);
        for (Map<String, Object> entry : entries) {
            entry.put("id", table.size());
            table.add(entry);
        }
        return table;
    }

    private static Map<String, Object> fields(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            fields.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return fields;
    }
}
