package levelwright.games.ja2;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.core.Lists;
import levelwright.core.ProgressMonitor;
import levelwright.games.GameReader;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.ImportedSettings;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.OptionsIni;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;

/** Reads a {@code Ja2_Options.INI} with any override file beside it, or an override file alone. */
final class OptionsImport {
    private OptionsImport() {}

    static ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        OverrideFile override = OverrideFile.beside(file, encoding);
        return GameReader.readText(
                file, encoding, bytes -> ImportResult.of(option(file, new OptionsIni(bytes), override)));
    }

    private static ImportOption option(Path file, OptionsIni ini, OverrideFile override) {
        List<String> warnings = new ArrayList<>();
        if (override.values().isEmpty()) {
            OptionValue.requireAny(ini);
        } else {
            warnings.add(override.describe() + ", which is imported in place of what the INI says");
        }
        boolean keepsTheRest = OverrideFile.isOne(file);
        ImportedSettings imported = new ImportedSettings();
        for (OptionKeys.Option option : OptionKeys.ALL) {
            Scalar parameter = Ja2Formats.parameter(option.parameter());
            OptionValue overriding = override.values().get(option);
            Optional<OptionValue> own = overriding != null ? Optional.empty() : OptionValue.of(option, ini);
            own.flatMap(OptionValue::warning).ifPresent(warnings::add);
            OptionValue used = own.orElse(overriding);
            if (used != null) {
                imported.add(parameter, used.value());
            } else if (!keepsTheRest) {
                imported.addMissing(parameter);
                if (option.equals(OptionKeys.DISABLE_EVOLUTION)) {
                    warnings.add(OptionValue.evolutionWarning());
                }
            }
        }
        warnings.addAll(ini.problems());
        warnings.addAll(override.warnings());
        List<String> summary = imported.summary();
        if (keepsTheRest) {
            summary.add("The game applies this file after Ja2_Options.INI, so every other setting stays as it is");
        }
        Function<Values, List<String>> allWarnings = values -> Lists.concat(imported.resetWarning(values), warnings);
        return new ImportOption(
                "The options in " + file.getFileName(), List.of("options"), summary, allWarnings, imported::applyTo);
    }
}
