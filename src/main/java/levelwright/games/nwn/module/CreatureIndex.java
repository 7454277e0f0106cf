package levelwright.games.nwn.module;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Joins blueprints, placed creatures and encounters into the module's creatures and areas. */
final class CreatureIndex {
    /** The creatures that an encounter can spawn, each once, and the blueprint that it is or came from. */
    record Encounter(String resref, List<CreatureRecord> listed) {}

    private record Contents(List<CreatureRecord> placed, List<Encounter> encounters) {}

    private final Map<String, CreatureRecord> blueprints = new HashMap<>();
    private final Map<String, String> areaNames = new HashMap<>();
    private final Map<String, Contents> areas = new TreeMap<>();
    private final List<Encounter> encounterBlueprints = new ArrayList<>();

    void addBlueprint(CreatureRecord creature) {
        blueprints.put(creature.resref(), creature);
    }

    void addEncounterBlueprint(Encounter encounter) {
        encounterBlueprints.add(encounter);
    }

    void addArea(String resref, List<CreatureRecord> placed, List<Encounter> encounters) {
        areas.put(resref, new Contents(placed, encounters));
    }

    void nameArea(String resref, String name) {
        if (!name.isEmpty()) {
            areaNames.put(resref, name);
        }
    }

    List<Creature> creatures() {
        Map<String, CreatureRecord> known = new TreeMap<>(blueprints);
        Map<String, Integer> placed = new HashMap<>();
        Map<String, Integer> listed = new HashMap<>();
        for (Contents area : areas.values()) {
            area.placed().forEach(creature -> count(creature, known, placed));
        }
        for (Encounter encounter : encounters()) {
            encounter.listed().forEach(creature -> count(creature, known, listed));
        }
        return known.values().stream()
                .map(creature -> new Creature(
                        creature.resref(),
                        creature.nameOr(creature.resref()),
                        creature.cr(),
                        placed.getOrDefault(creature.resref(), 0),
                        listed.getOrDefault(creature.resref(), 0)))
                .toList();
    }

    List<Area> areas() {
        List<Area> all = new ArrayList<>();
        areas.forEach((resref, area) -> {
            // A placed copy keeps its own CR. An encounter spawns from the blueprint, and its cached CR goes stale.
            List<CreatureGroup> groups = new ArrayList<>(groups(area.placed()));
            groups.addAll(groups(area.encounters().stream()
                    .flatMap(encounter -> encounter.listed().stream())
                    .map(this::blueprintOf)
                    .toList()));
            all.add(new Area(resref, areaNames.getOrDefault(resref, resref), groups));
        });
        return all;
    }

    /** A blueprint that is placed somewhere is already counted through its copies. */
    private List<Encounter> encounters() {
        List<Encounter> all = new ArrayList<>();
        areas.values().forEach(area -> all.addAll(area.encounters()));
        Set<String> placed = new HashSet<>(all.stream().map(Encounter::resref).toList());
        encounterBlueprints.stream()
                .filter(blueprint -> !placed.contains(blueprint.resref()))
                .forEach(all::add);
        return all;
    }

    private List<CreatureGroup> groups(List<CreatureRecord> creatures) {
        Map<CreatureRecord, Integer> counts = new LinkedHashMap<>();
        for (CreatureRecord creature : creatures) {
            String name = creature.nameOr(blueprintOf(creature).nameOr(creature.resref()));
            counts.merge(new CreatureRecord(creature.resref(), name, creature.cr()), 1, Integer::sum);
        }
        List<CreatureGroup> groups = new ArrayList<>();
        counts.forEach((creature, count) ->
                groups.add(new CreatureGroup(creature.resref(), creature.name(), creature.cr(), count)));
        return groups;
    }

    private CreatureRecord blueprintOf(CreatureRecord creature) {
        return blueprints.getOrDefault(creature.resref(), creature);
    }

    private static void count(CreatureRecord creature, Map<String, CreatureRecord> known, Map<String, Integer> counts) {
        known.putIfAbsent(creature.resref(), creature);
        counts.merge(creature.resref(), 1, Integer::sum);
    }
}
