package levelwright.ui.document;

import java.util.Optional;
import java.util.function.Supplier;
import levelwright.preset.Preset;

/** What a document is compared with: a fixed preset, or another tab, which it follows. */
public final class Baseline {
    public static final String SAVED = "Saved version";

    private final Supplier<Preset> source;
    private final Optional<Document> followed;
    private final boolean savedVersion;

    private Baseline(Supplier<Preset> source, Optional<Document> followed, boolean savedVersion) {
        this.savedVersion = savedVersion;
        this.source = source;
        this.followed = followed;
    }

    public static Baseline of(Preset preset) {
        return new Baseline(() -> preset, Optional.empty(), false);
    }

    public static Baseline named(String name, Preset preset) {
        return of(preset.withName(name, preset.description()));
    }

    public static Baseline following(Document document) {
        return new Baseline(document::preset, Optional.of(document), false);
    }

    /** The document as it was last saved, whenever that was. */
    public static Baseline saved(Document document) {
        return new Baseline(() -> document.saved().preset().withName(SAVED, ""), Optional.empty(), true);
    }

    /** Whether it is a copy, which follows neither a tab nor a file. */
    public boolean isFixed() {
        return !savedVersion && followed.isEmpty();
    }

    public boolean isSavedVersion() {
        return savedVersion;
    }

    public Optional<Document> followed() {
        return followed;
    }

    public Preset preset() {
        return source.get();
    }

    public String name() {
        return preset().name();
    }
}
