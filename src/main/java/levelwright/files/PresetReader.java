package levelwright.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.Ruleset;

/** Reads preset files, hand-edited ones included. */
public final class PresetReader {
    private final List<Ruleset> rulesets;

    public PresetReader(List<Ruleset> rulesets) {
        this.rulesets = List.copyOf(rulesets);
    }

    public Reading read(Path file) {
        return read(file, TextFile.bytes(file));
    }

    public Reading read(Path file, byte[] bytes) {
        try {
            return read(TextFile.decode(bytes), nameOf(file));
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** What a preset in this file is called, if it does not say. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(.)\\.json$", "$1");
    }

    public Reading read(String text, String fallbackName) {
        Preamble preamble = Preamble.of(text);
        PresetParts parts = new PresetParts(preamble.ruleset(rulesets), preamble.has("settings"));
        JsonText.walk(text, json -> json.members(key -> parts.read(key, json)));
        return new Reading(parts.preset(fallbackName), parts.problems(), JsonText.hasComments(text));
    }

    /** Refuses to let anything but a preset replace a preset, and anything at all replace one of a newer format. */
    public static void checkReplaceable(Path file, boolean byPreset) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        Preamble preamble;
        try {
            preamble = Preamble.asFarAsItReads(TextFile.read(file));
        } catch (BadInputException e) {
            return; // It is not even text.
        }
        if (preamble.has("ruleset") && (!byPreset || preamble.isNewer())) {
            throw new BadInputException(file + ": this is a preset" + (byPreset ? " from a newer Levelwright" : "")
                    + ", which would be lost; choose another name");
        }
    }
}
