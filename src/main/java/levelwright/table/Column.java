package levelwright.table;

/**
 * A table's column.
 *
 * @param id its header in files and cell references, which never changes
 * @param label its header in the window
 * @param caption the header's second line, mostly a unit; may be empty
 * @param added a designer's formula adds it after the view's own columns. It is no part of a heat map, or of {@code *}
 * @param replaces the id of the column whose place an added one takes in a data file, or empty. The window shows it beside that column
 */
public record Column(String id, String label, String caption, Format format, boolean added, String replaces) {
    public Column(String id, String label, String caption, Format format, boolean added) {
        this(id, label, caption, format, added, "");
    }

    public Column(String id, String label, String caption, Format format) {
        this(id, label, caption, format, false);
    }

    public Column asAdded(String inPlaceOf) {
        return new Column(id, label, caption, format, true, inPlaceOf);
    }

    public String title() {
        return caption.isEmpty() ? label : label + " (" + caption + ")";
    }
}
