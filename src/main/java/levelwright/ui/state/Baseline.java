package levelwright.ui.state;

import java.util.Optional;
import java.util.function.Supplier;
import levelwright.analysis.Side;
import levelwright.model.Preset;
import levelwright.model.Results;

/** What a document is compared with: a fixed preset, or another tab, which it follows. */
public final class Baseline {
    static final String SAVED = "Saved version";

    private final Supplier<Preset> source;
    private final Optional<Document> followed;
    private final boolean savedVersion;
    private final LiveResults results;

    private Baseline(Supplier<Preset> source, Optional<Document> followed, boolean savedVersion) {
        this.savedVersion = savedVersion;
        this.source = source;
        this.followed = followed;
        this.results = new LiveResults(() -> source.get().settings());
    }

    public static Baseline of(Preset preset) {
        return new Baseline(() -> preset, Optional.empty(), false);
    }

    public static Baseline named(String name, Preset preset) {
        return of(preset.described(name, preset.description()));
    }

    public static Baseline following(Document document) {
        return new Baseline(document::preset, Optional.of(document), false);
    }

    /** The document as it was last saved, whenever that was. */
    public static Baseline saved(Document document) {
        return new Baseline(() -> document.stored().preset().described(SAVED, ""), Optional.empty(), true);
    }

    /** Whether it is a copy, which follows neither a tab nor a file. */
    public boolean isFixed() {
        return !savedVersion && followed.isEmpty();
    }

    boolean isSavedVersion() {
        return savedVersion;
    }

    Optional<Document> followed() {
        return followed;
    }

    public Preset preset() {
        return source.get();
    }

    public String name() {
        return preset().name();
    }

    public Side side() {
        return new Side(name(), results());
    }

    public Results results() {
        return results.get();
    }

    LiveResults live() {
        return results;
    }
}
