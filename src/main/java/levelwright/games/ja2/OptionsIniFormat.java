package levelwright.games.ja2;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.games.GameWriter;
import levelwright.games.ImportResult;
import levelwright.games.ImportedSettings;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.OptionsIni;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** {@code Ja2_Options.INI}, in and out. */
final class OptionsIniFormat {
    private OptionsIniFormat() {}

    static ImportResult read(String fileName, byte[] bytes) {
        OptionsIni ini = OptionsIni.of(bytes);
        ImportedSettings imported = new ImportedSettings();
        List<Scalar> all = new ArrayList<>();
        for (OptionKeys.Option option : OptionKeys.ALL) {
            Scalar parameter = Ja2Formats.parameter(option.parameter());
            all.add(parameter);
            option.in(ini)
                    .ifPresentOrElse(
                            entry -> imported.add(parameter, plain(entry, parameter), place(entry)),
                            () -> imported.addMissing(parameter));
        }
        requireKeys(ini);
        List<String> warnings = new ArrayList<>(ini.problems());
        OptionKeys.DISABLE_EVOLUTION
                .in(ini)
                .filter(entry -> entry.value().equalsIgnoreCase("true"))
                .ifPresent(entry ->
                        warnings.add(place(entry) + " is on, so the game treats every character as a normal learner"));
        return ImportResult.of(new ImportResult.ImportOption(
                "The options in " + fileName,
                List.of("options"),
                imported.summary(),
                warnings,
                values -> imported.applyTo(values, all)));
    }

    static GameWriter.Written patched(GameWriter.Job job) {
        Values values = job.preset().settings().values();
        return TextFile.read(job.original().orElseThrow(), bytes -> {
            OptionsIni ini = OptionsIni.of(bytes);
            requireKeys(ini);
            Map<OptionsIni.Entry, String> changes = new LinkedHashMap<>();
            List<String> warnings = new ArrayList<>(ini.problems());
            for (OptionKeys.Option option : OptionKeys.ALL) {
                Scalar parameter = Ja2Formats.parameter(option.parameter());
                Optional<OptionsIni.Entry> entry = option.in(ini);
                entry.filter(it -> !holds(it, parameter, values.get(parameter)))
                        .ifPresent(it -> changes.put(it, values.text(parameter)));
                if (entry.isEmpty() && !values.get(parameter).equals(parameter.defaultValue())) {
                    OptionKeys.Key key = option.current().or(option::of2008).orElseThrow();
                    warnings.add("The file has no " + key.name() + " under [" + key.section() + "], so "
                            + Names.quote(parameter.label()) + " (" + values.text(parameter) + ") was not written");
                }
            }
            List<String> summary = changes.entrySet().stream()
                    .map(change ->
                            change.getKey().key() + ": " + change.getKey().value() + " → " + change.getValue())
                    .toList();
            return new GameWriter.Written(
                    ini.patched(changes),
                    Stream.concat(
                                    (summary.isEmpty() ? List.of(ImportedSettings.NO_CHANGE) : summary).stream(),
                                    Stream.of(
                                            "The character and the activities are not in this file, and were not written"))
                            .toList(),
                    warnings);
        });
    }

    private static void requireKeys(OptionsIni ini) {
        if (OptionKeys.ALL.stream().allMatch(option -> option.in(ini).isEmpty())) {
            throw new BadInputException(
                    "this file has none of the keys for learning, such as TRAINING_RATE_DIVISOR; choose Ja2_Options.INI");
        }
    }

    private static boolean holds(OptionsIni.Entry entry, Scalar parameter, Value value) {
        try {
            return parameter.parse(plain(entry, parameter)).equals(value);
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The game reads less than a designer may type here, such as 1e3 or "yes", so only what it reads is taken. */
    private static String plain(OptionsIni.Entry entry, Scalar parameter) {
        boolean number = parameter instanceof NumberParameter;
        if (!entry.value().matches(number ? "[-+]?\\d{1,10}" : "(?i)true|false")) {
            throw new BadInputException(Names.quote(entry.value())
                            + (number ? " is not a plain whole number" : " is neither TRUE nor FALSE"))
                    .at(place(entry));
        }
        return entry.value();
    }

    private static String place(OptionsIni.Entry entry) {
        return "line " + entry.line() + ": " + entry.key();
    }
}
