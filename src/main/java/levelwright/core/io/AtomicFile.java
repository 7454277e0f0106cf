package levelwright.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.OperatingSystem;

/** Replaces a file so that, whenever the program dies, the file is the old one or the new one, whole. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;
    private static final int MOVE_TRIES = 5;
    private static final Pattern DRAFT = Pattern.compile("\\.levelwright-(\\d{1,18})-\\w+\\.tmp");

    private AtomicFile() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        writeContent(file, out -> out.write(bytes));
    }

    /**
     * Writes all the files or none. Every new content is on the disk before the first file is replaced, and if one then
     * cannot be, the earlier ones get their old contents back.
     */
    public static void writeAll(Map<Path, byte[]> files) {
        List<Draft> drafts = new ArrayList<>();
        List<Draft> moved = new ArrayList<>();
        Path present = Path.of("");
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                present = file.getKey();
                Path target = behindLinks(present);
                Optional<ByteBuffer> old = Files.exists(target)
                        ? Optional.of(ByteBuffer.wrap(Files.readAllBytes(target)))
                        : Optional.empty();
                drafts.add(new Draft(draft(target, out -> out.write(file.getValue())), target, old));
            }
            for (Draft draft : drafts) {
                present = draft.target();
                move(draft.file(), draft.target());
                moved.add(draft);
            }
        } catch (IOException e) {
            drafts.forEach(draft -> draft.file().toFile().delete());
            BadInputException failure = FileFailure.writing(present, e);
            List<String> changed = moved.stream()
                    .filter(draft -> !draft.undo())
                    .map(draft -> draft.target().toString())
                    .toList();
            throw changed.isEmpty()
                    ? failure
                    : new BadInputException(
                            failure.reason().replaceFirst("Nothing was changed.*", "")
                                    + "These could not be put back, and have the new values: " + Names.brief(changed),
                            e);
        }
        drafts.stream()
                .map(draft -> requireNonNull(draft.target().getParent()))
                .distinct()
                .forEach(AtomicFile::tidy);
    }

    /** A new content that waits beside its target, and what the target held. */
    private record Draft(Path file, Path target, Optional<ByteBuffer> old) {
        /** False if that fails too. */
        boolean undo() {
            try {
                if (old.isEmpty()) {
                    Files.delete(target);
                } else {
                    replace(target, out -> out.write(old.get().array()));
                }
                return true;
            } catch (IOException e) {
                return false;
            }
        }
    }

    /** Replaces a file with a copy of another, of any size. */
    public static void copy(Path source, Path file) {
        try (InputStream in = Files.newInputStream(source)) {
            writeContent(file, in::transferTo);
        } catch (IOException e) {
            throw FileFailure.reading(source, e);
        }
    }

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static void writeContent(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device has no old content to keep, and must not be replaced by a file.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                replace(behindLinks(file), content);
            }
        } catch (IOException e) {
            throw FileFailure.writing(file, e);
        }
    }

    /** Whether two paths lead to one file, by any links. */
    public static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return one.toAbsolutePath()
                    .normalize()
                    .equals(other.toAbsolutePath().normalize());
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = draft(target, content);
        try {
            move(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
        tidy(requireNonNull(target.getParent()));
    }

    /** Writes the content to a new file beside the target, with the target's permissions. */
    private static Path draft(Path target, Content content) throws IOException {
        Optional<PosixFileAttributes> old = attributes(target);
        // An administrator may write to any file, so its permissions are asked too.
        boolean marked = old.isPresent()
                && !PosixFilePermissions.toString(old.get().permissions()).contains("w");
        if (marked || (Files.exists(target) && !Files.isWritable(target))) {
            throw new IOException("the file is read-only");
        }
        Path draft =
                target.resolveSibling(".levelwright-" + ProcessHandle.current().pid() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (old.isPresent()) {
                inherit(draft, old.get());
            }
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        return draft;
    }

    private static Path behindLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static Optional<PosixFileAttributes> attributes(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null || !Files.exists(file) ? Optional.empty() : Optional.of(view.readAttributes());
    }

    private static void inherit(Path draft, PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (!view.readAttributes().permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException e) {
            // Only an administrator may change a file's owner. Otherwise the user who saved it becomes the owner.
        }
    }

    /** Tries a few times, because virus scanners on Windows hold a new file for a moment. */
    private static void move(Path draft, Path target) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (attempt == MOVE_TRIES) {
                    // The folder took the draft and the file is writable, so on Windows only an open file is left as
                    // the cause.
                    throw OperatingSystem.CURRENT == OperatingSystem.WINDOWS && Files.exists(target)
                            ? new FileInUseException(target)
                            : e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20L * attempt));
            }
        }
    }

    /** Removes temporary files left by interrupted saves, and flushes the folder so that the rename survives a power cut. */
    private static void tidy(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".levelwright-*.tmp")) {
            for (Path draft : drafts) {
                Matcher name = DRAFT.matcher(String.valueOf(draft.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(draft);
                }
            }
            try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            }
        } catch (IOException | DirectoryIteratorException e) {
            // The save itself is done, and Windows cannot open a folder like this.
        }
    }
}
