package levelwright.files.formats;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A value of a data file whose values are nested, such as JSON, XML or a Unity asset. */
public sealed interface DataNode {
    enum Type {
        NUMBER,
        STRING,
        /** True or false. */
        SWITCH,
        NULL
    }

    record Leaf(String text, Type type, Span span) implements DataNode {}

    record Items(List<DataNode> items, int line) implements DataNode {}

    /** In the file's order. */
    record Fields(Map<String, DataNode> fields, int line) implements DataNode {}

    default boolean is(Type type) {
        return this instanceof Leaf leaf && leaf.type() == type;
    }

    /** The value at a JSON pointer such as {@code /6/params/0}, whose keys need no escaping. */
    default Optional<Leaf> leafAt(String pointer) {
        DataNode node = this;
        for (String key : pointer.substring(1).split("/", -1)) {
            if (node instanceof Items list
                    && key.matches("\\d{1,9}")
                    && Integer.parseInt(key) < list.items().size()) {
                node = list.items().get(Integer.parseInt(key));
            } else {
                node = node instanceof Fields record ? record.fields().get(key) : null;
            }
        }
        return node instanceof Leaf leaf ? Optional.of(leaf) : Optional.empty();
    }
}
