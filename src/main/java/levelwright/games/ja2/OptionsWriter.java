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
        this.ini = ini;
        this.override = override;
    }

    static GameWriter.Written patched(GameWriter.Job job) {
        Path original = job.original().orElseThrow();
        OptionsIni ini = TextFile.read(original, bytes -> {
            OptionsIni read = OptionsIni.of(bytes);
            OptionValue.requireAny(read);
            return read;
        });
        return new OptionsWriter(ini, OverrideFile.beside(original, Optional.empty()))
                .write(job.preset().settings().values());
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
        Optional<OptionValue> overriding = override.valueOf(option);
        if (overriding.isPresent()) {
            if (overriding.get().value().equals(wanted)) {
                return;
            }
            warnings.add("The game will not use " + Names.quote(parameter.label()) + " (" + values.text(parameter)
                    + ") until you also change line " + overriding.get().entry().line() + " of " + override.name());
        }
        Optional<OptionsIni.Entry> entry = option.in(ini);
        if (entry.isPresent()) {
            readable(option)
                    .filter(held -> held.value().equals(wanted))
                    .ifPresentOrElse(
                            held -> held.warning().ifPresent(warnings::add),
                            () -> changes.put(entry.get(), values.text(parameter)));
        } else if (!wanted.equals(parameter.defaultValue())) {
            OptionKeys.Key key = option.current().or(option::of2008).orElseThrow();
            warnings.add("The file has no " + key.name() + " under [" + key.section() + "], so "
                    + Names.quote(parameter.label()) + " (" + values.text(parameter) + ") was not written");
        }
    }

    /** Empty for a value that cannot be read, which the patch then replaces. */
    private Optional<OptionValue> readable(OptionKeys.Option option) {
        try {
            return OptionValue.of(option, ini);
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
