package levelwright.games.nwn.module;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.games.nwn.module.CreatureIndex.Encounter;
import levelwright.games.nwn.text.ScriptText;

/** Takes in a module's files one by one. A file that cannot be used becomes a problem line, and the rest go on. */
final class ModuleScanner {
    private final CreatureIndex index = new CreatureIndex();
    private final Map<String, String> places = new HashMap<>();
    private final List<EmbeddedFile> files = new ArrayList<>();
    private final List<String> problems;
    private final Optional<Charset> encoding;
    private String name;
    private OptionalInt xpScale = OptionalInt.empty();
    private boolean anyRead;
    private int listEntries;
    private long embeddedBytes;

    ModuleScanner(String fallbackName, Optional<Charset> encoding, List<String> problems) {
        name = fallbackName;
        this.encoding = encoding;
        this.problems = new ArrayList<>(problems);
    }

    void add(Resource resource) {
        String earlier = places.putIfAbsent(resource.fileName(), resource.place());
        if (earlier != null) {
            leftOut(resource.place(), "the module has it twice, and " + earlier + " came first; keep only one");
            return;
        }
        try {
            read(resource);
            anyRead = true;
        } catch (BadInputException e) {
            leftOut(resource.place(), e.reason());
        }
        if (listEntries > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                            "the module's areas and encounters list more than the limit of 100,000 creatures and encounters")
                    .at(resource.place());
        }
    }

    ModuleContents contents() {
        if (!anyRead) {
            throw new BadInputException(
                    problems.isEmpty()
                            ? "it holds no module.ifo, creatures or areas; choose a .mod file or a module's source folder"
                            : "nothing in it could be read. " + problems.get(0));
        }
        return new ModuleContents(name, xpScale, index.creatures(), index.areas(), files, problems);
    }

    private void read(Resource resource) {
        switch (resource.type()) {
            case MODULE -> readModule(resource.struct(encoding));
            case CREATURE -> index.addBlueprint(CreatureRecord.blueprint(resource.resref(), resource.struct(encoding)));
            case AREA ->
                index.nameArea(resource.resref(), resource.struct(encoding).text("Name"));
            case AREA_CONTENTS -> readArea(resource, resource.struct(encoding));
            case ENCOUNTER ->
                index.addEncounterBlueprint(encounter(resource.resref(), resource.struct(encoding), resource.place()));
            case SCRIPT, TABLE -> embed(resource, resource.content().get());
        }
    }

    private void readModule(GffStruct module) {
        if (!module.text("Mod_Name").isEmpty()) {
            name = module.text("Mod_Name");
        }
        double scale = module.number("Mod_XPScale").orElse(-1);
        if (scale < 0 || scale != (int) scale) {
            throw new BadInputException(
                    "the XP scale in the toolset's Module Properties is missing, or is not a whole number of 0 or more; set it there");
        }
        xpScale = OptionalInt.of((int) scale);
    }

    private void readArea(Resource area, GffStruct contents) {
        List<CreatureRecord> placed = creatures(contents.list("Creature List"), CreatureRecord::placed, area.place());
        List<Encounter> encounters = new ArrayList<>();
        for (GffStruct encounter : contents.list("Encounter List")) {
            listEntries++;
            encounters.add(encounter(
                    Names.fold(encounter.text("TemplateResRef")),
                    encounter,
                    area.place() + ", encounter " + (encounters.size() + 1)));
        }
        index.addArea(area.resref(), placed, encounters);
    }

    private Encounter encounter(String resref, GffStruct encounter, String place) {
        Set<String> seen = new HashSet<>();
        List<CreatureRecord> listed = creatures(encounter.list("CreatureList"), CreatureRecord::listed, place);
        listed.removeIf(creature -> !seen.add(creature.resref()));
        return new Encounter(resref, listed);
    }

    private List<CreatureRecord> creatures(
            List<GffStruct> structs, Function<GffStruct, CreatureRecord> reader, String place) {
        listEntries += structs.size();
        List<CreatureRecord> creatures = new ArrayList<>();
        for (int index = 0; index < structs.size(); index++) {
            try {
                creatures.add(reader.apply(structs.get(index)));
            } catch (BadInputException e) {
                leftOut(place + ", creature " + (index + 1), e.reason());
            }
        }
        return creatures;
    }

    private void embed(Resource resource, byte[] bytes) {
        if (resource.type() == ResourceType.TABLE || ScriptText.isSimpleXp(bytes)) {
            if (embeddedBytes + bytes.length > Limits.FILE_BYTES) {
                throw new BadInputException(
                        "the module's XP scripts and tables together pass the limit of 16 MB; import this one by itself");
            }
            embeddedBytes += bytes.length;
            files.add(new EmbeddedFile(resource.fileName(), bytes));
        }
    }

    private void leftOut(String place, String reason) {
        problems.add(place.replaceAll("\\p{Cntrl}", " ") + " was left out: " + reason);
    }
}
