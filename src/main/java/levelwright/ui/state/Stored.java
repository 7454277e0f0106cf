package levelwright.ui.state;

import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import levelwright.model.Preset;

/**
 * A document as it was last opened or saved.
 *
 * @param fingerprint of the file's bytes at that moment; empty with no file
 * @param atRisk the document holds work that is nowhere else, even with no edits
 */
public record Stored(Preset preset, Optional<Path> file, String fingerprint, boolean atRisk) {
    static Stored builtIn(Preset preset) {
        return new Stored(preset, Optional.empty(), "", false);
    }

    static Stored nowhere(Preset preset) {
        return new Stored(preset, Optional.empty(), "", true);
    }

    static Stored in(Path file, byte[] bytes, Preset preset) {
        return new Stored(preset, Optional.of(file.toAbsolutePath()), fingerprint(bytes), false);
    }

    static String fingerprint(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }
}
