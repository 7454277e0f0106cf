package levelwright.games.nwn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.games.nwn.module.Area;
import levelwright.games.nwn.module.Creature;
import levelwright.games.nwn.module.CreatureGroup;
import levelwright.games.nwn.module.ModuleContents;
import levelwright.games.nwn.text.CallGraph;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;

/** A module's contents as the entries of a preset's lists. */
record ModuleLists(ModuleContents module, ImportReport report) {
    /** One entry as it is filled in. Each field is checked, so that one bad entry does not refuse the rest. */
    private static final class Entry {
        private final Map<String, Value> fields = new HashMap<>();

        Entry(String name) {
            set(ListParameter.NAME, name);
        }

        Entry set(Scalar field, Value value) {
            field.check(value);
            fields.put(field.id(), value);
            return this;
        }

        Entry set(Scalar field, String text) {
            return set(field, new Value.Text(text));
        }

        Values values() {
            return new Values(fields);
        }
    }

    List<Values> creatures() {
        List<Values> creatures = new ArrayList<>();
        module.creatures().forEach(each -> report.attempt(each.resref(), () -> creatures.add(creature(each))));
        return creatures;
    }

    private static Values creature(Creature creature) {
        return new Entry(creature.name())
                .set(ModuleParameters.RESREF, creature.resref())
                .set(ModuleParameters.CR, ModuleParameters.rating(creature.cr()))
                .set(ModuleParameters.PLACED, Value.of(creature.placed()))
                .set(ModuleParameters.IN_ENCOUNTERS, Value.of(creature.inEncounters()))
                .set(ModuleParameters.HOSTILE, new Value.Flag(creature.hostile()))
                .set(ModuleParameters.DEATH_SCRIPT, creature.deathScript().orElse(ModuleParameters.UNKNOWN_SCRIPT))
                .values();
    }

    List<Values> placements() {
        Map<String, Long> areasPerName = module.areas().stream()
                .collect(Collectors.groupingBy(area -> Names.fold(area.name()), Collectors.counting()));
        List<Values> placements = new ArrayList<>();
        for (Area area : module.areas()) {
            boolean shared = areasPerName.getOrDefault(Names.fold(area.name()), 0L) > 1;
            String name = area.name() + (shared ? " (" + area.resref() + ")" : "");
            for (CreatureGroup group : area.creatureGroups()) {
                report.attempt(area.resref() + ", " + group.name(), () -> placements.add(placement(name, area, group)));
            }
        }
        return placements;
    }

    private static Values placement(String areaName, Area area, CreatureGroup group) {
        CreatureGroup.Spawning spawning = group.encounter().orElse(new CreatureGroup.Spawning("", 1, 1, 0));
        return new Entry(group.name())
                .set(AreaParameters.AREA, areaName)
                .set(ModuleParameters.CR, ModuleParameters.rating(group.cr()))
                .set(AreaParameters.COUNT, Value.of(group.count()))
                .set(AreaParameters.AREA_RESREF, area.resref())
                .set(AreaParameters.ENCOUNTER, spawning.name())
                .set(AreaParameters.LEAST, Value.of(spawning.least()))
                .set(AreaParameters.MOST, Value.of(spawning.most()))
                .set(AreaParameters.RESPAWN, Value.of(spawning.respawnSeconds()))
                .set(AreaParameters.UNIQUE, new Value.Flag(group.unique()))
                .set(ModuleParameters.HOSTILE, new Value.Flag(group.hostile()))
                .values();
    }

    List<Values> deathScripts() {
        List<Values> scripts = new ArrayList<>();
        module.deathScripts().forEach((name, script) -> {
            String runs = script.runs().stream()
                    .filter(other -> other.equals(CallGraph.STOCK_DEATH)
                            || module.deathScripts().containsKey(other))
                    .findFirst()
                    .orElse("");
            String pays = script.paidBy().isPresent() ? "yes" : "no";
            scripts.add(new Entry(name.isEmpty() ? ModuleParameters.NO_SCRIPT : name)
                    .set(ModuleParameters.PAYS, script.known() ? pays : ModuleParameters.UNKNOWN)
                    .set(ModuleParameters.RUNS, runs)
                    .set(ModuleParameters.PAID_BY, script.paidBy().orElse(""))
                    .values());
        });
        if (module.creatures().stream()
                .anyMatch(each -> each.hostile() && each.deathScript().isEmpty())) {
            scripts.add(
                    ModuleParameters.DEATH_SCRIPTS.blank(1).with(ListParameter.NAME, ModuleParameters.UNKNOWN_SCRIPT));
        }
        return scripts;
    }

    List<Values> roster() {
        return module.characters().stream()
                .map(character -> new Entry(character.name())
                        .set(RosterParameters.XP, Value.of(character.xp()))
                        .set(RosterParameters.HOURS, Value.of(0))
                        .values())
                .toList();
    }
}
