package levelwright.games.ja2;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.files.TextFile;
import levelwright.games.Tally;
import levelwright.games.ja2.text.MercProfiles;
import levelwright.games.ja2.text.Profile;
import levelwright.model.Findings;
import levelwright.model.GameReader;
import levelwright.model.NumberParameter;
import levelwright.model.Scalar;
import levelwright.model.Watch;
import levelwright.rulesets.learning.LearnByDoing;

/** The characters of a {@code MercProfiles.xml}, of which one becomes the preset's. */
final class Characters implements GameReader {
    @Override
    public String rulesetId() {
        return Ja2Formats.RULESET;
    }

    @Override
    public List<String> extensions() {
        return List.of("xml");
    }

    @Override
    public Findings read(Path file, Watch watch) {
        return TextFile.read(
                file,
                bytes -> new Findings(
                        "A character from " + file.getFileName(),
                        true,
                        MercProfiles.read(bytes).profiles().stream()
                                .map(Characters::offer)
                                .toList()));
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
