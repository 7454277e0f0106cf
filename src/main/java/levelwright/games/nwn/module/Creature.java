package levelwright.games.nwn.module;

/**
 * A creature that the module defines, places or lists in an encounter.
 *
 * @param resref the file name of its blueprint, without the extension
 * @param cr its blueprint's; without one, that of its first placed copy, or else that cached in its first encounter
 * @param placed the copies standing in areas
 * @param inEncounters the encounters that list it: each placed one, and each blueprint that is placed nowhere
 */
public record Creature(String resref, String name, float cr, int placed, int inEncounters) {}
