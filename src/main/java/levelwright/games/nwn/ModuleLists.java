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
    List<Values> creatures() {
        List<Values> creatures = new ArrayList<>();
        for (Creature creature : module.creatures()) {
            report.attempt(
                    creature.resref(),
                    () -> creatures.add(entry(
                            ModuleParameters.CREATURES,
                            creature.name(),
                            Map.of(
                                    ModuleParameters.RESREF.id(),
                                    new Value.Text(creature.resref()),
                                    ModuleParameters.CR.id(),
                                    ModuleParameters.rating(creature.cr()),
                                    ModuleParameters.PLACED.id(),
                                    Value.of(creature.placed()),
                                    ModuleParameters.IN_ENCOUNTERS.id(),
                                    Value.of(creature.inEncounters()),
                                    ModuleParameters.HOSTILE.id(),
                                    new Value.Flag(creature.hostile()),
                                    ModuleParameters.DEATH_SCRIPT.id(),
                                    new Value.Text(creature.deathScript().orElse(ModuleParameters.UNKNOWN_SCRIPT))))));
        }
        return creatures;
    }

    List<Values> placements() {
        Map<String, Long> areasPerName = module.areas().stream()
                .collect(Collectors.groupingBy(area -> Names.fold(area.name()), Collectors.counting()));
        List<Values> placements = new ArrayList<>();
        for (Area area : module.areas()) {
            Value name = new Value.Text(area.name()
                    + (areasPerName.getOrDefault(Names.fold(area.name()), 0L) > 1 ? " (" + area.resref() + ")" : ""));
            for (CreatureGroup group : area.creatureGroups()) {
                CreatureGroup.Spawning spawning = group.encounter().orElse(new CreatureGroup.Spawning("", 1, 1, 0));
                report.attempt(
                        area.resref() + ", " + group.name(),
                        () -> placements.add(entry(
                                AreaParameters.PLACEMENTS,
                                group.name(),
                                Map.of(
                                        AreaParameters.AREA.id(),
                                        name,
                                        ModuleParameters.CR.id(),
                                        ModuleParameters.rating(group.cr()),
                                        AreaParameters.COUNT.id(),
                                        Value.of(group.count()),
                                        AreaParameters.AREA_RESREF.id(),
                                        new Value.Text(area.resref()),
                                        AreaParameters.ENCOUNTER.id(),
                                        new Value.Text(spawning.name()),
                                        AreaParameters.LEAST.id(),
                                        Value.of(spawning.least()),
                                        AreaParameters.MOST.id(),
                                        Value.of(spawning.most()),
                                        AreaParameters.RESPAWN.id(),
                                        Value.of(spawning.respawnSeconds()),
                                        AreaParameters.UNIQUE.id(),
                                        new Value.Flag(group.unique()),
                                        ModuleParameters.HOSTILE.id(),
                                        new Value.Flag(group.hostile())))));
            }
        }
        return placements;
    }

    List<Values> deathScripts() {

        List<Values> scripts = new ArrayList<>();
        module.deathScripts().forEach((name, script) -> {
            String runs = script.runs().stream()
                    .filter(other -> other.equals(CallGraph.STOCK_DEATH)
                            || module.deathScripts().containsKey(other))
                    .findFirst()
                    .orElse("");
            scripts.add(entry(
                    ModuleParameters.DEATH_SCRIPTS,
                    name.isEmpty() ? ModuleParameters.NO_SCRIPT : name,
                    Map.of(
                            ModuleParameters.PAYS.id(),
                                    new Value.Text(
                                            !script.known()
                                                    ? ModuleParameters.UNKNOWN
                                                    : script.paidBy().isPresent() ? "yes" : "no"),
                            ModuleParameters.RUNS.id(), new Value.Text(runs),
                            ModuleParameters.PAID_BY.id(),
                                    new Value.Text(script.paidBy().orElse("")))));
        });
        if (module.creatures().stream()
                .anyMatch(
                        creature -> creature.hostile() && creature.deathScript().isEmpty())) {
            scripts.add(
                    ModuleParameters.DEATH_SCRIPTS.blank(1).with(ListParameter.NAME, ModuleParameters.UNKNOWN_SCRIPT));
        }
        return scripts;
    }

    List<Values> roster() {
        return module.characters().stream()
                .map(character -> entry(
                        RosterParameters.ROSTER,
                        character.name(),
                        Map.of(
                                RosterParameters.XP.id(),
                                Value.of(character.xp()),
                                RosterParameters.HOURS.id(),
                                Value.of(0))))
                .toList();
    }

    /** The fields are all that the list has besides the name. Each is checked, so that one bad entry does not refuse the rest. */
    private static Values entry(ListParameter list, String name, Map<String, Value> fields) {
        Map<String, Value> byId = new HashMap<>(fields);
        byId.put(ListParameter.NAME.id(), new Value.Text(name));
        Values entry = new Values(byId);
        for (Scalar field : list.fields()) {
            field.check(entry.get(field));
        }
        return entry;
    }
}
