package levelwright.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;

/** Reads text in whichever encoding a common editor gave it. */
public final class TextFile {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private TextFile() {}

    public static String read(Path file) {
        return read(file, TextFile::decode);
    }

    /** Hands a small file's bytes to a reader, and puts the file's name in front of any refusal. */
    public static <T> T read(Path file, Function<byte[], T> reader) {
        byte[] bytes = bytes(file);
        try {
            return reader.apply(bytes);
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    public static byte[] bytes(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": this is a folder; choose a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new BadInputException(file + ": the file is larger than the limit of 16 MB");
            }
            return bytes;
        } catch (IOException e) {
            throw FileFailure.reading(file, e);
        }
    }

    public static String decode(byte[] bytes) {
        Optional<Charset> declared = unicodeEncoding(bytes);
        String text = strictly(bytes, declared.orElse(UTF_8))
                .or(() -> declared.isPresent() ? Optional.empty() : strictly(bytes, WINDOWS))
                .filter(decoded -> decoded.indexOf('\0') < 0)
                .orElseThrow(TextFile::notText);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** A game's bytes as words to show: UTF-8 where they are valid as that, and otherwise Windows-1252. */
    public static String words(byte[] bytes) {
        return strictly(bytes, UTF_8).orElseGet(() -> new String(bytes, WINDOWS));
    }

    public static BadInputException notText() {
        return new BadInputException(
                "this is not a text file, or it is damaged or cut short; save it again as UTF-8 text");
    }

    /** By the byte-order mark, or by the zero bytes that UTF-16 gives plain letters. */
    private static Optional<Charset> unicodeEncoding(byte[] bytes) {
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return Optional.of(UTF_8);
        }
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Optional.of(Charset.forName(bytes[0] == 0 ? "UTF-32BE" : "UTF-32LE"));
        }
        if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 1 && bytes[0] != 0 && bytes[1] == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return startsWith(bytes, 0xFE, 0xFF) || (bytes.length > 1 && bytes[0] == 0 && bytes[1] != 0)
                ? Optional.of(StandardCharsets.UTF_16BE)
                : Optional.empty();
    }

    private static boolean startsWith(byte[] bytes, int... start) {
        return bytes.length >= start.length
                && IntStream.range(0, start.length).allMatch(i -> (bytes[i] & 0xFF) == start[i]);
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
