package levelwright.files.formats;

import java.util.List;

/**
 * All that a file holds.
 *
 * @param kind for a file that is one record by its format, what it is a record of: Unity's script, or Godot's script or type. Empty for any other
 * @param notes what was left out or assumed
 */
public record DataTree(DataNode root, String kind, List<String> notes) {
    public DataTree(DataNode root) {
        this(root, "", List.of());
    }
}
