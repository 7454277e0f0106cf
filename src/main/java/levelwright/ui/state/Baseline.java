package levelwright.ui.state;

import java.util.function.Supplier;
import levelwright.analysis.Side;
import levelwright.model.Preset;
import levelwright.model.Results;

/** What a document is compared with: a fixed preset, or another tab, which it follows. */
public final class Baseline {
    private final Supplier<Preset> source;
    private Results results;

    private Baseline(Supplier<Preset> source) {
        this.source = source;
        this.results = new Results(source.get().settings());
    }

    public static Baseline of(Preset preset) {
        return new Baseline(() -> preset);
    }

    public static Baseline named(String name, Preset preset) {
        return of(preset.described(name, preset.description()));
    }

    public static Baseline following(Document document) {
        return new Baseline(document.presetProperty()::get);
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
        if (!results.settings().equals(preset().settings())) {
            results = new Results(preset().settings());
        }
        return results;
    }
}
