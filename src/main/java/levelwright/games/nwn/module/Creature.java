package levelwright.games.nwn.module;

import java.util.Optional;

/**
 * A creature that the module defines, places or lists in an encounter. Placed copies that differ from the rest in CR,
 * hostility or script are a creature of their own, such as "rat (2)".
 *
 * @param resref the file name of its blueprint, without the extension
 * @param deathScript empty if its files do not say; empty text if it has none
 * @param placed the copies standing in areas
 * @param inEncounters the encounters that list it: each placed one, and each blueprint that is placed nowhere
 */
public record Creature(
        String resref,
        String name,
        float cr,
        boolean hostile,
        Optional<String> deathScript,
        int placed,
        int inEncounters) {}
