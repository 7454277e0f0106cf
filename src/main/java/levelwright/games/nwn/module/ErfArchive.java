package levelwright.games.nwn.module;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;

/** Lists the needed entries of an ERF archive, after checking that every entry lies inside the file. */
final class ErfArchive {
    /** The sizes of a resref, a key and a resource record. */
    private record Layout(int resref, int key, int resource) {
        boolean marksCompression() {
            return resource > 8;
        }
    }

    private static final int HEADER = 160;
    private static final long LARGEST = 4L << 30;
    private static final Set<String> TYPES = Set.of("MOD ", "NWM ", "ERF ", "HAK ");

    private final FileChannel file;
    private final long length;

    ErfArchive(FileChannel file) throws IOException {
        this.file = file;
        length = file.size();
    }

    /** They can be read for as long as the file is open. */
    List<Resource> resources() {
        if (length > LARGEST) {
            throw new BadInputException("the archive is larger than the limit of 4 GB");
        }
        ByteBuffer header = read(0, (int) Math.min(length, HEADER));
        if (length < 8 || !TYPES.contains(text(header, 0, 4))) {
            throw new BadInputException(
                    "this is not a Neverwinter Nights module; choose a .mod file or a module's source folder");
        }
        Layout layout = layout(text(header, 4, 4));
        requireInside("its header", 0, HEADER);
        long count = unsigned(header, 16);
        requireInside("its list of " + count + " names", unsigned(header, 24), count * layout.key());
        requireInside("its list of " + count + " entries", unsigned(header, 28), count * layout.resource());
        if (count > Limits.LIST_ENTRIES) {
            throw new BadInputException("the archive has more than the limit of 100,000 entries");
        }
        ByteBuffer keys = read(unsigned(header, 24), (int) count * layout.key());
        ByteBuffer records = read(unsigned(header, 28), (int) count * layout.resource());
        List<Resource> resources = new ArrayList<>();
        // Identical files may share their bytes, but a small archive must not pose as terabytes to read.
        long allowance = 2 * length + Limits.FILE_BYTES;
        for (int entry = 0; entry < count; entry++) {
            String resref = Names.fold(text(keys, entry * layout.key(), layout.resref()));
            int number = Short.toUnsignedInt(keys.getShort(entry * layout.key() + layout.resref() + 4));
            if (number == 0xFFFF) {
                // An unused slot.
                continue;
            }
            Optional<ResourceType> type = ResourceType.numbered(number);
            String name = type.map(known -> known.fileName(resref)).orElse(resref);
            int at = entry * layout.resource();
            long offset = unsigned(records, at);
            long size = unsigned(records, at + 4);
            if (size > 0 && offset + size > length) {
                throw damaged("the entry " + Names.quote(name) + " runs past the end of the file");
            }
            if (type.isPresent() && type.get().isNeeded(resref)) {
                allowance -= size;
                if (allowance < 0) {
                    throw damaged("the entry " + Names.quote(name) + " overlaps many others");
                }
                boolean compressed = layout.marksCompression() && records.getInt(at + 8) != 0;
                resources.add(new Resource(resref, type.get(), name, false, () -> content(offset, size, compressed)));
            }
        }
        return resources;
    }

    private static Layout layout(String version) {
        return switch (version) {
            case "V1.0" -> new Layout(16, 24, 8);
            case "V1.1" -> new Layout(32, 40, 8);
            case "E1.0" -> new Layout(16, 44, 16);
            default ->
                throw new BadInputException("the archive has the unknown version " + Names.quote(version)
                        + "; unpack it and choose the folder");
        };
    }

    @SuppressWarnings("ByteBufferBackingArray") // The buffer is our own, and holds just this entry.
    private byte[] content(long offset, long size, boolean compressed) {
        if (size > Limits.FILE_BYTES) {
            throw new BadInputException("it is larger than the limit of 16 MB");
        }
        ByteBuffer content = read(offset, (int) size);
        if (compressed || (size >= 4 && text(content, 0, 4).equals("XRES"))) {
            throw new BadInputException(
                    "it is compressed; pack the module without compression, or choose its unpacked folder");
        }

        return content.array();
    }

    private void requireInside(String what, long offset, long size) {
        if (offset + size > length) {
            throw damaged(what + " runs past the end of the file");
        }
    }

    private ByteBuffer read(long offset, int size) {
        ByteBuffer buffer = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        try {
            while (buffer.hasRemaining()) {
                if (file.read(buffer, offset + buffer.position()) < 0) {
                    throw new IOException("the file became shorter while it was being read");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return buffer;
    }

    private static long unsigned(ByteBuffer buffer, int at) {
        return Integer.toUnsignedLong(buffer.getInt(at));
    }

    private static String text(ByteBuffer buffer, int at, int size) {
        byte[] bytes = new byte[size];
        buffer.get(at, bytes);
        String padded = new String(bytes, ISO_8859_1);
        return padded.indexOf('\0') < 0 ? padded : padded.substring(0, padded.indexOf('\0'));
    }

    private static BadInputException damaged(String cause) {
        return new BadInputException(
                "the archive is damaged or cut short: " + cause + "; copy it again, or use a backup");
    }
}
