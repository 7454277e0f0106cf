package levelwright.ui.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.preset.Preset;

/** The settings that were last pinned in one tab, each under a name of its own. */
public final class PinnedBaselines {
    private static final int MOST = 10;

    private final List<Baseline> pins = new ArrayList<>();

    /** The oldest first. */
    public List<Baseline> all() {
        return List.copyOf(pins);
    }

    /** The same settings make no second pin. A new one's name is that of no pin, and of nothing in {@code compared}. */
    Baseline pin(Preset preset, List<Baseline> compared) {
        return pins.stream()
                .filter(pin -> pin.preset().settings().equals(preset.settings()))
                .findFirst()
                .orElseGet(() -> {
                    Set<String> taken = Stream.concat(pins.stream(), compared.stream())
                            .map(each -> Names.fold(each.name()))
                            .collect(Collectors.toCollection(HashSet::new));
                    Baseline pin = Baseline.named(Names.unused("Pinned settings", taken), preset);
                    add(pin);
                    return pin;
                });
    }

    public void add(Baseline pin) {
        pins.add(pin);
        pins.subList(0, Math.max(0, pins.size() - MOST)).clear();
    }

    void replace(Baseline old, Baseline fresh) {
        Collections.replaceAll(pins, old, fresh);
    }

    void clear() {
        pins.clear();
    }
}
