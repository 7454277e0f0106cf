package levelwright.model;

/**
 * A figure that stays in sight in every view.
 *
 * @param label stays the same under all settings, so that a baseline's figure can be set beside it
 * @param detail a few words on where the figure comes from; may be empty
 * @param cell where a click leads
 * @param news how patch notes announce a new value: "Level 20 now takes"
 */
public record Headline(String label, Content content, Format format, String detail, CellReference cell, String news) {
    public static Headline of(String label, Results results, CellReference cell, Format format, String detail) {
        return new Headline(label, results.cell(cell).content(), format, detail, cell, label + " is now");
    }

    public Headline announced(String words) {
        return new Headline(label, content, format, detail, cell, words);
    }

    public String show() {
        return content.show(format);
    }
}
