package levelwright.table;

/**
 * A table's column.
 *
 * @param id its header in files and cell references, which never changes
 * @param label its header in the window
 * @param caption the header's second line, mostly a unit; may be empty
 * @param added a designer's formula adds it after the view's own columns. It is no part of a heat map, or of {@code *}
 */
public record Column(String id, String label, String caption, Format format, boolean added) {
    public Column(String id, String label, String caption, Format format) {
        this(id, label, caption, format, false);
    }

    public Column asAdded() {
        return new Column(id, label, caption, format, true);
    }

    public String title() {
        return caption.isEmpty() ? label : label + " (" + caption + ")";
    }
}
