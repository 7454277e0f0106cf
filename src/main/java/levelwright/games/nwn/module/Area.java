package levelwright.games.nwn.module;

import java.util.List;

/** An area, with its placed creatures first and then those of its encounters. Friendly ones are included, and marked. */
public record Area(String resref, String name, List<CreatureGroup> creatureGroups) {}
