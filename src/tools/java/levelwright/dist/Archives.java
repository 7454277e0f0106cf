package levelwright.dist;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** Packs the application's folder to hand out. */
final class Archives {
    private Archives() {}

    /** Beside the folder: a zip, or a tar.gz where files have permissions and links to keep. */
    static Path of(Path folder, String name, boolean zip) throws IOException {
        Path archive = folder.resolveSibling(name + (zip ? ".zip" : ".tar.gz"));
        try (Stream<Path> all = Files.walk(folder);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(archive))) {
            List<Path> files = all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .toList();
            if (zip) {
                zip(folder, files, out);
            } else {
                tar(folder, files, out);
            }
        }
        return archive;
    }

    private static void zip(Path folder, List<Path> files, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(entryName(folder, file)));
                Files.copy(file, zip);
            }
        }
    }

    private static void tar(Path folder, List<Path> files, OutputStream out) throws IOException {
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(out, 1 << 16))) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Path file : files) {
                boolean link = Files.isSymbolicLink(file);
                TarArchiveEntry entry = new TarArchiveEntry(
                        entryName(folder, file), link ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
                entry.setMode(Files.isExecutable(file) ? 0755 : 0644);
                if (link) {
                    entry.setLinkName(Files.readSymbolicLink(file).toString());
                    tar.putArchiveEntry(entry);
                } else {
                    entry.setSize(Files.size(file));
                    tar.putArchiveEntry(entry);
                    Files.copy(file, tar);
                }
                tar.closeArchiveEntry();
            }
        }
    }

    private static String entryName(Path folder, Path file) {
        return folder.getFileName().resolve(folder.relativize(file)).toString().replace(File.separatorChar, '/');
    }
}
