package levelwright.ui.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.analysis.SearchVariable;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/** Which of a document's settings may move when a curve is dragged or a value is typed into a cell. The preset holds that. */
public record SettingLocks(Document document) {
    public boolean isUnlocked(Address address, Settings settings) {
        Boolean locked = document.preset().locks().get(key(address, settings.values()));
        return locked == null ? SearchVariable.startsUnlocked(address, settings.ruleset()) : !locked;
    }

    /** One undo step. A lock that goes back to its default leaves the preset. */
    public void set(List<Address> addresses, boolean locked) {
        Map<String, Boolean> locks = new HashMap<>(document.preset().locks());
        for (Address address : addresses) {
            String key = key(address, document.settings().values());
            if (SearchVariable.startsUnlocked(address, document.preset().ruleset()) == locked) {
                locks.put(key, locked);
            } else {
                locks.remove(key);
            }
        }
        document.edit(locked ? "lock" : "unlock", document.preset().withLocks(locks));
    }

    /** The locks as they must be written once an entry of this list, or a part of its data table, has its new name. */
    public Map<String, Boolean> afterRenaming(ListParameter list, Values renamed) {
        Values before = document.settings().values();
        Map<String, Boolean> locks = new HashMap<>(document.preset().locks());
        if (!locks.isEmpty() && !SearchVariable.isTooLong(list, before)) {
            Map<String, Boolean> moved = new HashMap<>();
            Address.within(list, before)
                    .filter(address -> document.preset().locks().containsKey(key(address, before)))
                    .filter(address -> !(address instanceof Address.DataCell cell)
                            || hasSameSize(cell.dataTable(before), cell.dataTable(renamed)))
                    .forEach(address -> moved.put(key(address, renamed), locks.remove(key(address, before))));
            locks.putAll(moved);
        }
        return locks;
    }

    public List<SearchVariable> unlocked(Settings settings) {
        return SearchVariable.all(settings).stream()
                .filter(variable -> variable.isNumber() && isUnlocked(variable.address(), settings))
                .toList();
    }

    private static boolean hasSameSize(Value.DataTable one, Value.DataTable other) {
        return one.rows().size() == other.rows().size()
                && one.columns().size() == other.columns().size();
    }

    private static String key(Address address, Values values) {
        return Names.fold(address.path(values));
    }
}
