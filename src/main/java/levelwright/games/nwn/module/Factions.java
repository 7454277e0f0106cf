package levelwright.games.nwn.module;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Which factions attack players, by the module's {@code repute.fac}. */
record Factions(Map<Integer, Boolean> hostileById) {
    /** The game's five: PC, Hostile, Commoner, Merchant and Defender. */
    static final Factions STANDARD = new Factions(Map.of(0, false, 1, true, 2, false, 3, false, 4, false));

    private static final int PLAYERS = 0;

    /** A reputation runs from 0 to 100, and is hostile up to here. */
    private static final int HOSTILE_UP_TO = 10;

    /** An entry of the list says how its second faction regards its first. */
    static Factions of(GffStruct repute) {
        Map<Integer, Boolean> hostile = new HashMap<>(STANDARD.hostileById);
        for (GffStruct entry : repute.list("RepList")) {
            if (entry.count("FactionID1") == PLAYERS) {
                hostile.put(entry.count("FactionID2"), entry.count("FactionRep") <= HOSTILE_UP_TO);
            }
        }
        return new Factions(Map.copyOf(hostile));
    }

    /** Empty for a faction that the module does not describe. */
    Optional<Boolean> isHostile(int faction) {
        return Optional.ofNullable(hostileById.get(faction));
    }
}
