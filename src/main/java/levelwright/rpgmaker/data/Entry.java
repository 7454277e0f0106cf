package levelwright.rpgmaker.data;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A row of the database, or a map. */
public interface Entry {
    int id();

    /** As the project has it, which may be empty. */
    String name();

    /** Its name, or else its number. */
    default String title() {
        return name().isBlank() ? "No. " + id() : name();
    }

    /** Entries of one kind, each once. Comparing their ids is far quicker than comparing all that they hold. */
    static <T extends Entry> List<T> distinct(Stream<T> entries) {
        Set<Integer> seen = new HashSet<>();
        return entries.filter(entry -> seen.add(entry.id())).toList();
    }
}
