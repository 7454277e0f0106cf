package levelwright.games.nwn.module;

import java.util.List;
import java.util.OptionalInt;

/**
 * What a module has to say about XP. Creatures and areas are in the order of their resrefs.
 *
 * @param xpScale the XP scale in the toolset's Module Properties, if its {@code module.ifo} could be read
 * @param problems one line for each thing that was left out, naming its file
 */
public record ModuleContents(
        String name,
        OptionalInt xpScale,
        List<Creature> creatures,
        List<Area> areas,
        List<EmbeddedFile> files,
        List<String> problems) {
    public ModuleContents {
        creatures = List.copyOf(creatures);
        areas = List.copyOf(areas);
        files = List.copyOf(files);
        problems = List.copyOf(problems);
    }
}
