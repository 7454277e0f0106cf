package levelwright.games.ja2;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.games.GameWriter;
import levelwright.games.ImportedSettings;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.OptionsIni;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Writes a preset's values into a copy of the designer's {@code Ja2_Options.INI}. */
final class OptionsWriter {
    private final OptionsIni ini;
    private final OverrideFile override;
    private final Map<OptionsIni.Entry, String> changes = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();

    private OptionsWriter(OptionsIni ini, OverrideFile override) {
        OptionValue.requireAny(ini);
        this.ini = ini;
        this.override = override;
    }

    static GameWriter.Written patched(GameWriter.Job job) {
        Path original = job.original().orElseThrow();
        OverrideFile override = OverrideFile.beside(original, Optional.empty());
        OptionsWriter writer = TextFile.read(original, bytes -> new OptionsWriter(new OptionsIni(bytes), override));
        return writer.write(job.preset().settings().values());
    }

    private GameWriter.Written write(Values values) {
        if (!override.values().isEmpty()) {
            warnings.add(override.describe() + ", whatever this file says");
        }
        warnings.addAll(ini.problems());
        warnings.addAll(override.warnings());
        OptionKeys.ALL.forEach(option -> change(option, values));
        List<String> summary = new ArrayList<>();
        changes.forEach((entry, value) -> summary.add(entry.key() + ": " + entry.value() + " → " + value));
        if (summary.isEmpty()) {
            summary.add(ImportedSettings.NO_CHANGE);
        }
        summary.add("The character and the activities are not in this file, and were not written");
        return new GameWriter.Written(ini.patched(changes), summary, warnings);
    }

    private void change(OptionKeys.Option option, Values values) {
        Scalar parameter = Ja2Formats.parameter(option.parameter());
        Value wanted = values.get(parameter);
        String setting = Names.quote(parameter.label()) + " (" + values.text(parameter) + ")";
        OptionValue overriding = override.values().get(option);
        if (overriding != null) {
            if (overriding.value().equals(wanted)) {
                return;
            }
            warnings.add("The game will not use " + setting + " until you also change line "
                    + overriding.entry().line() + " of " + override.name());
        }
        Optional<OptionsIni.Entry> entry = option.in(ini);
        if (entry.isPresent() && !keeps(option, wanted)) {
            changes.put(entry.get(), values.text(parameter));
        } else if (entry.isEmpty() && !wanted.equals(parameter.defaultValue())) {
            OptionKeys.Key key = option.keys().get(0);
            warnings.add("The file has no " + key.name() + " under [" + key.section() + "], so " + setting
                    + " was not written");
        } else if (entry.isEmpty() && overriding == null && option.equals(OptionKeys.DISABLE_EVOLUTION)) {
            warnings.add(OptionValue.evolutionWarning());
        }
    }

    /** Whether the file's line can stay, in which case any warning about it is passed on. One that cannot be read is replaced. */
    private boolean keeps(OptionKeys.Option option, Value wanted) {
        try {
            Optional<OptionValue> held =
                    OptionValue.of(option, ini).filter(own -> own.value().equals(wanted));
            held.flatMap(OptionValue::warning).ifPresent(warnings::add);
            return held.isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }
}
