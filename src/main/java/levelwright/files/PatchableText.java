package levelwright.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.io.TextFile;

/**
 * A game's text file, in which values can be replaced while every other byte stays.
 *
 * <p>The text is not decoded: each byte (in UTF-16, each pair) is one character. The games' syntax is ASCII, so this
 * serves for any code page, even one that would not survive decoding and encoding again.
 */
public final class PatchableText {
    /** Puts ASCII text in the place of the characters from {@code start} up to {@code end}. */
    public record Edit(int start, int end, String text) {}

    private final byte[] bytes;
    private final Charset units;
    private final int mark;
    private final String text;

    public PatchableText(byte[] bytes) {
        if (bytes.length > Limits.FILE_BYTES) {
            throw new BadInputException("the file is larger than the limit of 16 MB");
        }
        this.bytes = bytes.clone();
        Charset encoding = TextFile.encoding(bytes);
        units = encoding.equals(UTF_16LE) || encoding.equals(UTF_16BE) ? encoding : ISO_8859_1;
        byte[] byteOrderMark = "\uFEFF".getBytes(width() == 1 ? UTF_8 : units);
        mark = Arrays.equals(byteOrderMark, Arrays.copyOf(bytes, byteOrderMark.length)) ? byteOrderMark.length : 0;
        String whole = width() == 1
                ? new String(bytes, mark, bytes.length - mark, ISO_8859_1)
                : ByteBuffer.wrap(bytes, mark, bytes.length - mark)
                        .order(units.equals(UTF_16LE) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                        .asCharBuffer()
                        .toString();
        // Tools written in C leave zeros after the last line, and DOS editors an end-of-file mark.
        int end = whole.length();
        while (end > 0 && (whole.charAt(end - 1) == 0 || whole.charAt(end - 1) == 0x1A)) {
            end--;
        }
        String content = whole.substring(0, end);
        if (content.indexOf('\0') >= 0 || bytes.length % width() != 0) {
            throw TextFile.notText();
        }
        text = content.indexOf('\n') < 0 ? content.replace('\r', '\n') : content;
    }

    /** For a file that is only read, not patched: its text as UTF-8 if the designer named its encoding. */
    public static byte[] inUtf8(byte[] bytes, Optional<Charset> named) {
        return named.isEmpty() ? bytes : TextFile.decode(bytes, named).getBytes(UTF_8);
    }

    /** A part of {@link #text}, decoded for showing. */
    public String words(int start, int end) {
        String part = text.substring(start, end);
        return width() == 1 ? TextFile.words(part.getBytes(ISO_8859_1)) : part;
    }

    /** The undecoded text after any byte-order mark. Every line but the last ends in a line feed. */
    public String text() {
        return text;
    }

    /** Where the line that holds this character ends, before its line feed. */
    public int endOfLine(int at) {
        int feed = text.indexOf('\n', at);
        return feed < 0 ? text.length() : feed;
    }

    /** The edits must not overlap. */
    public byte[] with(List<Edit> edits) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length);
        int copied = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            out.write(bytes, copied, mark + edit.start() * width() - copied);
            out.writeBytes(edit.text().getBytes(units));
            copied = mark + edit.end() * width();
        }
        out.write(bytes, copied, bytes.length - copied);
        return out.toByteArray();
    }

    private int width() {
        return units.equals(ISO_8859_1) ? 1 : 2;
    }
}
