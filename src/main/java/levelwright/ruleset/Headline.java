package levelwright.ruleset;

import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Format;

/**
 * A figure that stays in sight in every view.
 *
 * @param label stays the same under all settings, so that a baseline's figure can be set beside it
 * @param detail a few words on where the figure comes from; may be empty
 * @param cell where a click leads
 * @param announcement how patch notes announce a new value: "Level 20 now takes"
 * @param cells the range that a check on it must cover, since the worst cell of many may move
 * @param title what the window shows in place of the label, which is in users' scripts; mostly the same
 * @param meaning a short sentence that the window shows beneath it; may be empty
 */
public record Headline(
        String label,
        Content content,
        Format format,
        String detail,
        CellReference cell,
        String announcement,
        String cells,
        String title,
        String meaning) {
    public Headline(
            String label,
            Content content,
            Format format,
            String detail,
            CellReference cell,
            String announcement,
            String cells) {
        this(label, content, format, detail, cell, announcement, cells, label, "");
    }

    public static Headline of(String label, Evaluator evaluator, CellReference cell, Format format, String detail) {
        Content content = evaluator.cell(cell).content();
        Headline headline = new Headline(label, content, format, detail, cell, label + " is now", cell.toString());
        return content instanceof Content.Quantity sampled && sampled.margin() > 0
                ? headline.withRemark(format.showMargin(sampled.margin()))
                : headline;
    }

    public Headline withAnnouncement(String words) {
        return new Headline(label, content, format, detail, cell, words, cells, title, meaning);
    }

    public Headline withTitle(String words) {
        return new Headline(label, content, format, detail, cell, words + " is now", cells, words, meaning);
    }

    public Headline withContent(Content other) {
        return new Headline(label, other, format, detail, cell, announcement, cells, title, meaning);
    }

    /** With these words in front of its detail, where a narrow window does not cut them off. */
    public Headline withRemark(String words) {
        return new Headline(
                label,
                content,
                format,
                detail.isEmpty() ? words : words + ", " + detail,
                cell,
                announcement,
                cells,
                title,
                meaning);
    }

    public Headline withCells(String range) {
        return new Headline(label, content, format, detail, cell, announcement, range, title, meaning);
    }

    public Headline withMeaning(String sentence) {
        return new Headline(label, content, format, detail, cell, announcement, cells, title, sentence);
    }

    /** Whether the two measure the same thing, so that they can be subtracted. */
    public boolean measuresSameAs(Headline other) {
        return cells.equalsIgnoreCase(other.cells);
    }

    public String show() {
        return content.show(format);
    }

    /** Whether it is the largest of a range or the first of a ranking, and so not always the same cell. */
    public boolean movesBetweenCells() {
        return !cells.equals(cell.toString());
    }
}
