package levelwright.rpgmaker.io;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import levelwright.core.Names;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;

/** Resolves the ids in a project. The engine passes over most that point nowhere, and so do we, but each is named. */
final class References {
    final Set<String> problems = new LinkedHashSet<>();

    /** Empty for id 0, which the editor shows as None. */
    <T extends Entry> Optional<T> find(Entries<T> entries, String kind, int id, Supplier<String> user) {
        T found = entries.find(id);
        if (found == null) {
            missing(kind, id, user);
        }
        return Optional.ofNullable(found);
    }

    void missing(String kind, int id, Supplier<String> user) {
        if (id != 0) {
            problems.add(user.get() + " names " + kind + " " + id + ", which does not exist");
        }
    }

    /** Such as "Troop 4 (`Bats`)". */
    static Supplier<String> user(String kind, Json entry) {
        return () -> kind + " " + entry.index() + " ("
                + Names.quote(entry.get("name").text()) + ")";
    }
}
