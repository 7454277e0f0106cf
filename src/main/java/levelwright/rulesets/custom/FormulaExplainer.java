package levelwright.rulesets.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Outcome;
import levelwright.formula.evaluation.Trace;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Step;

/** Explains a cell as its formula with the values filled in, after a step for each name that it uses. */
final class FormulaExplainer {
    private static final int LONGEST_TEXT = 600;
    private static final int MOST_USES = 50;

    private FormulaExplainer() {}

    static Cell cell(ComputedTable computed, int row, int column) {
        Explanation steps = () -> steps(computed.trace(row, column));
        Outcome outcome = computed.cell(row, column);
        return outcome instanceof Outcome.Value value
                ? Cell.of(value.number(), steps)
                        .markedIf(computed.isOverridden(row, column), CustomTableView.OVERRIDDEN)
                : Cell.unreached(
                                Content.Empty.ERROR.word(),
                                steps,
                                Names.withQuotationMarks(((Outcome.Fault) outcome).message()))
                        .marked(CustomTableView.ERROR);
    }

    private static List<Step> steps(Trace trace) {
        List<Step> steps = new ArrayList<>(trace.uses().get().stream()
                .limit(MOST_USES)
                .map(used -> new Step(
                        used.name()
                                + (used.where().isEmpty()
                                                || used.where().equals(trace.where())
                                                || used.source() != Trace.Source.FORMULA
                                        ? ""
                                        : " at " + used.where()),
                        used.overridden()
                                ? "set by hand"
                                : used.source() == Trace.Source.LOOKUP ? used.filledIn() : cut(used.formula()),
                        outcome(used),
                        used.source() == Trace.Source.FORMULA ? Optional.of(() -> steps(used)) : Optional.empty()))
                .toList());
        String working = trace.filledIn().equals(trace.formula())
                ? cut(trace.formula())
                : cut(trace.formula()) + " = " + cut(trace.filledIn());
        steps.add(new Step(
                trace.name(),
                trace.overridden() ? "Set by hand" + (working.isEmpty() ? "" : ", instead of " + working) : working,
                outcome(trace)));
        return steps;
    }

    private static String outcome(Trace trace) {
        return trace.outcome() instanceof Outcome.Value value
                ? Numbers.forExplanation(value.number())
                : ((Outcome.Fault) trace.outcome()).cause();
    }

    private static String cut(String text) {
        return (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text)
                .replaceAll("\\s+", " ")
                .replaceFirst("^ ?= ?", "");
    }
}
