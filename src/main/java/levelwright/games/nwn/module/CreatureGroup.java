package levelwright.games.nwn.module;

import java.util.Optional;

/**
 * Alike creatures that are placed in one area, or one creature in the list of alike encounters there.
 *
 * @param count the placed copies of the creature, or of its encounter
 * @param unique its encounter spawns at most one of it at a time
 */
public record CreatureGroup(
        String name, float cr, boolean hostile, int count, Optional<Spawning> encounter, boolean unique) {
    /**
     * How an encounter spawns.
     *
     * @param name no other encounter of the area has it
     * @param respawnSeconds 0 unless it comes back without end
     */
    public record Spawning(String name, int least, int most, int respawnSeconds) {}
}
