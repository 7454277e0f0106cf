package levelwright.ui.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import levelwright.preset.Preset;

/**
 * A document as it was last opened or saved.
 *
 * @param fingerprint of the file's bytes at that moment; empty with no file
 * @param onlyInMemory the document holds work that is nowhere else, even with no edits
 */
public record SavedState(Preset preset, Optional<Path> file, String fingerprint, boolean onlyInMemory) {
    public static SavedState builtIn(Preset preset) {
        return new SavedState(preset, Optional.empty(), "", false);
    }

    public static SavedState unsaved(Preset preset) {
        return new SavedState(preset, Optional.empty(), "", true);
    }

    public static SavedState in(Path file, byte[] bytes, Preset preset) {
        return new SavedState(preset, Optional.of(file.toAbsolutePath()), fingerprint(bytes), false);
    }

    public static String fingerprint(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }
}
