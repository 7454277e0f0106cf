package levelwright.games.nwn;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
 * @param file the name of the file that would hold the rule's numbers, or empty
 */
record ModuleRule(String id, String file, String sentence) {
    static ModuleRule of(ModuleContents module) {
        List<Creature> hostile =
                module.creatures().stream().filter(Creature::hostile).toList();
        List<DeathScript> paying = hostile.stream()
                .flatMap(creature -> creature.deathScript().map(module.deathScripts()::get).stream())
                .filter(script -> script.paidBy().isPresent())
                .toList();
        boolean enginePays = module.xpScale().orElse(0) > 0;
        Map<String, Integer> kills = new TreeMap<>();
        paying.forEach(script -> kills.merge(script.paidBy().orElseThrow(), 1, Integer::sum));
        // Beside the engine, a script that few creatures run is a bonus, and not the rule.
        boolean byScript = !paying.isEmpty() && (!enginePays || 2 * paying.size() >= hostile.size());
        String payer = byScript
                ? Collections.max(kills.entrySet(), Map.Entry.comparingByValue())
                        .getKey()
                : "";
        Set<String> reached = new HashSet<>();
        paying.stream()
                .filter(script -> script.paidBy().orElseThrow().equals(payer))
                .forEach(script -> reached.addAll(script.reaches()));
        for (EmbeddedFile file : module.files()) {
            if (file.isKnownScript() && (!byScript || reached.contains(file.resref()))) {
                boolean simple = ScriptText.isSimpleXp(file.bytes());
                String sentence = "It seems to run " + (simple ? "Simple XP" : "PWFXP") + ", set in " + file.fileName()
                        + (byScript ? "" : ", though we found no OnDeath script that calls it");
                return new ModuleRule(
                        simple ? ServerParameters.SIMPLE_XP : ModuleParameters.OTHER_SCRIPT, file.fileName(), sentence);
            }
        }
        if (byScript) {
            String sentence = "It seems to pay by a script of its own, " + payer
                    + ".nss, and by no rule that Levelwright knows. To see your server's numbers, set `Award rule` to your own formula, and write that script's arithmetic";
            return new ModuleRule(ModuleParameters.OTHER_SCRIPT, payer + ".nss", sentence);
        }
        if (enginePays) {
            boolean hasTable =
                    module.files().stream().anyMatch(file -> file.resref().equals("xptable"));
            String advice = hasTable
                    ? ""
                    : ". To see your server's numbers, import your xptable.2da, and set `Award rule` to the engine's table";
            return new ModuleRule(
                    ServerParameters.ENGINE, "xptable.2da", "It seems to pay by the engine's table" + advice);
        }
        return new ModuleRule(
                ModuleParameters.UNKNOWN,
                "",
                "We did not recognise this module's XP script. Its creatures are priced by the preset's `Award rule`, which may not be your server's");
    }

    /** Whether the builder has nothing more to do for the tables to follow it. */
    boolean isImportable(ModuleContents module) {
        return module.files().stream()
                .anyMatch(inside -> file.equals(inside.fileName()) && (!inside.isScript() || inside.isKnownScript()));
    }
}
