package levelwright.workbook.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.workbook.rows.PackageRows.Relationship;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

/** The parts of an XLSX file, and the relationships between them. */
final class XlsxPackage implements AutoCloseable {
    private final ZipFile zip;
    private final Map<String, ZipArchiveEntry> entries = new LinkedHashMap<>();

    XlsxPackage(byte[] bytes) throws IOException {
        this(new SeekableInMemoryByteChannel(bytes));
    }

    XlsxPackage(SeekableByteChannel file) throws IOException {
        zip = ZipFile.builder().setSeekableByteChannel(file).get();
        Collections.list(zip.getEntriesInPhysicalOrder()).forEach(entry -> entries.put(key(entry.getName()), entry));
    }

    private static String key(String part) {
        return Names.fold(part).replace('\\', '/');
    }

    /** In lower case. */
    Set<String> parts() {
        return entries.keySet();
    }

    /** The size that the archive claims. {@link #open} holds it to that. */
    long size(String part) {
        ZipArchiveEntry entry = entries.get(key(part));
        return entry == null ? 0 : entry.getSize();
    }

    /** Refuses other kinds of archive, and one that unpacks to more than so many bytes, which {@code limit} puts in words. */
    void check(long maxUnpacked, String limit) {
        if (parts().contains("content.xml")) {
            throw new BadInputException("this is an OpenDocument file; save it as XLSX");
        }
        if (parts().contains("xl/workbook.bin")) {
            throw new BadInputException("this is a binary Excel workbook (XLSB); save it as XLSX");
        }
        if (parts().stream().noneMatch(part -> part.startsWith("xl"))) {
            throw new BadInputException(
                    "this is an archive or a document, not an XLSX workbook; save the table as XLSX");
        }
        long room = maxUnpacked;
        for (String part : parts()) {
            // A sheet is streamed, but what these parts list is kept whole.
            boolean kept = part.matches(".*((styles|workbook|types\\]|core|table\\d+)\\.xml|\\.rels)");
            if (size(part) < 0 || size(part) > room || (kept && size(part) > Limits.FILE_BYTES)) {
                throw new BadInputException("the workbook unpacks to more than the limit of " + limit
                        + ", or 16 MB for its styles or names");
            }
            room -= size(part);
        }
    }

    /** Reading fails if the part is longer than the archive claims, or its checksum is wrong. */
    InputStream open(String part) throws IOException {
        ZipArchiveEntry entry = entries.get(key(part));
        if (entry == null) {
            throw new IOException(part + " is missing");
        }
        return ChecksumInputStream.builder()
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(entry.getSize())
                .setInputStream(BoundedInputStream.builder()
                        .setInputStream(zip.getInputStream(entry))
                        .setMaxCount(entry.getSize())
                        .get())
                .get();
    }

    void forEachElement(String part, SpreadsheetXml.ElementReader reader) throws IOException {
        SpreadsheetXml.forEachElement(open(part), reader);
    }

    static String relationshipsOf(String part) {
        int name = part.lastIndexOf('/') + 1;
        return part.substring(0, name) + "_rels/" + part.substring(name) + ".rels";
    }

    /** Those of a part, or with an empty name those of the whole file. Links to other files are left out. */
    List<Relationship> relationships(String part) throws IOException {
        List<Relationship> found = new ArrayList<>();
        if (entries.containsKey(key(relationshipsOf(part)))) {
            forEachElement(relationshipsOf(part), xml -> {
                String target = xml.attribute("Target");
                String type = xml.attribute("Type");
                if (xml.name().equals("Relationship")
                        && !xml.attribute("TargetMode").equals("External")) {
                    String path = target.startsWith("/")
                            ? target.substring(1)
                            : part.substring(0, part.lastIndexOf('/') + 1) + target;
                    found.add(new Relationship(
                            xml.attribute("Id"),
                            type.substring(type.lastIndexOf('/') + 1),
                            key(Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path))));
                }
            });
        }
        return found;
    }

    List<String> related(String part, String type) throws IOException {
        return relationships(part).stream()
                .filter(each -> each.type().equals(type))
                .map(Relationship::part)
                .toList();
    }

    /** A copy with some parts replaced or added, and some removed. Every other part keeps its packed bytes. */
    byte[] copy(Map<String, byte[]> replaced, Set<String> removed) throws IOException {
        SeekableInMemoryByteChannel copy = new SeekableInMemoryByteChannel();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
            for (Map.Entry<String, ZipArchiveEntry> part : entries.entrySet()) {
                byte[] content = replaced.get(part.getKey());
                if (content != null) {
                    ZipArchiveEntry entry = new ZipArchiveEntry(part.getValue().getName());
                    entry.setTime(part.getValue().getTime());
                    out.putArchiveEntry(entry);
                    out.write(content);
                    out.closeArchiveEntry();
                } else if (!removed.contains(part.getKey())) {
                    out.addRawArchiveEntry(part.getValue(), zip.getRawInputStream(part.getValue()));
                }
            }
            for (String added : new TreeSet<>(replaced.keySet())) {
                if (!entries.containsKey(added)) {
                    out.putArchiveEntry(new ZipArchiveEntry(added));
                    out.write(requireNonNull(replaced.get(added)));
                    out.closeArchiveEntry();
                }
            }
            out.finish();
            return Arrays.copyOf(copy.array(), (int) copy.size());
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
