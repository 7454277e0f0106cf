package levelwright.rulesets.simplexp.parameters;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;

/**
 * One OnDeath script, and how many of the module's hostile creatures have it.
 *
 * @param script empty for creatures that have none
 * @param runs another OnDeath script that it runs in turn, or nothing
 * @param paidBy the script that gives the XP, where it pays
 */
public record DeathScriptUse(String script, int creatures, boolean paysNothing, String runs, String paidBy) {
    /** The most used first. There are none unless a module's scripts were imported. */
    public static List<DeathScriptUse> of(Values values) {
        Map<String, Long> counts = values.entries(ModuleParameters.CREATURES).stream()
                .filter(creature -> creature.isOn(ModuleParameters.HOSTILE))
                .collect(Collectors.groupingBy(
                        creature -> Names.fold(creature.text(ModuleParameters.DEATH_SCRIPT)), Collectors.counting()));
        return values.entries(ModuleParameters.DEATH_SCRIPTS).stream()
                .map(entry -> {
                    String script = ListParameter.nameOf(entry).equals(ModuleParameters.NO_SCRIPT)
                            ? ""
                            : Names.fold(ListParameter.nameOf(entry));
                    return new DeathScriptUse(
                            script,
                            counts.getOrDefault(script, 0L).intValue(),
                            entry.text(ModuleParameters.PAYS).equals("no"),
                            entry.text(ModuleParameters.RUNS),
                            entry.text(ModuleParameters.PAID_BY));
                })
                .filter(use -> use.creatures() > 0)
                .sorted(Comparator.comparingInt(DeathScriptUse::creatures).reversed())
                .toList();
    }

    /** False for creatures that have no script, or one that is not known. */
    public boolean isNamed() {
        return !script.isEmpty() && !script.equals(ModuleParameters.UNKNOWN_SCRIPT);
    }

    public String withCount() {
        return (script.isEmpty() ? "no script" : script) + Numbers.fill(" ({})", creatures);
    }
}
