package levelwright.formula.evaluation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;

/**
 * How one name, cell or range came by its value.
 *
 * @param where the values of the axes that it depends on, such as "level 5, cr 2"; empty if there are none
 * @param formula as written; for a lookup, the points used
 * @param filledIn the formula with values in place of the names that were read
 * @param overridden whether the outcome was set by hand, in which case it is not what the formula gives
 * @param uses what the formula read, each once, in the order of the text; for a range, its first cells
 * @param viewCell the cell of a built-in view that it is, whose own steps explain it
 * @param estimate present if it is sampled
 * @param simulated the result of a simulation that it is
 */
public record Trace(
        Source source,
        String name,
        String where,
        String formula,
        String filledIn,
        Outcome outcome,
        boolean overridden,
        Supplier<List<Trace>> uses,
        Optional<ViewCell> viewCell,
        Optional<Estimate> estimate,
        Optional<SimulationResult> simulated) {
    public enum Source {
        FORMULA,
        /** An input, a value of an axis, or a cell of data or of the base. */
        GIVEN,
        LOOKUP,
        RANGE
    }

    /** By its places in the program's source. On a sheet, {@code view} counts the sheets. */
    public record ViewCell(boolean onSheet, int view, int row, int column) {}

    static Trace given(String name, String where, Outcome outcome, boolean overridden) {
        return new Trace(
                Source.GIVEN,
                name,
                where,
                "",
                "",
                outcome,
                overridden,
                List::of,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    static Trace ofBaseCell(String name, Outcome outcome, ViewCell cell) {
        return new Trace(
                Source.GIVEN,
                name,
                "",
                "",
                "",
                outcome,
                false,
                List::of,
                Optional.of(cell),
                Optional.empty(),
                Optional.empty());
    }

    static Trace ofResult(SimulationResult result) {
        SimulationResult.Figure roll = result.figures().get(0);
        return new Trace(
                Source.GIVEN,
                result.name(),
                "",
                "",
                "",
                roll.outcome(),
                false,
                List::of,
                Optional.empty(),
                Optional.empty(),
                Optional.of(result));
    }

    /** A lookup or a range, with a note on what it read. */
    static Trace noted(Source source, String name, String note, Outcome outcome, Supplier<List<Trace>> uses) {
        return new Trace(
                source,
                name,
                "",
                note,
                note,
                outcome,
                false,
                uses,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    Trace named(String reference) {
        return new Trace(
                source, reference, "", formula, filledIn, outcome, overridden, uses, viewCell, estimate, simulated);
    }
}
