package levelwright.games.nwn.module;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static levelwright.games.nwn.module.GffStruct.damaged;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.io.TextFile;
import levelwright.games.nwn.module.GffStruct.ListValue;
import levelwright.games.nwn.module.GffStruct.NumberValue;
import levelwright.games.nwn.module.GffStruct.Value;

/** Reads GFF V3.2. It walks every struct, needed or not, because damage anywhere puts the numbers in doubt. */
final class BinaryGff {
    /** One of the file's six blocks, in bytes. */
    private record Block(String name, long start, long size) {
        /** Where these bytes of the block lie in the file. */
        int at(long offset, long length) {
            if (offset + length > size) {
                throw damaged("it points outside its " + name);
            }
            return (int) (start + offset);
        }
    }

    private static final int HEADER = 56;
    private static final int RECORD = 12;
    private static final int LABEL = 16;
    private static final int STRUCT = 14;
    private static final int LIST = 15;
    /** The game's code page for each language that does not use Windows-1252. */
    private static final Map<Integer, String> CODE_PAGES =
            Map.of(5, "windows-1250", 128, "x-windows-949", 129, "x-windows-950", 130, "GBK", 131, "windows-31j");

    private final byte[] bytes;
    private final Optional<Charset> encoding;
    private final Set<String> wanted;
    private final ByteBuffer file;
    private final Block structs;
    private final Block fields;
    private final Block labels;
    private final Block data;
    private final Block fieldIndices;
    private final Block listIndices;
    private final Set<Long> open = new HashSet<>();
    private long steps;
    private int kept;

    private BinaryGff(byte[] bytes, Optional<Charset> encoding, Set<String> wanted) {
        this.wanted = wanted;
        this.encoding = encoding;
        this.bytes = bytes;
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        structs = block(file, "structs", 8, RECORD);
        fields = block(file, "fields", 16, RECORD);
        labels = block(file, "labels", 24, LABEL);
        data = block(file, "field data", 32, 1);
        fieldIndices = block(file, "field indices", 40, 1);
        listIndices = block(file, "list indices", 48, 1);
    }

    /** Only the fields with the wanted labels are kept. */
    static GffStruct read(byte[] bytes, Optional<Charset> encoding, Set<String> wanted) {
        if (bytes.length < HEADER || !new String(bytes, 4, 4, ISO_8859_1).equals("V3.2")) {
            throw damaged("it does not begin as the toolset's files (GFF V3.2) do");
        }
        return new BinaryGff(bytes, encoding, wanted).struct(0, 1, true);
    }

    private static Block block(ByteBuffer file, String name, int at, int unit) {
        long start = Integer.toUnsignedLong(file.getInt(at));
        long size = Integer.toUnsignedLong(file.getInt(at + 4)) * unit;
        if (size > 0 && start + size > file.capacity()) {
            throw damaged("its " + name + " run past its end");
        }
        return new Block(name, start, size);
    }

    private GffStruct struct(long index, int depth, boolean needed) {
        int at = structs.at(index * RECORD, RECORD);
        if (!open.add(index)) {
            throw damaged("a struct contains itself");
        }
        if (depth > Limits.NESTING) {
            throw damaged("its structs nest deeper than the limit of 64");
        }
        if (needed && ++kept > Limits.LIST_ENTRIES) {
            throw new BadInputException("it lists more than the limit of 100,000 creatures and encounters");
        }
        step();
        GffStruct struct = new GffStruct();
        long first = unsigned(at + 4);
        long count = unsigned(at + 8);
        for (long n = 0; n < count; n++) {
            long field = count == 1 ? first : unsigned(fieldIndices.at(first + 4 * n, 4));
            field(fields.at(field * RECORD, RECORD), struct, depth, needed);
        }
        open.remove(index);
        return struct;
    }

    private void field(int at, GffStruct into, int depth, boolean inNeeded) {
        step();
        int type = file.getInt(at);
        int labelAt = labels.at(unsigned(at + 4) * LABEL, LABEL);
        String label = inNeeded ? label(labelAt) : "";
        boolean needed = wanted.contains(label);
        if (type == STRUCT) {
            struct(unsigned(at + 8), depth + 1, false);
        } else if (type == LIST) {
            List<GffStruct> list = list(unsigned(at + 8), depth, needed);
            if (needed) {
                into.put(label, new ListValue(list));
            }
        } else if (needed) {
            into.put(label, value(label, type, at + 8));
        }
    }

    private List<GffStruct> list(long offset, int depth, boolean needed) {
        long count = unsigned(listIndices.at(offset, 4));
        int first = listIndices.at(offset + 4, 4 * count);
        List<GffStruct> list = new ArrayList<>();
        for (int n = 0; n < count; n++) {
            GffStruct struct = struct(unsigned(first + 4 * n), depth + 1, needed);
            if (needed) {
                list.add(struct);
            }
        }
        return list;
    }

    private Value value(String label, int type, int at) {
        long offset = unsigned(at);
        return switch (type) {
            case 0 -> new NumberValue(Byte.toUnsignedInt(bytes[at]));
            case 1 -> new NumberValue(bytes[at]);
            case 2 -> new NumberValue(Short.toUnsignedInt(file.getShort(at)));
            case 3 -> new NumberValue(file.getShort(at));
            case 4 -> new NumberValue((double) offset);
            case 5 -> new NumberValue(file.getInt(at));
            case 8 -> new NumberValue(file.getFloat(at));
            case 9 -> new NumberValue(file.getDouble(data.at(offset, 8)));
            case 10 -> GffStruct.plainText(text(offset + 4, unsigned(data.at(offset, 4)), 0));
            case 11 -> GffStruct.plainText(text(offset + 1, Byte.toUnsignedInt(bytes[data.at(offset, 1)]), 0));
            case 12 -> GffStruct.plainText(localised(offset));
            default -> throw damaged("its " + label + " is of the wrong type");
        };
    }

    /** The English text, whose id is 0, or else the first that there is. */
    private String localised(long offset) {
        long count = unsigned(data.at(offset + 8, 4));
        String chosen = "";
        long next = offset + 12;
        for (long n = 0; n < count; n++) {
            step();
            int at = data.at(next, 8);
            long length = unsigned(at + 4);
            if (length > 0 && file.getInt(at) == 0) {
                return text(next + 8, length, 0);
            }
            chosen = chosen.isEmpty() ? text(next + 8, length, file.getInt(at)) : chosen;
            next += 8 + length;
        }
        return chosen;
    }

    /**
     * An encoding that the designer names comes first: a Russian module, for one, calls its text English.
     *
     * @param languageId twice the language's number, plus 1 for the feminine form; 0 for text that has no language
     */
    private String text(long offset, long length, int languageId) {
        int at = data.at(offset, length);
        if (length == 0) {
            return "";
        }
        byte[] text = Arrays.copyOfRange(bytes, at, at + (int) Math.min(length, 5 * GffStruct.LONGEST_TEXT));
        Optional<Charset> charset = encoding.or(
                () -> Optional.ofNullable(CODE_PAGES.get(languageId / 2)).map(Charset::forName));
        return charset.isPresent() ? new String(text, charset.get()) : TextFile.words(text);
    }

    private String label(int at) {
        int length = 0;
        while (length < LABEL && bytes[at + length] != 0) {
            length++;
        }
        return new String(bytes, at, length, ISO_8859_1);
    }

    /** A sound file spends several bytes on each step. Structs that share their parts could take for ever. */
    private void step() {
        if (++steps > bytes.length) {
            throw damaged("its structs repeat each other far beyond its size");
        }
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(file.getInt(at));
    }
}
