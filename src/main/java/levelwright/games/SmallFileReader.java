package levelwright.games;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import levelwright.files.TextFile;
import levelwright.model.Findings;
import levelwright.model.GameReader;
import levelwright.model.Watch;

/**
 * A kind of game file that is read whole, and at once.
 *
 * @param findings from the file's name and its bytes
 */
public record SmallFileReader(String rulesetId, String extension, BiFunction<String, byte[], Findings> findings)
        implements GameReader {
    @Override
    public List<String> extensions() {
        return List.of(extension);
    }

    @Override
    public Findings read(Path file, Watch watch) {
        return TextFile.read(file, bytes -> findings.apply(String.valueOf(file.getFileName()), bytes));
    }
}
