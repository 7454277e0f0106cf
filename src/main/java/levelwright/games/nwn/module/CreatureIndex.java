package levelwright.games.nwn.module;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.games.nwn.module.ModuleContents.Remark;

/** Joins blueprints, placed creatures, encounters and factions into the module's creatures and areas. */
final class CreatureIndex {
    private record Contents(List<CreatureRecord> placed, List<EncounterRecord> encounters) {}

    /** What tells one creature from another of the same blueprint. */
    private record Variant(float cr, boolean hostile, Optional<String> deathScript) {}

    private static final class Uses {
        private final String name;
        private int placed;
        private int listed;

        Uses(String name) {
            this.name = name;
        }
    }

    private final Map<String, CreatureRecord> blueprints = new HashMap<>();
    private final Map<String, String> areaNames = new HashMap<>();
    private final Map<String, Contents> areas = new TreeMap<>();
    private final List<EncounterRecord> encounterBlueprints = new ArrayList<>();
    private Factions factions = Factions.STANDARD;

    void addBlueprint(CreatureRecord creature) {
        blueprints.put(creature.resref(), creature);
    }

    void addEncounterBlueprint(EncounterRecord encounter) {
        encounterBlueprints.add(encounter);
    }

    void addArea(String resref, List<CreatureRecord> placed, List<EncounterRecord> encounters) {
        areas.put(resref, new Contents(placed, encounters));
    }

    void nameArea(String resref, String name) {
        areaNames.put(resref, name.isEmpty() ? resref : name);
    }

    void setFactions(Factions own) {
        factions = own;
    }

    /** A blueprint whose every copy differs from it appears as those copies, since players meet nothing else. */
    List<Creature> creatures() {
        Map<String, Map<Variant, Uses>> all = new TreeMap<>();
        encounters()
                .forEach(encounter -> encounter.listed().forEach(each -> uses(all, spawned(each.creature())).listed++));
        areas.values().forEach(area -> area.placed().forEach(creature -> uses(all, standing(creature)).placed++));
        for (CreatureRecord blueprint : blueprints.values()) {
            if (!all.containsKey(blueprint.resref())) {
                uses(all, blueprint);
            }
        }
        List<Creature> creatures = new ArrayList<>();
        all.forEach((resref, variants) -> {
            CreatureRecord blueprint = blueprints.get(resref);
            Variant original = blueprint == null ? null : variant(blueprint);
            List<Variant> ordered = new ArrayList<>(variants.keySet());
            ordered.sort(Comparator.comparing(variant -> !variant.equals(original)));
            for (int index = 0; index < ordered.size(); index++) {
                Variant variant = ordered.get(index);
                Uses uses = requireNonNull(variants.get(variant));
                String name = blueprint != null && variant.equals(original) ? blueprint.nameOr(uses.name) : uses.name;
                String id = index == 0 ? resref : resref + " (" + (index + 1) + ")";
                creatures.add(new Creature(
                        id, name, variant.cr(), variant.hostile(), variant.deathScript(), uses.placed, uses.listed));
            }
        });
        return creatures;
    }

    List<Area> areas() {
        List<Area> all = new ArrayList<>();
        areas.forEach((resref, area) -> all.add(new Area(
                resref,
                areaNames.getOrDefault(resref, resref),
                Lists.concat(placedGroups(area.placed()), spawnedGroups(area.encounters())))));
        return all;
    }

    List<Remark> remarks() {
        Set<Remark> remarks = new LinkedHashSet<>();
        areas.forEach((resref, area) -> {
            area.placed().forEach(creature -> unknownFaction(standing(creature)).ifPresent(remarks::add));
            for (int index = 0; index < area.encounters().size(); index++) {
                EncounterRecord encounter = area.encounters().get(index);
                if (!encounter.active()) {
                    remarks.add(new Remark(
                            Remark.Kind.INACTIVE_ENCOUNTER,
                            encounter.spawning().name() + " (encounter " + (index + 1) + " of " + resref + ")"));
                    continue;
                }
                for (EncounterRecord.Listed each : encounter.listed()) {
                    if (!blueprints.containsKey(each.creature().resref())) {
                        remarks.add(new Remark(
                                Remark.Kind.MISSING_BLUEPRINT, each.creature().resref()));
                    }
                    unknownFaction(spawned(each.creature())).ifPresent(remarks::add);
                }
            }
        });
        return List.copyOf(remarks);
    }

    private Optional<Remark> unknownFaction(CreatureRecord creature) {
        String faction = creature.faction().map(id -> " (faction " + id + ")").orElse(" (no faction)");
        return hostility(creature).isPresent()
                ? Optional.empty()
                : Optional.of(new Remark(Remark.Kind.UNKNOWN_FACTION, creature.resref() + faction));
    }

    /** A blueprint that is placed somewhere is already counted through its copies. */
    private List<EncounterRecord> encounters() {
        List<EncounterRecord> all = new ArrayList<>();
        areas.values().forEach(area -> all.addAll(area.encounters()));
        Set<String> placed =
                all.stream().map(encounter -> encounter.spawning().name()).collect(Collectors.toSet());
        encounterBlueprints.stream()
                .filter(blueprint -> !placed.contains(blueprint.spawning().name()))
                .forEach(all::add);
        return all;
    }

    private List<CreatureGroup> placedGroups(List<CreatureRecord> placed) {
        Map<CreatureGroup, Integer> counts = new LinkedHashMap<>();
        for (CreatureRecord creature : placed) {
            counts.merge(group(standing(creature), 0, Optional.empty(), false), 1, Integer::sum);
        }
        List<CreatureGroup> groups = new ArrayList<>();
        counts.forEach((each, count) ->
                groups.add(new CreatureGroup(each.name(), each.cr(), each.hostile(), count, Optional.empty(), false)));
        return groups;
    }

    private List<CreatureGroup> spawnedGroups(List<EncounterRecord> encounters) {
        Map<EncounterRecord, Integer> counts = new LinkedHashMap<>();
        for (EncounterRecord encounter : encounters) {
            if (encounter.active()) {
                List<EncounterRecord.Listed> spawns = encounter.listed().stream()
                        .map(each -> new EncounterRecord.Listed(spawned(each.creature()), each.unique()))
                        .toList();
                counts.merge(new EncounterRecord(encounter.spawning(), true, spawns), 1, Integer::sum);
            }
        }
        Set<String> names = new HashSet<>();
        List<CreatureGroup> groups = new ArrayList<>();
        counts.forEach((encounter, count) -> {
            CreatureGroup.Spawning own = encounter.spawning();
            Optional<CreatureGroup.Spawning> named = Optional.of(new CreatureGroup.Spawning(
                    Names.unused(own.name(), names), own.least(), own.most(), own.respawnSeconds()));
            encounter.listed().forEach(each -> groups.add(group(each.creature(), count, named, each.unique())));
        });
        return groups;
    }

    private CreatureGroup group(
            CreatureRecord creature, int count, Optional<CreatureGroup.Spawning> encounter, boolean unique) {
        return new CreatureGroup(
                creature.nameOr(creature.resref()),
                creature.cr(),
                variant(creature).hostile(),
                count,
                encounter,
                unique);
    }

    /** A placed copy keeps all that it says of itself. */
    private CreatureRecord standing(CreatureRecord placed) {
        CreatureRecord blueprint = blueprints.getOrDefault(placed.resref(), placed);
        return new CreatureRecord(
                placed.resref(),
                placed.nameOr(blueprint.name()),
                placed.cr(),
                placed.faction().or(blueprint::faction),
                placed.deathScript().or(blueprint::deathScript));
    }

    /** An encounter spawns from the blueprint, and the CR that it has cached goes stale. */
    private CreatureRecord spawned(CreatureRecord listed) {
        return blueprints.getOrDefault(listed.resref(), listed);
    }

    private Optional<Boolean> hostility(CreatureRecord creature) {
        return creature.faction().flatMap(factions::isHostile);
    }

    private Variant variant(CreatureRecord creature) {
        return new Variant(creature.cr(), hostility(creature).orElse(false), creature.deathScript());
    }

    private Uses uses(Map<String, Map<Variant, Uses>> all, CreatureRecord creature) {
        return all.computeIfAbsent(creature.resref(), first -> new LinkedHashMap<>())
                .computeIfAbsent(variant(creature), first -> new Uses(creature.nameOr(creature.resref())));
    }
}
