package levelwright.rulesets.custom.editing;

import java.util.Set;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.HeadlineChoice;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.views.CustomHeadlines;
import levelwright.table.CellReference;
import levelwright.table.Table;

/** Chosen headline figures, as entries of the list {@code headlines}. */
public final class CustomHeadlineChoice implements HeadlineChoice {
    @Override
    public boolean isChosen(Evaluator evaluator, CellReference cell) {
        return evaluator.values().entries(CustomParameters.HEADLINES).stream()
                .anyMatch(entry -> shows(entry, cell, evaluator));
    }

    @Override
    public Values with(Evaluator evaluator, CellReference cell, boolean chosen) {
        ListParameter list = CustomParameters.HEADLINES;
        Values others = evaluator.values().without(list, entry -> shows(entry, cell, evaluator));
        if (!chosen) {
            return others;
        }
        Table table = evaluator.table(cell.view()).requireValid();
        Set<String> taken = Names.foldAll(
                evaluator.headlines().stream().map(Headline::label).toList());
        String name = Names.unused(CustomHeadlines.titleOf(table, table.locate(cell)), taken);
        return others.appended(list, CustomParameters.atCell(list, name, cell));
    }

    private static boolean shows(Values entry, CellReference cell, Evaluator evaluator) {
        return CustomHeadlines.problem(entry, evaluator).isEmpty()
                && CustomHeadlines.cellOf(entry, evaluator).equals(cell);
    }
}
