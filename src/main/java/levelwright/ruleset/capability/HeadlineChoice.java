package levelwright.ruleset.capability;

import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;

/** Lets a designer keep cells of their own choice in sight as headline figures. */
public interface HeadlineChoice extends Capability {
    boolean isChosen(Evaluator evaluator, CellReference cell);

    Values with(Evaluator evaluator, CellReference cell, boolean chosen);
}
