package levelwright.games;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.BuiltOn;

/** Every kind of game file that can be read or written. */
public record GameFormats(List<GameReader> readers, List<GameWriter> writers) {
    private static final Pattern MODULE_FILE =
            Pattern.compile("(?i).+\\.(ifo|are|git|ut[ce]|bic|nss|2da|hak|erf)(\\.(json|ya?ml|xml))?");

    public Optional<GameReader> readerOf(Path file) {
        return readers.stream().filter(reader -> reader.accepts().test(file)).findFirst();
    }

    /** Whether a folder with these files is a Neverwinter Nights module's source or a server vault, and not a folder of data files. */
    public boolean areOwnFiles(List<Path> files) {
        return files.stream()
                .anyMatch(file ->
                        MODULE_FILE.matcher(String.valueOf(file.getFileName())).matches());
    }

    public List<GameWriter> writersFor(Ruleset ruleset) {
        return writers.stream()
                .filter(writer -> BuiltOn.includes(ruleset, writer.rulesetId()))
                .toList();
    }

    public List<String> extensions() {
        return readers.stream().flatMap(reader -> reader.extensions().stream()).toList();
    }
}
