package levelwright.rulesets.simplexp.server;

import java.util.Map;
import java.util.Set;
import levelwright.core.Names;

/** Tells apart rows whose names repeat. */
final class RowKeys {
    private RowKeys() {}

    /** The name, or for a repeat "Moth (2)". Both collections are by folded name, and are brought up to date. */
    static String numbered(String name, Set<String> taken, Map<String, Integer> lastNumber) {
        String key = name;
        while (!taken.add(Names.fold(key))) {
            key = name + " (" + (lastNumber.merge(Names.fold(name), 1, Integer::sum) + 1) + ")";
        }
        return key;
    }
}
