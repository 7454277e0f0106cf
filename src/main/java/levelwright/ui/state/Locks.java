package levelwright.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.analysis.Dial;
import levelwright.model.Address;
import levelwright.model.Settings;

/** Which of a document's settings may move when a curve is dragged or a value is typed into a cell. */
public final class Locks {
    private final Map<String, Boolean> chosen = new HashMap<>();
    private final Runnable changed;

    Locks(Runnable changed) {
        this.changed = changed;
    }

    public boolean isUnlocked(Address address, Settings settings) {
        return chosen.getOrDefault(address.path(settings.values()), Dial.startsUnlocked(address, settings.ruleset()));
    }

    public void set(Address address, Settings settings, boolean unlocked) {
        chosen.put(address.path(settings.values()), unlocked);
        changed.run();
    }

    public List<Dial> unlocked(Settings settings) {
        return Dial.all(settings).stream()
                .filter(dial -> dial.isNumber() && isUnlocked(dial.address(), settings))
                .toList();
    }
}
