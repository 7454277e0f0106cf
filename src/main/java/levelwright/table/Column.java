package levelwright.table;

/**
 * A table's column.
 *
 * @param id its header in files and cell references, which never changes
 * @param label its header in the window
 * @param caption the header's second line, mostly a unit; may be empty
 */
public record Column(String id, String label, String caption, Format format) {
    public String title() {
        return caption.isEmpty() ? label : label + " (" + caption + ")";
    }
}
