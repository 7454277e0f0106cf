package levelwright.ui.session;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import levelwright.preset.Preset;
import levelwright.ui.document.Document;

/**
 * Unsaved work, as it is kept against a crash.
 *
 * @param tab the id of its document
 */
record RecoveryDraft(String tab, Preset preset, Source source) {
    /** The file that the work was made on, and its fingerprint at the time; both empty if there was none. */
    record Source(String file, String fingerprint) {
        Source {
            requireNonNull(file);
            requireNonNull(fingerprint);
        }
    }

    static RecoveryDraft of(Document document) {
        String file = document.file().map(Path::toString).orElse("");
        return new RecoveryDraft(
                document.id(),
                document.preset(),
                new Source(file, document.saved().fingerprint()));
    }
}
