package levelwright.games.nwn.module;

/**
 * Creatures in one area that are alike in name and CR.
 *
 * @param count the placed copies, or the encounters that list it. How many an encounter spawns depends on the party
 */
public record CreatureGroup(String resref, String name, float cr, int count) {}
