package levelwright.games.ja2;

import java.util.List;
import java.util.stream.Stream;
import levelwright.games.Tally;
import levelwright.games.ja2.text.MercProfiles;
import levelwright.games.ja2.text.Profile;
import levelwright.model.Findings;
import levelwright.model.NumberParameter;
import levelwright.model.Scalar;
import levelwright.rulesets.learning.LearnByDoing;

/** The characters of a {@code MercProfiles.xml}, of which one becomes the preset's. */
final class Characters {
    private Characters() {}

    static Findings read(String fileName, byte[] bytes) {
        return new Findings(
                "A character from " + fileName,
                true,
                MercProfiles.read(bytes).stream().map(Characters::offer).toList());
    }

    private static String line(Scalar parameter, String text) {
        return parameter.label() + ": "
                + (parameter instanceof NumberParameter ? text : parameter.show(parameter.parse(text)));
    }

    /** An illegal value is refused only when its character is chosen. */
    private static Findings.Offer offer(Profile profile) {
        List<Scalar> all = LearnByDoing.character();
        List<String> summary = Stream.concat(
                        profile.settings().entrySet().stream()
                                .map(each -> line(Ja2Formats.parameter(each.getKey()), each.getValue())),
                        Stream.of("Whatever else describes a character goes back to its default"))
                .toList();
        return new Findings.Offer(
                profile.label(),
                Stream.of(profile.nickname(), profile.name(), Integer.toString(profile.index()))
                        .filter(name -> !name.isEmpty())
                        .toList(),
                summary,
                profile.notes(),
                values -> {
                    Tally tally = new Tally();
                    profile.settings()
                            .forEach((id, text) ->
                                    tally.add(Ja2Formats.parameter(id), text, profile.label() + ", " + id));
                    return tally.into(values, all);
                });
    }
}
