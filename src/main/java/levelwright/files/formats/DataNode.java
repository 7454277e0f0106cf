package levelwright.files.formats;

import java.util.List;
import java.util.Map;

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
}
