package levelwright.ui.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.analysis.SearchVariable;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/** Which of a document's settings may move when a curve is dragged or a value is typed into a cell. */
public final class SettingLocks {
    private final Map<String, Boolean> chosen = new HashMap<>();
    private final Runnable changed;

    private int revision;

    SettingLocks(Runnable changed) {
        this.changed = changed;
    }

    public boolean isUnlocked(Address address, Settings settings) {
        return chosen.getOrDefault(
                address.path(settings.values()), SearchVariable.startsUnlocked(address, settings.ruleset()));
    }

    public void set(Address address, Settings settings, boolean unlocked) {
        chosen.put(address.path(settings.values()), unlocked);
        revision++;
        changed.run();
    }

    /** Rises whenever a lock is opened or closed. */
    public int revision() {
        return revision;
    }

    /** Keeps the locks of a list's entries through a renaming. */
    public void follow(ListParameter list, Values before, Values after) {
        Address.within(list, before)
                .filter(address -> chosen.containsKey(address.path(before)))
                .toList()
                .forEach(address -> chosen.put(address.path(after), chosen.remove(address.path(before))));
    }

    public List<SearchVariable> unlocked(Settings settings) {
        return SearchVariable.all(settings).stream()
                .filter(variable -> variable.isNumber() && isUnlocked(variable.address(), settings))
                .toList();
    }
}
