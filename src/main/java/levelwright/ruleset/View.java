package levelwright.ruleset;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.chart.Chart;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Group;
import levelwright.table.Position;
import levelwright.table.Table;

/** A pure function from settings to a table, and the charts that go with it. */
public interface View {
    /**
     * How a view presents itself.
     *
     * @param summary the question that it answers
     * @param editor the settings that the window brings into sight along with it
     */
    record Heading(String id, String title, String summary, Optional<Group> editor) {
        public Heading(String id, String title, String summary) {
            this(id, title, summary, Optional.empty());
        }
    }

    Heading heading();

    /** Computes the table. Callers ask {@link Evaluator#table(View)} instead, which caches it. */
    Table table(Evaluator evaluator);

    /** One or two charts. They may draw on other views, and may follow the selected cell of this one. */
    List<Chart> charts(Evaluator evaluator, Position selected);

    /** Another preset's table of this view, with the keys that its rows and columns have in {@code own}. */
    default Table counterpart(Evaluator other, Evaluator own) {
        return other.table(this);
    }

    /** The cell that is selected until the designer picks another. */
    default Position initialSelection(Table table) {
        return new Position(0, table.columns().size() - 1);
    }

    /** The settings whose first list {@link #entryAt} is about. */
    default Optional<Group> entries() {
        return heading().editor();
    }

    /** The entry, of that list, that a cell is about. */
    default OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.empty();
    }

    /** The setting that chooses which entry of a list the table is about. The window offers it over the table. */
    default Optional<EntryParameter> subject() {
        return Optional.empty();
    }

    /** Whether the window opens on it, in place of the first view. */
    default boolean opensFirst() {
        return false;
    }

    /** Whether it is a workbook's sheet. Its cells are known by their addresses, and no column can be added to it. */
    default boolean isSheet() {
        return false;
    }

    /** The work of computing it, counted in a plain table's cells. Searches budget by this. */
    default long cost(Evaluator evaluator) {
        Table table = evaluator.table(this);
        return (long) table.rows().size() * table.columns().size();
    }

    default String id() {
        return heading().id();
    }
}
