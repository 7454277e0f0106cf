package levelwright.parameter;

import java.util.Base64;
import java.util.zip.CRC32;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;

/** A copy of one of the designer's files, as Base64 text. It starts empty. */
public record FileParameter(ParameterInfo info) implements Scalar {
    public static Value of(byte[] bytes) {
        return shared(Base64.getEncoder().encodeToString(bytes));
    }

    /** Equal copies become one text, so that they take the memory once and compare at once. */
    private static Value shared(String text) {
        return new Value.Text(text.intern());
    }

    public byte[] bytes(Value value) {
        try {
            return Base64.getDecoder().decode(text(value));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("this copy of a file is damaged; open the file itself again", e);
        }
    }

    @Override
    public Value defaultValue() {
        return new Value.Text("");
    }

    @Override
    public Value parse(String text) {
        Value value = shared(text);
        check(value);
        return value;
    }

    @Override
    public void check(Value value) {
        bytes(value);
    }

    /** Includes a checksum, so that two files of one size read differently. */
    @Override
    public String show(Value value) {
        byte[] bytes = bytes(value);
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return bytes.length == 0
                ? "none"
                : Numbers.count(bytes.length, "byte", "bytes") + ", checksum " + Long.toHexString(checksum.getValue());
    }

    @Override
    public String brief(Value value) {
        return show(value);
    }

    @Override
    public String legalValues() {
        return "a file's bytes as Base64 text";
    }
}
