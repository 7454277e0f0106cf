package levelwright.games;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.capability.BuiltOn;

/**
 * Writes one kind of a game's own files.
 *
 * @param extension also its name on the command line
 * @param usualName for a new file, without the extension; empty if it patches
 */
public record GameWriter(
        String rulesetId, String extension, String title, String usualName, Function<Job, Written> content) {

    /** Whether it changes the values in a copy of the user's own file, and needs that file. */
    public boolean patches() {
        return usualName.isEmpty();
    }

    /** The file, with a warning for whatever else the preset holds that the file cannot. */
    public Written write(Job job) {
        Written written = content.apply(job);
        List<String> warnings = new ArrayList<>(written.warnings);
        Values values = job.preset().settings().values();
        job.preset()
                .ruleset()
                .capability(BuiltOn.class)
                .ifPresent(base -> warnings.addAll(base.exportWarnings().apply(values)));
        return new Written(written.bytes, written.summary, warnings);
    }

    /** The original is there exactly when the writer patches. Nothing is written to {@code out}; it is given for its name. */
    public record Job(Preset preset, Optional<Path> original, Path out) {}

    /** The file's content, what there is to know about it, and where the game will not do as the workbench shows. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Written(byte[] bytes, List<String> summary, List<String> warnings) {}
}
