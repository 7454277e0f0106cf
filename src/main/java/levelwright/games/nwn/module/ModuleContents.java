package levelwright.games.nwn.module;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import levelwright.games.nwn.text.DeathScript;

/**
 * What a module, a server vault or a folder with both has to say about XP. Creatures and areas are in the order of their
 * resrefs.
 *
 * @param xpScale the XP scale in the toolset's Module Properties, if its {@code module.ifo} could be read
 * @param deathScripts by name, those of the hostile creatures
 * @param problems one line for each thing that was left out, naming its file
 * @param remarks what was read, but not simply as it stands
 */
public record ModuleContents(
        String name,
        OptionalInt xpScale,
        List<Creature> creatures,
        List<Area> areas,
        List<EmbeddedFile> files,
        Map<String, DeathScript> deathScripts,
        List<PlayerCharacter> characters,
        List<String> problems,
        List<Remark> remarks) {
    /** All that is read of a player's file. */
    public record PlayerCharacter(String name, int xp) {}

    /** {@code subject} names the blueprint, creature, encounter or folder. */
    public record Remark(Kind kind, String subject) {
        public enum Kind {
            MISSING_BLUEPRINT,
            UNKNOWN_FACTION,
            INACTIVE_ENCOUNTER,
            OUTSIDE_THE_SOURCES
        }
    }
}
