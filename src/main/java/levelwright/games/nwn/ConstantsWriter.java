package levelwright.games.nwn;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import levelwright.core.BadInputException;
import levelwright.games.GameWriter;
import levelwright.games.ImportedSettings;
import levelwright.games.nwn.text.LevelModifiers;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.award.AwardFormula;
import levelwright.rulesets.simplexp.award.Pwfxp;
import levelwright.rulesets.simplexp.award.ScriptInputs;

/** A script that is not Simple XP, with the preset's inputs as the values of its constants. */
final class ConstantsWriter {
    private ConstantsWriter() {}

    /** {@code earlier} are warnings to put first. */
    static GameWriter.Written patched(ScriptConstants script, Values values, List<String> earlier) {
        Map<String, BigDecimal> inputs = ScriptInputs.numbers(values);
        Map<String, BigDecimal> changed = new LinkedHashMap<>();
        List<String> changes = new ArrayList<>();
        Set<String> unwritten = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        unwritten.addAll(inputs.keySet());
        for (ScriptConstants.Constant constant : script.numbers()) {
            // Of names that differ only in letter case, the import took the first.
            BigDecimal wanted =
                    unwritten.remove(constant.name()) ? requireNonNull(inputs.get(constant.name())) : constant.value();
            if (Double.compare(wanted.doubleValue(), constant.value().doubleValue()) != 0) {
                BigDecimal written =
                        constant.kind() == ScriptInputs.Kind.DECIMAL ? ScriptInputs.asFloat(wanted) : wanted;
                changed.put(constant.name(), written);
                changes.add(constant.name() + ": " + plain(constant.value()) + " → " + plain(written));
            }
        }
        if (unwritten.size() == inputs.size()) {
            throw new BadInputException(
                    "this script sets none of Simple XP's constants, and none that the preset has as an input; choose the script that holds them, or import it first");
        }
        Map<String, String> texts = levelModifiers(script, values);
        texts.keySet().forEach(name -> changes.add(name + ": new values"));
        List<String> warnings = new ArrayList<>(earlier);
        unwritten.remove(Pwfxp.KILLER);
        if (!unwritten.isEmpty()) {
            warnings.add("The script has no plain constant for these inputs, so they were not written: "
                    + ConstantsImport.brief(List.copyOf(unwritten)));
        }
        if (!AwardFormula.isInUse(values)) {
            warnings.add(
                    "The preset's `Award rule` is not this script's, so the script will not pay what is on screen");
        } else if (!script.isPwfxp() || !Pwfxp.isUnchangedIn(values)) {
            warnings.add(
                    "Only constants are written. The script pays what is on screen only if your formula does the same arithmetic as it does");
        }
        return new GameWriter.Written(
                script.patched(changed, texts),
                changes.isEmpty() ? List.of(ImportedSettings.NO_CHANGE) : changes,
                warnings);
    }

    /** PWFXP's string, if it changes. */
    private static Map<String, String> levelModifiers(ScriptConstants script, Values values) {
        Optional<String> old = script.text(Pwfxp.LEVEL_MODIFIERS);
        Optional<String> text =
                old.flatMap(own -> Pwfxp.levels(values).map(levels -> LevelModifiers.patched(own, levels)));
        return text.isEmpty() || text.equals(old) ? Map.of() : Map.of(Pwfxp.LEVEL_MODIFIERS, text.get());
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
