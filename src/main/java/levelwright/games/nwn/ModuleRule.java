package levelwright.games.nwn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import levelwright.games.nwn.module.Creature;
import levelwright.games.nwn.module.EmbeddedFile;
import levelwright.games.nwn.module.ModuleContents;
import levelwright.games.nwn.text.DeathScript;
import levelwright.games.nwn.text.ScriptText;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/**
 * The award rule that a module seems to run, judged by what its hostile creatures' OnDeath scripts call.
 *
 * @param id as the setting {@code module-rule} has it
 * @param file the file inside the module that holds the rule's numbers
 */
record ModuleRule(String id, Optional<String> file, String sentence) {
    static ModuleRule of(ModuleContents module) {
        List<Creature> hostile =
                module.creatures().stream().filter(Creature::hostile).toList();
        List<DeathScript> paying = hostile.stream()
                .flatMap(creature -> creature.deathScript().map(module.deathScripts()::get).stream())
                .filter(script -> script.paidBy().isPresent())
                .toList();
        boolean enginePays = module.xpScale().orElse(0) > 0;
        Optional<String> payer = paying.stream()
                .flatMap(script -> script.paidBy().stream())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                // Beside the engine, a script that few creatures run is a bonus, and not the rule.
                .filter(script -> !enginePays || 2 * paying.size() >= hostile.size());
        Optional<EmbeddedFile> known = module.files().stream()
                .filter(EmbeddedFile::isKnownScript)
                .filter(file -> payer.isEmpty()
                        || paying.stream()
                                .anyMatch(script -> script.paidBy().equals(payer)
                                        && script.reaches().contains(file.resref())))
                .findFirst();
        if (known.isPresent()) {
            boolean simple = ScriptText.isSimpleXp(known.get().bytes());
            return new ModuleRule(
                    simple ? ServerParameters.SIMPLE_XP : ModuleParameters.OTHER_SCRIPT,
                    known.map(EmbeddedFile::fileName),
                    "It seems to run " + (simple ? "Simple XP" : "PWFXP") + ", set in "
                            + known.get().fileName()
                            + (payer.isEmpty() ? ", though we found no OnDeath script that calls it" : ""));
        }
        if (payer.isPresent()) {
            return new ModuleRule(
                    ModuleParameters.OTHER_SCRIPT,
                    payer.map(script -> script + ".nss"),
                    "It seems to pay by a script of its own, " + payer.get()
                            + ".nss, and by no rule that Levelwright knows. To see your server's numbers, set `Award rule` to your own formula, and write that script's arithmetic");
        }
        if (enginePays) {
            boolean hasTable =
                    module.files().stream().anyMatch(file -> file.resref().equals("xptable"));
            return new ModuleRule(
                    ServerParameters.ENGINE,
                    Optional.of("xptable.2da").filter(name -> hasTable),
                    "It seems to pay by the engine's table"
                            + (hasTable
                                    ? ""
                                    : ". To see your server's numbers, import your xptable.2da, and set `Award rule` to the engine's table"));
        }
        return new ModuleRule(
                ModuleParameters.UNKNOWN,
                Optional.empty(),
                "We did not recognise this module's XP script. Its creatures are priced by the preset's `Award rule`, which may not be your server's");
    }

    /** Whether the builder has nothing more to do for the tables to follow it. */
    boolean isImportable(ModuleContents module) {
        return module.files().stream()
                .anyMatch(inside ->
                        file.equals(Optional.of(inside.fileName())) && (!inside.isScript() || inside.isKnownScript()));
    }
}
