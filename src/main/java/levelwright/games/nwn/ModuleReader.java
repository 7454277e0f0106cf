package levelwright.games.nwn;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.nwn.module.Area;
import levelwright.games.nwn.module.Creature;
import levelwright.games.nwn.module.EmbeddedFile;
import levelwright.games.nwn.module.ModuleContents;
import levelwright.games.nwn.module.ModuleLoader;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** A module's creatures and areas, whatever it holds besides that sets XP, and a server vault's characters. */
final class ModuleReader {
    static final List<String> EXTENSIONS = List.of("mod", "nwm", "erf", "hak");

    private static final int MAX_NAMES = 4;

    private ModuleReader() {}

    static boolean accepts(Path file) {
        return Files.isDirectory(file)
                || isCharacter(file)
                || EXTENSIONS.stream().anyMatch(each -> FileNames.endsIn(file, each));
    }

    static ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        if (isCharacter(file) && !Files.isDirectory(file)) {
            throw new BadInputException(
                    file + ": this is one character; import the folder that holds them all, such as servervault");
        }
        ModuleContents module = ModuleLoader.read(file, encoding, monitor);
        ModuleLists lists =
                new ModuleLists(module, new ImportReport(new ArrayList<>(module.problems()), module.remarks()));
        if (!module.characters().isEmpty()
                && module.creatures().isEmpty()
                && module.files().isEmpty()
                && module.xpScale().isEmpty()) {
            return new ImportResult("The server vault " + module.name(), false, List.of(roster(lists, true)));
        }
        ModuleRule rule = ModuleRule.of(module);
        List<ImportOption> extras = new ArrayList<>();
        for (EmbeddedFile inside : module.files()) {
            lists.report().attempt(inside.fileName(), () -> extra(inside, rule).ifPresent(extras::add));
        }
        if (!module.characters().isEmpty()) {
            extras.add(roster(lists, false));
        }
        return new ImportResult(
                "The module " + module.name(), false, Lists.concat(List.of(creatures(lists, rule)), extras));
    }

    private static boolean isCharacter(Path file) {
        return FileNames.endsIn(file, "bic");
    }

    /** What sets the module's own rule or levels is ticked. */
    private static Optional<ImportOption> extra(EmbeddedFile inside, ModuleRule rule) {
        boolean inUse = rule.file().equals(inside.fileName());
        if (inside.isScript()) {
            // Of the other scripts that give XP, only the rule's is worth offering, and only if it has constants.
            boolean offered = inside.isKnownScript()
                    || (inUse && !new ScriptConstants(inside.bytes()).numbers().isEmpty());
            return offered
                    ? Optional.of(
                            ScriptImport.of(inside.fileName(), inside.bytes()).tickedIf(inUse))
                    : Optional.empty();
        }
        ImportOption table = TwoDaImport.of(inside.fileName(), inside.bytes());
        return Optional.of((inUse ? TwoDaImport.asAwardRule(table) : table)
                .tickedIf(inUse || inside.resref().equals("exptable")));
    }

    private static ImportOption roster(ModuleLists lists, boolean alone) {
        List<Values> characters = lists.roster();
        String names = sampleNames(characters.stream().map(ListParameter::nameOf));
        List<String> summary = List.of(
                Numbers.count(characters.size(), "character", "characters") + ", for the Roster view. " + names,
                "Only each character's name and XP are read. A vault does not record hours played");
        List<String> warnings = alone ? lists.report().warning().stream().toList() : List.of();
        UnaryOperator<Values> change = values -> values.with(RosterParameters.ROSTER, characters);
        return new ImportOption("Its characters", List.of("roster"), summary, values -> warnings, change)
                .withDetails(alone ? lists.report().details() : List.of());
    }

    private static ImportOption creatures(ModuleLists lists, ModuleRule rule) {
        ModuleContents module = lists.module();
        List<Values> creatures = lists.creatures();
        List<Values> placements = lists.placements();
        List<Values> deathScripts = lists.deathScripts();
        int scale = module.xpScale().orElse(-1);
        boolean takesScale = scale > 0
                && lists.report()
                        .attempt("module.ifo, Mod_XPScale", () -> EngineParameters.SCALE.check(Value.of(scale)));
        List<String> summary = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        if (creatures.isEmpty()) {
            summary.add("It has no creatures, so the preset keeps those that it has");
        } else {
            Stream<String> names = Stream.concat(
                    module.creatures().stream().map(Creature::name),
                    module.areas().stream().map(Area::name));
            summary.add(Numbers.count(creatures.size(), "creature", "creatures") + " and "
                    + Numbers.count(module.areas().size(), "area", "areas") + ", for the Module views. "
                    + sampleNames(names));
            (rule.isImportable(module) ? summary : warnings).add(rule.sentence());
        }
        if (scale > 0 && !rule.id().equals(ServerParameters.ENGINE)) {
            warnings.add(
                    "The XP scale in the toolset's Module Properties is " + scale
                            + ", so beside an award script every kill pays twice. Set it to 0 there, or with Simple XP turn on `The engine also pays` to see the sum");
        }
        lists.report().warning().ifPresent(warnings::add);
        String untaken =
                scale == 0 ? "is 0, so the engine pays nothing" : "was not read, so Engine XP scale stays as it is";
        summary.add(
                takesScale
                        ? "Engine XP scale: " + scale + ", from the XP scale in the toolset's Module Properties"
                        : "The XP scale in the toolset's Module Properties " + untaken);
        UnaryOperator<Values> change = values -> {
            Values changed = takesScale ? values.with(EngineParameters.SCALE, Value.of(scale)) : values;
            changed = scale == 0 ? changed.with(EngineParameters.ALSO_PAYS, "off") : changed;
            if (creatures.isEmpty()) {
                return changed;
            }
            Value foes = placements.isEmpty() ? AreaParameters.FOES.defaultValue() : values.get(AreaParameters.FOES);
            return changed.with(ModuleParameters.CREATURES, creatures)
                    .with(AreaParameters.PLACEMENTS, placements)
                    .with(AreaParameters.FOES, foes)
                    .with(ModuleParameters.DEATH_SCRIPTS, deathScripts)
                    .with(ModuleParameters.MODULE_RULE, rule.id());
        };
        return new ImportOption("Its creatures and areas", List.of("creatures"), summary, values -> warnings, change)
                .withDetails(lists.report().details());
    }

    /** Names with other letters than ASCII come first, since only they can show a wrong encoding. */
    private static String sampleNames(Stream<String> all) {
        List<String> names = all.distinct()
                .sorted(Comparator.comparing(ModuleReader::isAscii))
                .limit(MAX_NAMES)
                .toList();
        return "Names include " + String.join(", ", names)
                + (isAscii(names.get(0)) ? "" : ". If their letters look wrong, choose another encoding");
    }

    private static boolean isAscii(String name) {
        return name.chars().allMatch(c -> c < 128);
    }
}
