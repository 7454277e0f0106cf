package levelwright.games.nwn.module;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.games.nwn.module.ModuleContents.Remark;
import levelwright.games.nwn.text.CallGraph;
import levelwright.games.nwn.text.DeathScript;

/** Takes in a module's files one by one. A file that cannot be used becomes a problem line, and the rest go on. */
final class ModuleScanner {
    /** Whatever lists the files may add to these two first. */
    final List<String> problems = new ArrayList<>();

    final List<Remark> remarks = new ArrayList<>();

    private final CreatureIndex index = new CreatureIndex();
    private final Map<String, String> places = new HashMap<>();
    private final List<EmbeddedFile> files = new ArrayList<>();
    private final Map<String, Resource> scripts = new HashMap<>();
    private final List<ModuleContents.PlayerCharacter> characters = new ArrayList<>();
    private final ProgressMonitor monitor;
    private final Optional<Charset> encoding;
    private String name = "";
    private OptionalInt xpScale = OptionalInt.empty();
    private boolean anyRead;
    private int listEntries;
    private long embeddedBytes;

    ModuleScanner(Optional<Charset> encoding, ProgressMonitor monitor) {
        this.encoding = encoding;
        this.monitor = monitor;
    }

    ModuleContents scan(String fallbackName, List<Resource> resources) {
        name = fallbackName;
        for (int done = 0; done < resources.size(); done++) {
            add(resources.get(done));
            monitor.progress((done + 1.0) / resources.size());
            monitor.checkCancelled();
        }
        return contents();
    }

    private void add(Resource resource) {
        // Each player has a folder of their own, so their files' names may repeat.
        String earlier = resource.type() == ResourceType.CHARACTER
                ? null
                : places.putIfAbsent(resource.fileName(), resource.place());
        if (earlier != null) {
            leftOut(resource.place(), "the module has it twice, and " + earlier + " came first; keep only one");
            return;
        }
        attempt(resource, this::read);
        if (listEntries > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                            "the module's areas and encounters list more than the limit of 100,000 creatures and encounters")
                    .at(resource.place());
        }
    }

    private ModuleContents contents() {
        if (!anyRead) {
            throw new BadInputException(
                    problems.isEmpty()
                            ? "it holds no module.ifo, creatures, areas or characters; choose a .mod file, a module's source folder or a server vault"
                            : "nothing in it could be read. " + problems.get(0));
        }
        List<Creature> creatures = index.creatures();
        CallGraph calls = new CallGraph(script -> Optional.ofNullable(scripts.get(script))
                .map(source -> source.content().get()));
        Map<String, DeathScript> deathScripts = new TreeMap<>();
        for (Creature creature : creatures) {
            if (creature.hostile()) {
                creature.deathScript().ifPresent(script -> deathScripts.computeIfAbsent(script, calls::follow));
            }
        }
        Set<String> payers = new LinkedHashSet<>();
        deathScripts.values().forEach(script -> script.paidBy().ifPresent(payers::add));
        files.forEach(file -> payers.remove(file.resref()));
        payers.forEach(script -> attempt(requireNonNull(scripts.get(script)), this::embed));
        remarks.addAll(0, index.remarks());
        return new ModuleContents(
                name, xpScale, creatures, index.areas(), files, deathScripts, characters, problems, remarks);
    }

    private void attempt(Resource resource, Consumer<Resource> step) {
        try {
            step.accept(resource);
            anyRead = true;
        } catch (BadInputException e) {
            leftOut(resource.place(), e.reason());
        }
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
            case FACTIONS -> index.setFactions(Factions.of(resource.struct(encoding)));
            case CHARACTER -> readCharacter(resource.struct(encoding));
            case SCRIPT -> readScript(resource);
            case TABLE -> embed(resource);
        }
    }

    private void readCharacter(GffStruct character) {
        characters.add(new ModuleContents.PlayerCharacter(
                character.fullName().isEmpty() ? "Unnamed" : character.fullName(), character.count("Experience")));
    }

    private void readScript(Resource script) {
        scripts.put(script.resref(), script);
        if (new EmbeddedFile(script.fileName(), script.content().get()).isKnownScript()) {
            embed(script);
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
        List<CreatureRecord> placed = entries(
                contents.list("Creature List"),
                area.place() + ", creature ",
                (creature, place) -> CreatureRecord.placed(creature));
        List<EncounterRecord> encounters = entries(
                contents.list("Encounter List"),
                area.place() + ", encounter ",
                (encounter, place) -> encounter(Names.fold(encounter.text("TemplateResRef")), encounter, place));
        index.addArea(area.resref(), placed, encounters);
    }

    private EncounterRecord encounter(String resref, GffStruct encounter, String place) {
        List<EncounterRecord.Listed> listed = entries(
                encounter.list("CreatureList"),
                place + ", creature ",
                (entry, own) -> EncounterRecord.Listed.of(entry));
        return EncounterRecord.of(resref, encounter, listed);
    }

    /** The reader gets each struct with its place, which is the prefix and a number from 1. */
    private <T> List<T> entries(List<GffStruct> structs, String prefix, BiFunction<GffStruct, String, T> reader) {
        listEntries += structs.size();
        List<T> entries = new ArrayList<>();
        for (int number = 1; number <= structs.size(); number++) {
            try {
                entries.add(reader.apply(structs.get(number - 1), prefix + number));
            } catch (BadInputException e) {
                leftOut(prefix + number, e.reason());
            }
        }
        return entries;
    }

    private void embed(Resource resource) {
        byte[] bytes = resource.content().get();
        if (embeddedBytes + bytes.length > Limits.FILE_BYTES) {
            throw new BadInputException(
                    "the module's XP scripts and tables together pass the limit of 16 MB; import this one by itself");
        }
        embeddedBytes += bytes.length;
        files.add(new EmbeddedFile(resource.fileName(), bytes));
    }

    private void leftOut(String place, String reason) {
        problems.add(place.replaceAll("\\p{Cntrl}", " ") + " was left out: " + reason);
    }
}
