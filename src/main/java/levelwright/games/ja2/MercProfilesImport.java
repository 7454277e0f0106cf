package levelwright.games.ja2;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.games.GameReader;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.ja2.text.MercProfiles;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.Profile;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.learning.LearnByDoingRuleset;

/** The characters of a {@code MercProfiles.xml}, of which one becomes the preset's. */
final class MercProfilesImport {
    private MercProfilesImport() {}

    static ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        List<Profile> profiles =
                GameReader.readText(file, Optional.empty(), bytes -> MercProfiles.read(bytes, encoding));
        List<ImportOption> options =
                profiles.stream().map(MercProfilesImport::option).toList();
        return new ImportResult("A character from " + file.getFileName(), true, options);
    }

    private static ImportOption option(Profile profile) {
        List<String> summary = new ArrayList<>();
        profile.settings().forEach((id, text) -> {
            Scalar parameter = Ja2Formats.parameter(id);
            summary.add(parameter.label() + ": "
                    + (parameter instanceof NumberParameter ? text : parameter.show(parameter.parse(text))));
        });
        summary.add("The character's other settings go back to their defaults");
        List<String> names = Stream.of(profile.nickname(), profile.name(), Integer.toString(profile.index()))
                .filter(name -> !name.isEmpty())
                .toList();
        return new ImportOption(
                profile.label(), names, summary, values -> warnings(profile, values), values -> apply(profile, values));
    }

    /** An illegal value is refused only now, when its character is chosen. */
    private static Values apply(Profile profile, Values values) {
        Values changed = values.withSharedFrom(Values.defaults(LearnByDoingRuleset.character()));
        for (Map.Entry<String, String> setting : profile.settings().entrySet()) {
            Scalar parameter = Ja2Formats.parameter(setting.getKey());
            String place = profile.label() + ", " + parameter.id();
            changed = changed.with(
                    parameter, BadInputException.withPlace(place, () -> parameter.parse(setting.getValue())));
        }
        return changed;
    }

    private static List<String> warnings(Profile profile, Values values) {
        Scalar allNormal = Ja2Formats.parameter(OptionKeys.DISABLE_EVOLUTION.parameter());
        boolean normal = profile.settings().getOrDefault("learner", "normal").equals("normal");
        if (normal || !values.get(allNormal).equals(new Value.Flag(true))) {
            return profile.notes();
        }
        String ignored = Names.quote(allNormal.label())
                + " is on in this preset, so this character's kind of learner has no effect";
        return Lists.concat(List.of(ignored), profile.notes());
    }
}
