package levelwright.games.nwn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.ImportedSettings;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.games.nwn.text.ScriptText;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** A Simple XP script's constants as settings. Any other script goes to {@link ConstantsImport}. */
final class ScriptImport {
    private static final String BYPASS = "B_BYPASS_BIOWARE_XP";

    private static final String PAYS_TWICE =
            "unless the XP scale in the toolset's Module Properties is 0, every kill pays twice: once from the script and once from the engine. That is not the script's own Module XP scale, which must stay above 0";

    private ScriptImport() {}

    static ImportOption of(String fileName, byte[] bytes) {
        if (!ScriptText.isSimpleXp(bytes)) {
            return ConstantsImport.of(fileName, new ScriptConstants(bytes));
        }
        ScriptText script = new ScriptText(bytes);
        ImportedSettings imported = imported(script);
        List<String> warnings = new ArrayList<>(script.problems());
        if (script.gapNeverFires()) {
            warnings.add(
                    "In this copy the level gap can never fire, so it does not stop power-levelling. Script version is set to `The original download` to match");
        }
        List<String> summary = imported.summary();
        summary.add("Only constants are read from a script, so any change to its arithmetic is not shown");
        if (!script.constants().containsKey(BYPASS)) {
            // As in every later copy, so it is no fault of this one.
            summary.add(Names.capitalised(PAYS_TWICE));
        } else if (Objects.equals(script.constants().get(BYPASS), 0)) {
            warnings.add(BYPASS + " is off, so " + PAYS_TWICE);
        }
        String behaviour = script.gapNeverFires() ? ScriptParameters.AS_PUBLISHED : ScriptParameters.DOCUMENTED;
        UnaryOperator<Values> change = values -> imported.applyTo(values)
                .with(ServerParameters.AWARD_RULE, ServerParameters.SIMPLE_XP)
                .with(ScriptParameters.BEHAVIOUR, behaviour);
        Function<Values, List<String>> allWarnings = values -> Lists.concat(imported.resetWarning(values), warnings);
        return new ImportOption("The script " + fileName, List.of(fileName, "script"), summary, allWarnings, change);
    }

    private static ImportedSettings imported(ScriptText script) {
        ImportedSettings imported = new ImportedSettings();
        Map<String, Integer> constants = script.constants();
        ScriptParameters.CONSTANTS.forEach((name, parameter) -> {
            if (constants.containsKey(name)) {
                String place = "line " + script.line(name) + ": " + name;
                imported.add(
                        parameter,
                        BadInputException.withPlace(place, () -> parameter.parse(String.valueOf(constants.get(name)))));
            } else if (!parameter.equals(ScriptParameters.SMALL_CR)) {
                imported.addMissing(parameter);
            }
        });
        return imported;
    }
}
