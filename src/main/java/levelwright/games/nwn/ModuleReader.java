package levelwright.games.nwn;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.games.GameReader;
import levelwright.games.ImportResult;
import levelwright.games.nwn.module.Area;
import levelwright.games.nwn.module.Creature;
import levelwright.games.nwn.module.ModuleContents;
import levelwright.games.nwn.module.ModuleLoader;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;

/** A module's creatures, and whatever it holds besides that sets XP. */
final class ModuleReader implements GameReader {
    private static final int MOST_PROBLEMS = 10;
    private static final int MOST_NAMES = 4;

    @Override
    public String rulesetId() {
        return NwnFormats.RULESET;
    }

    @Override
    public List<String> extensions() {
        return List.of("mod", "nwm", "erf", "hak");
    }

    @Override
    public boolean takes(Path file) {
        return Files.isDirectory(file) || GameReader.super.takes(file);
    }

    @Override
    public ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        ModuleContents module = ModuleLoader.read(file, encoding, monitor::progress, monitor::isCancelled);
        List<String> problems = new ArrayList<>(module.problems());
        List<ImportResult.ImportOption> extras = new ArrayList<>();
        module.files()
                .forEach(inside -> tryOrReport(
                        problems,
                        inside.fileName(),
                        () -> extras.add(
                                Names.fold(inside.fileName()).endsWith(".nss")
                                        ? ScriptImport.of(inside.fileName(), inside.bytes())
                                        : TwoDaImport.of(inside.fileName(), inside.bytes()))));
        return new ImportResult(
                "The module " + module.name(),
                false,
                Stream.concat(Stream.of(creatures(module, problems)), extras.stream())
                        .toList());
    }

    private static ImportResult.ImportOption creatures(ModuleContents module, List<String> problems) {
        List<Values> creatures = new ArrayList<>();
        module.creatures()
                .forEach(creature -> tryOrReport(
                        problems,
                        creature.resref(),
                        () -> creatures.add(ModuleParameters.CREATURES
                                .blank(1)
                                .with(ListParameter.NAME, creature.name())
                                .with(ModuleParameters.RESREF, creature.resref())
                                .with(ModuleParameters.CR, ModuleParameters.rating(creature.cr()))
                                .with(ModuleParameters.PLACED, Value.of(creature.placed()))
                                .with(ModuleParameters.IN_ENCOUNTERS, Value.of(creature.inEncounters())))));
        Map<String, Long> areasPerName = module.areas().stream()
                .collect(Collectors.groupingBy(area -> Names.fold(area.name()), Collectors.counting()));
        List<Values> placements = new ArrayList<>();
        for (Area area : module.areas()) {
            String name = area.name()
                    + (areasPerName.getOrDefault(Names.fold(area.name()), 0L) > 1 ? " (" + area.resref() + ")" : "");
            area.creatureGroups()
                    .forEach(group -> tryOrReport(
                            problems,
                            area.resref() + ", " + group.resref(),
                            () -> placements.add(ModuleParameters.PLACEMENTS
                                    .blank(1)
                                    .with(ListParameter.NAME, group.name())
                                    .with(ModuleParameters.AREA, name)
                                    .with(ModuleParameters.CR, ModuleParameters.rating(group.cr()))
                                    .with(ModuleParameters.COUNT, Value.of(group.count())))));
        }
        List<String> warnings = new ArrayList<>();
        boolean scaleIsZero = module.xpScale().equals(OptionalInt.of(0));
        OptionalInt nonZeroScale =
                module.xpScale().stream().filter(scale -> scale != 0).findFirst();
        nonZeroScale.ifPresent(
                scale -> warnings.add(
                        "The XP scale in the toolset's Module Properties is " + scale
                                + ", so beside an award script every kill pays twice. Set it to 0 there, or turn on `The engine also pays` to see the sum"));
        Optional<Value> scale = nonZeroScale.stream()
                .mapToObj(Value::of)
                .filter(value ->
                        tryOrReport(problems, "module.ifo, Mod_XPScale", () -> EngineParameters.SCALE.check(value)))
                .findFirst();
        problems.stream().limit(MOST_PROBLEMS).forEach(warnings::add);
        if (problems.size() > MOST_PROBLEMS) {
            warnings.add(
                    Numbers.count(problems.size() - MOST_PROBLEMS, "more file has", "more files have") + " problems");
        }
        return new ImportResult.ImportOption(
                "Its creatures",
                List.of("creatures"),
                List.of(
                        creatures.isEmpty()
                                ? "It has no creatures, so the preset keeps those that it has"
                                : Numbers.count(creatures.size(), "creature", "creatures") + " and "
                                        + Numbers.count(module.areas().size(), "area", "areas")
                                        + ", for the Creatures view. " + sampleNames(module),
                        scale.map(value -> "Engine XP scale: " + EngineParameters.SCALE.show(value)
                                        + ", from the XP scale in the toolset's Module Properties")
                                .orElse(
                                        scaleIsZero
                                                ? "The XP scale in the toolset's Module Properties is 0, so the engine pays nothing"
                                                : "The XP scale in the toolset's Module Properties was not read, so Engine XP scale stays as it is")),
                warnings,
                values -> (creatures.isEmpty()
                                ? values
                                : values.with(ModuleParameters.CREATURES, new Value.Entries(creatures))
                                        .with(ModuleParameters.PLACEMENTS, new Value.Entries(placements)))
                        .with(EngineParameters.SCALE, scale.orElse(values.get(EngineParameters.SCALE)))
                        .with(
                                EngineParameters.ALSO_PAYS,
                                new Value.Flag(!scaleIsZero && values.isOn(EngineParameters.ALSO_PAYS))));
    }

    /** Names with other letters than ASCII come first, since only they can show a wrong encoding. */
    private static String sampleNames(ModuleContents module) {
        List<String> names = Stream.concat(
                        module.creatures().stream().map(Creature::name),
                        module.areas().stream().map(Area::name))
                .distinct()
                .sorted(Comparator.comparing(ModuleReader::isAscii))
                .limit(MOST_NAMES)
                .toList();
        return "Names include " + String.join(", ", names)
                + (isAscii(names.get(0)) ? "" : ". If their letters look wrong, choose another encoding");
    }

    private static boolean isAscii(String name) {
        return name.chars().allMatch(c -> c < 128);
    }

    /** One bad thing does not stop the rest. */
    private static boolean tryOrReport(List<String> problems, String place, Runnable step) {
        try {
            step.run();
            return true;
        } catch (BadInputException e) {
            problems.add(e.at(place + " was left out").reason());
            return false;
        }
    }
}
