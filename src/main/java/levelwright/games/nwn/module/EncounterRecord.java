package levelwright.games.nwn.module;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An encounter as one file describes it. Its list has each creature once. */
record EncounterRecord(CreatureGroup.Spawning spawning, boolean active, List<Listed> listed) {
    record Listed(CreatureRecord creature, boolean unique) {
        static Listed of(GffStruct entry) {
            return new Listed(
                    CreatureRecord.listed(entry), entry.number("SingleSpawn").orElse(0) != 0);
        }
    }

    private static final int CONTINUOUS = 0;
    private static final int WITHOUT_END = -1;

    /** It is named by the blueprint that it is, or came from. */
    static EncounterRecord of(String resref, GffStruct encounter, List<Listed> listed) {
        // The toolset offers respawning only to a continuous encounter. A single shot fires once, whatever Reset says.
        boolean respawns = encounter.number("Reset").orElse(0) != 0
                && encounter.number("SpawnOption").orElse(CONTINUOUS) == CONTINUOUS
                && encounter.number("Respawns").orElse(WITHOUT_END) == WITHOUT_END;
        Set<String> seen = new HashSet<>();
        String name = resref.isEmpty() ? "unnamed" : resref;
        int seconds = respawns ? Math.max(1, encounter.count("ResetTime")) : 0;
        return new EncounterRecord(
                new CreatureGroup.Spawning(
                        name, encounter.count("RecCreatures"), encounter.count("MaxCreatures"), seconds),
                encounter.number("Active").orElse(1) != 0,
                listed.stream()
                        .filter(each -> seen.add(each.creature().resref()))
                        .toList());
    }
}
