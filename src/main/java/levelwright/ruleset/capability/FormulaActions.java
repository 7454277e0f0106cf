package levelwright.ruleset.capability;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.source.LinkedSource;
import levelwright.table.CellRange;
import levelwright.table.CellReference;

/** What the formula bar does with a preset's named formulas. A formula is given by its place in {@link #list}. */
public interface FormulaActions extends Capability {
    /** A formula's result in words, such as "283 at level 2", or why it has none. */
    record Preview(String text, boolean failed) {}

    ListParameter list();

    /** The field of the list that holds the formula itself. */
    FormulaParameter text();

    /** With the formulas' references on the cells that they read before a reload. What could not follow is added to the notes. */
    Values afterReload(Values before, LinkedSource.Reloaded later, List<String> notes);

    /** The formula that fills a cell, if one does. */
    OptionalInt formulaOf(Values values, CellReference cell);

    /** With a new formula at the end of the list. */
    Values withNew(Values values);

    /** Whether the view lacks the formula, and could show it without a mistake. This reads all the formulas again. */
    boolean canShow(Values values, int formula, String view);

    Values shownIn(Values values, int formula, String view);

    /** Without the formula, and without its columns. */
    Values without(Values values, int formula);

    /** As near to the selected cell as the formula allows. Empty while it has a mistake. */
    Optional<Preview> preview(Evaluator evaluator, int formula, CellReference selected);

    /** How the formula would write some cells. Those in the row of {@code selected} follow the formula from row to row. */
    String reference(Values values, int formula, CellReference selected, CellRange cells);
}
