package levelwright.rpgmaker.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of one kind, by their ids. */
public final class Entries<T extends Entry> {
    private final List<T> all;
    private final List<@Nullable T> byId = new ArrayList<>();

    /** They are in the order of their ids. */
    public Entries(List<T> all) {
        this.all = List.copyOf(all);
        for (T entry : all) {
            byId.addAll(Collections.nCopies(entry.id() - byId.size(), null));
            byId.add(entry);
        }
    }

    public List<T> all() {
        return all;
    }

    public @Nullable T find(int id) {
        return id >= 0 && id < byId.size() ? byId.get(id) : null;
    }

    /** For an id that is known to be there. */
    public T get(int id) {
        return requireNonNull(find(id));
    }

    /** One more than the highest id. */
    public int end() {
        return byId.size();
    }
}
