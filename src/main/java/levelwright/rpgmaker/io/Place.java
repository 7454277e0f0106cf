package levelwright.rpgmaker.io;

import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Skill;

/**
 * One value of a project.
 *
 * @param file such as Enemies or Map003, or {@link #PRICES}
 * @param pointer a JSON pointer into it, such as {@code /6/params/0}
 */
public record Place(String file, String pointer) {
    /** The shops' own prices are in events, which move about, so the copy lists them under keys of their own. */
    static final String PRICES = "prices";

    /** A field of a database entry, such as {@code params/0}. */
    public static Place of(String file, Entry entry, String field) {
        return new Place(file, "/" + entry.id() + "/" + field);
    }

    public static Place ofEncounterSteps(GameMap map) {
        return new Place(MapSummary.fileOf(map.id()), "/encounterStep");
    }

    /** The formula that is played in place of a skill's own. The project has no such field, and never gets it. */
    public static Place ofStandIn(String file, Skill skill) {
        return of(file, skill, "damage/standIn");
    }

    public boolean isStandIn() {
        return pointer.endsWith("/standIn");
    }

    public Place formulaOfStandIn() {
        return new Place(file, pointer.replace("/standIn", "/formula"));
    }
}
