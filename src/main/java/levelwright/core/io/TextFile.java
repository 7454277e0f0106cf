package levelwright.core.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;

/** Reads text in UTF-8, UTF-16, UTF-32 or Windows-1252. This is the only place that detects an encoding. */
public final class TextFile {
    private static final Set<String> UNICODE = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");

    /** ICU gives up to 25 out of 100 to an encoding that it has no clear evidence for. */
    private static final int WEAK_CONFIDENCE = 25;

    /** UTF-8's byte-order mark, read as Windows-1252. It means that the rest of the file is not valid UTF-8. */
    private static final String MISREAD_MARK = "\u00ef\u00bb\u00bf";

    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");
    private static final Pattern ACCENTED_WORD =
            Pattern.compile("[A-Za-z]{0,20}+[^\\x00-\\x7F\\u00A0][A-Za-z\\x{80}-\\x{FFFF}]{0,20}");

    private TextFile() {}

    public static String read(Path file) {
        return read(file, TextFile::decode);
    }

    /** Hands a small file's bytes to a reader, and puts the file's name in front of any refusal. */
    public static <T> T read(Path file, Function<byte[], T> reader) {
        byte[] bytes = bytes(file);
        return BadInputException.withPlace(file.toString(), () -> reader.apply(bytes));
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

    /** Decodes a whole file, without its byte-order mark. Refuses binary and damaged files. */
    public static String decode(byte[] bytes) {
        return decode(bytes, Optional.empty());
    }

    /** The same in the encoding that the designer named, if any. */
    public static String decode(byte[] bytes, Optional<Charset> named) {
        String text;
        try {
            text = named.orElseGet(() -> encoding(bytes))
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            if (named.isPresent()) {
                throw new BadInputException("this text is not in " + named.get().name() + "; choose another encoding");
            }
            throw needsEncoding(bytes)
                    ? new BadInputException(
                            "this text is neither Unicode nor Windows-1252; choose its encoding, on the command line with `--encoding`, or save it again as UTF-8 text")
                    : notText();
        }
        if (text.indexOf('\0') >= 0 || text.startsWith(MISREAD_MARK)) {
            throw notText();
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Whether it seems to be text, but has bytes that neither Unicode nor Windows-1252 allows, as Shift-JIS does. */
    public static boolean needsEncoding(byte[] bytes) {
        String text = new String(bytes, WESTERN);
        return encoding(bytes).equals(WESTERN)
                && text.indexOf('\uFFFD') >= 0
                && !text.startsWith(MISREAD_MARK)
                && !CONTROL.matcher(text).find();
    }

    /** A warning if the file has accents and is not Unicode. Windows-1252 is then only a default, so a word is shown for checking. */
    public static Optional<String> encodingWarning(byte[] bytes) {
        if (!encoding(bytes).equals(WESTERN)) {
            return Optional.empty();
        }
        return ACCENTED_WORD
                .matcher(new String(bytes, WESTERN))
                .results()
                .findFirst()
                .map(word -> "The text was read as Windows-1252, which gives " + Names.quote(word.group())
                        + "; if that is garbled, choose another encoding, on the command line with `--encoding`");
    }

    /** Decodes a name from inside a game's file, which is UTF-8 or Windows-1252. Never refuses. */
    public static String words(byte[] bytes) {
        return new String(bytes, isAscii(bytes) ? StandardCharsets.UTF_8 : detect(bytes, Set.of("UTF-8")));
    }

    /** Text that holds only ASCII is UTF-8, which matters once an accent is written into it. */
    public static Charset encoding(byte[] bytes) {
        return isAscii(bytes) ? StandardCharsets.UTF_8 : detect(bytes, UNICODE);
    }

    public static boolean isAscii(byte[] bytes) {
        for (byte each : bytes) {
            if (each <= 0) {
                return false;
            }
        }
        return true;
    }

    public static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    "there is no encoding " + Names.quote(name)
                            + "; use a name such as `windows-1251`, `windows-1250`, `shift_jis` or `utf-8`",
                    e);
        }
    }

    public static BadInputException notText() {
        return new BadInputException(
                "this is not a text file, or it is damaged or cut short; save it again as UTF-8 text");
    }

    /**
     * ICU is asked only about Unicode, which it recognises by structure. It recognises code pages by letter
     * frequencies, and then takes English UTF-8 with one accent for Latin-1, or "Señor" for Polish. It also ignores a
     * declared encoding, so the default is given here.
     */
    @SuppressWarnings("deprecation") // ICU marks its only way to choose the candidates as internal.
    private static Charset detect(byte[] bytes, Set<String> candidates) {
        CharsetDetector detector = new CharsetDetector().setText(bytes);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, candidates.contains(name));
        }
        CharsetMatch match = detector.detect();
        return match != null && match.getConfidence() > WEAK_CONFIDENCE ? Charset.forName(match.getName()) : WESTERN;
    }
}
