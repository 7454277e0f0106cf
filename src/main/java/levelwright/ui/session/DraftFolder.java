package levelwright.ui.session;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.io.AtomicFile;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.PresetWriter;

/**
 * The drafts of one run of the program. That run holds a lock on the folder, and the system lets go of it however the
 * run ends, so a folder that can be locked is one that a crash left behind.
 */
final class DraftFolder {
    private static final String PRESET = ".json";
    private static final String SOURCE = ".source";

    private final Path folder;
    private final FileChannel lock;
    private final Consumer<String> warn;
    private final Map<String, RecoveryDraft> written = new HashMap<>();

    private DraftFolder(Path folder, FileChannel lock, Consumer<String> warn) {
        this.folder = folder;
        this.lock = lock;
        this.warn = warn;
    }

    /** The lock is beside the folder and comes first, so that no other run sees the folder unlocked. */
    static DraftFolder create(Path root, Consumer<String> warn) throws IOException {
        Path folder = Files.createDirectories(root)
                .resolve(java.util.UUID.randomUUID().toString());
        DraftFolder claimed = claim(folder, warn).orElseThrow(() -> new IOException("it cannot be locked"));
        try {
            Files.createDirectory(folder);
        } catch (IOException e) {
            claimed.delete();
            throw e;
        }
        return claimed;
    }

    static List<DraftFolder> abandoned(Path root, Consumer<String> warn) throws IOException {
        List<DraftFolder> found = new ArrayList<>();
        for (Path folder : list(root)) {
            if (Files.isDirectory(folder)) {
                claim(folder, warn).ifPresent(found::add);
            }
        }
        return found;
    }

    /** Makes the folder hold just these drafts. One that cannot be written does not keep the others from it. */
    void replaceAll(List<RecoveryDraft> drafts) throws IOException {
        Optional<BadInputException> failure = Optional.empty();
        for (RecoveryDraft draft : drafts) {
            try {
                if (!draft.equals(written.get(draft.tab()))) {
                    Files.createDirectories(folder);
                    source(draft.tab()).write(draft.source());
                    AtomicFile.write(folder.resolve(draft.tab() + PRESET), PresetWriter.bytes(draft.preset()));
                    written.put(draft.tab(), draft);
                }
            } catch (BadInputException e) {
                failure = Optional.of(e);
            }
        }
        for (String tab : List.copyOf(written.keySet())) {
            if (drafts.stream().noneMatch(draft -> draft.tab().equals(tab))) {
                Files.deleteIfExists(folder.resolve(tab + PRESET));
                Files.deleteIfExists(folder.resolve(tab + SOURCE));
                written.remove(tab);
            }
        }
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    /** A draft that cannot be read is moved out of the folder and named, never deleted. */
    List<RecoveryDraft> read(PresetReader reader) throws IOException {
        List<RecoveryDraft> drafts = new ArrayList<>();
        for (Path file : list(folder)) {
            if (file.toString().endsWith(PRESET)) {
                String tab = PresetReader.nameOf(file);
                try {
                    Preset preset = reader.read(file).requireComplete(tab);
                    drafts.add(new RecoveryDraft(
                            tab, preset, source(tab).read().orElse(new RecoveryDraft.Source("", ""))));
                } catch (BadInputException e) {
                    Path aside = Files.move(
                            file, folder.resolveSibling("damaged-" + folder.getFileName() + "-" + file.getFileName()));
                    warn.accept("Some unsaved work could not be read back, and is set aside as " + aside);
                }
            }
        }
        return drafts;
    }

    void release() throws IOException {
        lock.close();
    }

    void delete() throws IOException {
        try {
            for (Path file : list(folder)) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } finally {
            release();
        }
        Files.deleteIfExists(lockOf(folder));
    }

    private StateFile<RecoveryDraft.Source> source(String tab) {
        return new StateFile<>(folder.resolve(tab + SOURCE), RecoveryDraft.Source.class, warn);
    }

    private static Optional<DraftFolder> claim(Path folder, Consumer<String> warn) throws IOException {
        FileChannel channel = FileChannel.open(lockOf(folder), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) {
                return Optional.of(new DraftFolder(folder, channel, warn));
            }
        } catch (OverlappingFileLockException e) {
            // This very program holds it.
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        channel.close();
        return Optional.empty();
    }

    private static Path lockOf(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".lock");
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
