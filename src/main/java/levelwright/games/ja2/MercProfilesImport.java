package levelwright.games.ja2;

import java.util.List;
import java.util.stream.Stream;
import levelwright.games.ImportResult;
import levelwright.games.ImportedSettings;
import levelwright.games.ja2.text.MercProfiles;
import levelwright.games.ja2.text.Profile;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.rulesets.learning.LearnByDoingRuleset;

/** The characters of a {@code MercProfiles.xml}, of which one becomes the preset's. */
final class MercProfilesImport {
    private MercProfilesImport() {}

    static ImportResult read(String fileName, byte[] bytes) {
        return new ImportResult(
                "A character from " + fileName,
                true,
                MercProfiles.read(bytes).stream()
                        .map(MercProfilesImport::option)
                        .toList());
    }

    private static String line(Scalar parameter, String text) {
        return parameter.label() + ": "
                + (parameter instanceof NumberParameter ? text : parameter.show(parameter.parse(text)));
    }

    /** An illegal value is refused only when its character is chosen. */
    private static ImportResult.ImportOption option(Profile profile) {
        List<Scalar> all = LearnByDoingRuleset.character();
        List<String> summary = Stream.concat(
                        profile.settings().entrySet().stream()
                                .map(each -> line(Ja2Formats.parameter(each.getKey()), each.getValue())),
                        Stream.of("Whatever else describes a character goes back to its default"))
                .toList();
        return new ImportResult.ImportOption(
                profile.label(),
                Stream.of(profile.nickname(), profile.name(), Integer.toString(profile.index()))
                        .filter(name -> !name.isEmpty())
                        .toList(),
                summary,
                profile.notes(),
                values -> {
                    ImportedSettings imported = new ImportedSettings();
                    profile.settings()
                            .forEach((id, text) ->
                                    imported.add(Ja2Formats.parameter(id), text, profile.label() + ", " + id));
                    return imported.applyTo(values, all);
                });
    }
}
