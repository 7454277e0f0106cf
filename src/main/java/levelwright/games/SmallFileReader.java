package levelwright.games;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.TextFile;
import levelwright.files.PatchableText;

/**
 * A kind of game file that is read whole, and at once.
 *
 * @param parser from the file's name and its bytes
 */
public record SmallFileReader(String rulesetId, String extension, BiFunction<String, byte[], ImportResult> parser)
        implements GameReader {
    @Override
    public List<String> extensions() {
        return List.of(extension);
    }

    @Override
    public ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor) {
        return TextFile.read(
                file,
                bytes -> parser.apply(
                        String.valueOf(file.getFileName()),
                        PatchableText.inUtf8(GameReader.nonEmpty(bytes), encoding)));
    }
}
