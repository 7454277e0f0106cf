package levelwright.model;

/**
 * A figure that stays in sight in every view.
 *
 * @param label stays the same under all settings, so that a baseline's figure can be set beside it
 * @param detail a few words on where the figure comes from; may be empty
 * @param cell where a click leads
 */
public record Headline(String label, Content content, Format format, String detail, CellReference cell) {
    public static Headline of(String label, Results results, CellReference cell, Format format, String detail) {
        return new Headline(label, results.cell(cell).content(), format, detail, cell);
    }

    public String show() {
        return content.show(format);
    }
}
