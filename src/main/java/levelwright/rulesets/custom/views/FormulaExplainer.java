package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.dice.Distribution;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Makes a formula's cells. Each is explained as its formula with the values filled in, after a step for each thing that it read. */
public record FormulaExplainer(PresetFormulas formulas) {
    private static final Mark OVERRIDDEN = new Mark("set by hand", Mark.Shape.CORNER);
    static final Mark ERROR = new Mark("cannot be computed", Mark.Shape.DOT);
    static final Mark MEAN = new Mark("the mean of a roll", Mark.Shape.DOT);
    static final Mark LIKELIEST = new Mark("the likeliest outcome of a roll", Mark.Shape.DOT);

    static final Mark SAMPLED = new Mark("sampled", Mark.Shape.DOT);
    private static final int LONGEST_TEXT = 600;
    private static final int MAX_USES = 50;

    /** What every cell of a table holds while a mistake keeps it from being computed. */
    public static Cell blocked(String mistake) {
        return failed(List::of, mistake);
    }

    private static Cell failed(Explanation steps, String message) {
        return Cell.unreached(Content.Empty.ERROR.word(), steps, Names.withQuotationMarks(message))
                .marked(ERROR);
    }

    public Cell cell(ComputedTable computed, int row, int column) {
        return cell(
                        computed.cell(row, column),
                        computed.estimate(row, column),
                        () -> steps(computed.trace(row, column)))
                .markedIf(computed.isOverridden(row, column), OVERRIDDEN);
    }

    public static Cell cell(Outcome outcome, Optional<Estimate> estimate, Explanation steps) {
        Cell cell = cell(outcome, steps);
        if (estimate.isEmpty() || cell.content() instanceof Content.Empty) {
            return cell;
        }
        Content content = cell.content() instanceof Content.Quantity quantity
                ? new Content.Quantity(quantity.value(), estimate.get().margin())
                : cell.content();
        return new Cell(content, cell.marks(), steps).marked(SAMPLED);
    }

    public static Step margin(Estimate estimate) {
        String runs = "Sampled from " + Numbers.count(estimate.runs(), "run", "runs");
        return Double.isInfinite(estimate.margin())
                ? new Step("Margin of error", runs + ".", "not known")
                : new Step(
                        "Margin of error",
                        runs + ". Endless runs would give a figure within this, 19 times in 20.",
                        "± " + Numbers.forMargin(estimate.margin()));
    }

    private static Cell cell(Outcome outcome, Explanation steps) {
        if (outcome instanceof Outcome.Value value) {
            return Cell.of(value.number(), steps);
        }
        if (outcome instanceof Outcome.Rolled rolled) {
            return rolled.mean().isPresent()
                    ? Cell.of(rolled.mean().getAsDouble(), steps).marked(MEAN)
                    : Cell.of(words(rolled), steps).marked(LIKELIEST);
        }
        if (outcome instanceof Outcome.Empty empty) {
            String reason = empty.word().startsWith(Outcome.Empty.ABSENT)
                    ? "It needs a field that this row lacks in your file. Give that column a default, under Data tables."
                    : "It needs a cell that has no value.";
            return empty.unreached()
                    ? Cell.unreached(empty.word(), steps, reason)
                    : Cell.empty(empty.word(), steps, reason);
        }
        if (outcome instanceof Outcome.Text text) {
            return Cell.of(text.text(), steps);
        }
        Outcome.Fault fault = (Outcome.Fault) outcome;
        Cell cell = failed(steps, fault.message());
        Content inWorkbook = Content.Empty.failed(Content.Empty.ERROR.word(), "It depends on " + fault.cause());
        return fault.kind().liesInWorkbook() ? new Cell(inWorkbook, cell.marks(), cell.explanation()) : cell;
    }

    private List<Step> steps(Trace trace) {
        if (trace.viewCell().isPresent()) {
            return formulas.base()
                    .orElseThrow()
                    .explanation(trace.viewCell().get())
                    .steps();
        }
        List<Step> steps = new ArrayList<>();
        trace.simulated().ifPresent(result -> steps.addAll(new SimulationSteps(result).steps()));
        trace.uses().get().stream().limit(MAX_USES).forEach(used -> steps.add(use(used, trace)));
        String working =
                cut(trace.formula()) + (trace.filledIn().equals(trace.formula()) ? "" : " = " + cut(trace.filledIn()));
        if (trace.outcome() instanceof Outcome.Rolled rolled) {
            working = "the " + (rolled.mean().isPresent() ? "mean" : "likeliest outcome") + " of the roll "
                    + (working.isEmpty() ? trace.name() : working);
            rolled.mean().ifPresent(mean -> steps.add(spread(rolled.distribution())));
        }
        trace.estimate().map(FormulaExplainer::margin).ifPresent(steps::add);
        if (trace.overridden()) {
            working = "Set by hand" + (working.isEmpty() ? "" : ", instead of " + working);
        }
        if (trace.source() != Trace.Source.RANGE) {
            steps.add(new Step(trace.name(), working, words(trace.outcome())));
        }
        return steps;
    }

    private Step use(Trace used, Trace user) {
        boolean formula = used.source() == Trace.Source.FORMULA;
        boolean elsewhere = formula && !used.where().isEmpty() && !used.where().equals(user.where());
        boolean hasSteps = formula
                || used.viewCell().isPresent()
                || used.simulated().isPresent()
                || used.source() == Trace.Source.RANGE;
        boolean roll = used.outcome() instanceof Outcome.Rolled;
        return new Step(
                used.name() + (elsewhere ? " at " + used.where() : ""),
                used.simulated().isPresent()
                        ? "a simulation's result; step in to read a run"
                        : used.overridden() ? "set by hand" : (roll ? "the roll " : "") + cut(used.formula()),
                (roll && used.outcome().asNumber().isPresent() ? "mean " : "") + words(used.outcome()),
                hasSteps ? Optional.of(() -> steps(used)) : Optional.empty());
    }

    private static Step spread(Distribution outcomes) {
        return new Step(
                "Outcomes",
                Numbers.count(outcomes.size(), "outcome", "outcomes") + ", with a standard deviation of "
                        + Numbers.forExplanation(outcomes.deviation()),
                Numbers.fill("{} to {}", outcomes.percentile(0), outcomes.percentile(1)));
    }

    public static String words(Outcome outcome) {
        if (outcome.asNumber().isPresent()) {
            return Numbers.forExplanation(outcome.asNumber().getAsDouble());
        }
        if (outcome instanceof Outcome.Rolled rolled) {

            Outcome.Possibility likeliest = Collections.max(
                    rolled.possibilities().get(), Comparator.comparingDouble(Outcome.Possibility::chance));
            return words(likeliest.outcome()) + " (" + Format.CHANCE.show(likeliest.chance()) + ")";
        }
        if (outcome instanceof Outcome.Fault fault) {
            return Names.withQuotationMarks(fault.cause());
        }
        String words = outcome instanceof Outcome.Text text ? text.text() : ((Outcome.Empty) outcome).word();
        return words.isEmpty() ? "empty" : words;
    }

    private static String cut(String text) {
        return (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text)
                .replaceAll("\\s+", " ")
                .replaceFirst("^ ?= ?", "");
    }
}
