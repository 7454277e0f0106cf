package levelwright.ui.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.core.io.AtomicFile;
import levelwright.preset.Preset;

/** What a document is compared with: a fixed preset, or else a tab, a file or its own last save, which it follows. */
public final class Baseline {
    public static final String SAVED = "Saved version";

    private final Optional<Document> followed;
    private final Optional<Path> file;
    private final boolean savedVersion;
    private Supplier<Preset> source;

    private Baseline(Supplier<Preset> source, Optional<Document> followed, Optional<Path> file, boolean savedVersion) {
        this.source = source;
        this.followed = followed;
        this.file = file;
        this.savedVersion = savedVersion;
    }

    public static Baseline of(Preset preset) {
        return new Baseline(() -> preset, Optional.empty(), Optional.empty(), false);
    }

    public static Baseline named(String name, Preset preset) {
        return of(preset.withName(name, preset.description()));
    }

    public static Baseline following(Document document) {
        return new Baseline(document::preset, Optional.of(document), Optional.empty(), false);
    }

    /** The preset is what the file holds now. {@link #update} brings its later changes. */
    public static Baseline inFile(Path file, Preset preset) {
        Preset named = namedBy(file, preset);
        return new Baseline(() -> named, Optional.empty(), Optional.of(file.toAbsolutePath()), false);
    }

    /** The document as it was last saved, whenever that was. */
    public static Baseline saved(Document document) {
        return new Baseline(
                () -> document.saved().preset().withName(SAVED, ""), Optional.empty(), Optional.empty(), true);
    }

    /** Whether it is a copy, which follows neither a tab nor a file. */
    public boolean isFixed() {
        return !savedVersion && followed.isEmpty() && file.isEmpty();
    }

    public boolean isSavedVersion() {
        return savedVersion;
    }

    public Optional<Document> followed() {
        return followed;
    }

    public Optional<Path> file() {
        return file;
    }

    /** Whether it follows this file, or the tab in which the file is open. */
    public boolean isFrom(Path other) {
        return file.or(() -> followed.flatMap(Document::file))
                .filter(own -> AtomicFile.same(own, other))
                .isPresent();
    }

    public void update(Preset inFile) {
        Preset named = file.map(own -> namedBy(own, inFile)).orElse(inFile);
        source = () -> named;
    }

    /** Every copy of a game's project has the game's title, so it is told apart by its folder. */
    private static Preset namedBy(Path file, Preset preset) {
        return Files.isDirectory(file) ? preset.withName("Project in " + file.getFileName(), "") : preset;
    }

    public Preset preset() {
        return source.get();
    }

    public String name() {
        return preset().name();
    }
}
