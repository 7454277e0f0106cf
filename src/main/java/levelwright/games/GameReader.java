package levelwright.games;

import java.io.CharConversionException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.PatchableText;

/**
 * Reads one kind of a game's own files.
 *
 * @param extensions those that file dialogs offer, in lower case and without the dot
 * @param accepts goes by the name alone, so that a file of the wrong content gets a message about that
 */
public record GameReader(String rulesetId, List<String> extensions, Predicate<Path> accepts, Parser parser) {
    public interface Parser {
        /** A refusal names the file. The encoding, if the designer names one, is that of the text in it. */
        ImportResult read(Path file, Optional<Charset> encoding, ProgressMonitor monitor);
    }

    public GameReader(String rulesetId, List<String> extensions, Parser parser) {
        this(rulesetId, extensions, file -> extensions.stream().anyMatch(each -> FileNames.endsIn(file, each)), parser);
    }

    /** Hands a small file's bytes to a parser, in UTF-8 if an encoding is named. It refuses an empty file. */
    public static <T> T readText(Path file, Optional<Charset> encoding, Function<byte[], T> parser) {
        return TextFile.read(file, bytes -> {
            if (bytes.length == 0) {
                throw new BadInputException("the file is empty; save or copy it again");
            }
            return parser.apply(PatchableText.inUtf8(bytes, encoding));
        });
    }

    /** Whether naming an encoding could get past this refusal. */
    public static boolean isAboutEncoding(BadInputException refusal) {
        return Stream.<Throwable>iterate(refusal, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof CharConversionException);
    }
}
