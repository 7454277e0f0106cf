package levelwright.ruleset.capability;

import java.util.List;
import java.util.Optional;
import levelwright.core.Range;
import levelwright.parameter.Address;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;

/**
 * What a {@link Goal} asks of the solver: to meet some targets, or to close a gap.
 *
 * @param limits the settings that may move, and how far
 * @param tolerance in percent: how near to a target counts as met, or the widest gap allowed
 */
public record Aim(List<Target> targets, Optional<Gap> gap, List<Limit> limits, double tolerance, Report report) {
    public static final int USUAL_TOLERANCE = 2;

    /** A setting, and the range that it must end in. Its present value may be outside that. */
    public record Limit(Address address, Range range) {}

    /**
     * Curves that should lie close together, one for each entry of a list, as the hours of each class. The limits are on
     * that list's fields, and each curve depends on its own entry alone.
     *
     * @param cells the range that shows the gap, as in {@code class-gap[2..40,gap]}
     * @param keepsLeaders the entry with the highest value of a field must still have the highest
     */
    public record Gap(String cells, List<List<CellReference>> curves, boolean keepsLeaders, List<Average> kept) {}

    /**
     * An average over the entries that must stay as it is, such as the average class's hours to level 20.
     *
     * @param cell the cell that shows it
     * @param parts each entry's cell, in the same view as the curves
     * @param tolerance how far it may move, as a share of its present value
     */
    public record Average(CellReference cell, List<CellReference> parts, double tolerance) {}

    /** Puts a result into the designer's words. */
    public interface Report {
        /** The verdict, and then any remarks. With none, the solver uses its own words. */
        List<String> sentences(Evaluator before, Evaluator after, double tolerance, boolean met);
    }

    public static Aim of(List<Target> targets, List<Limit> limits, double tolerance) {
        return new Aim(targets, Optional.empty(), limits, tolerance, (before, after, within, met) -> List.of());
    }

    public Aim withTolerance(double percent) {
        return new Aim(targets, gap, limits, percent, report);
    }
}
