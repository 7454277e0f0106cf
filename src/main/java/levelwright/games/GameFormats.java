package levelwright.games;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.BuiltOn;

/** Every kind of game file that can be read or written. */
public record GameFormats(List<GameReader> readers, List<GameWriter> writers) {
    public Optional<GameReader> readerOf(Path file) {
        return readers.stream().filter(reader -> reader.accepts().test(file)).findFirst();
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
