package levelwright.rpgmaker.journey;

import java.util.List;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Troop;

/**
 * One part of the journey.
 *
 * @param regions those of the maps in which the party walks; none for all of them
 * @param extraFights random fights on top of those that the steps bring
 * @param fights those of events, in order
 * @param joins at its start
 * @param leaves at its end
 */
public record Stage(
        String name,
        List<GameMap> maps,
        List<Integer> regions,
        int steps,
        int extraFights,
        List<Troop> fights,
        List<Actor> joins,
        List<Actor> leaves) {}
