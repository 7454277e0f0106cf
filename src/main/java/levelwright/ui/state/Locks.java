package levelwright.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.analysis.Dial;
import levelwright.model.Address;
import levelwright.model.ListParameter;
import levelwright.model.Settings;
import levelwright.model.Values;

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

    /** Keeps the locks of a list's entries through a renaming. */
    public void follow(ListParameter list, Values before, Values after) {
        Address.within(list, before)
                .filter(address -> chosen.containsKey(address.path(before)))
                .toList()
                .forEach(address -> chosen.put(address.path(after), chosen.remove(address.path(before))));
    }

    public List<Dial> unlocked(Settings settings) {
        return Dial.all(settings).stream()
                .filter(dial -> dial.isNumber() && isUnlocked(dial.address(), settings))
                .toList();
    }
}
