package levelwright.analysis.checks;

import java.util.List;
import java.util.Optional;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.CellResolver;
import levelwright.model.Check;
import levelwright.model.Results;
import levelwright.model.StudiedView;

/**
 * How one check fares.
 *
 * @param cell the worst cell, or the first if all pass; none if there is no number to judge
 * @param excess how far it is from passing, in parts of its bounds; 0 unless it fails
 */
public record Verdict(Check check, Status status, Optional<CellReference> cell, String finding, double excess) {
    public enum Status {
        PASSES,
        FAILS,
        /** Its cells no longer exist. */
        BROKEN,
        /** It rests on a simulation that has not finished. */
        WAITING
    }

    public static Verdict waiting(Check check) {
        return new Verdict(check, Status.WAITING, Optional.empty(), "Waiting for the simulation.", 0);
    }

    public static List<Verdict> of(List<Check> checks, Results results) {
        return checks.stream().map(check -> of(check, results)).toList();
    }

    public static Verdict of(Check check, Results results) {
        try {
            return new Inspection(check, CellResolver.range(check.cells(), results)).verdict();
        } catch (BadInputException e) {
            return new Verdict(check, Status.BROKEN, Optional.empty(), e.reason(), 0);
        }
    }

    public static boolean needsSimulation(Check check, Results results) {
        try {
            return CellResolver.viewOf(check.cells(), results) instanceof StudiedView;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Whether a solve can be held to it: it has cells, and something in them to judge. */
    public boolean binds() {
        return cell.isPresent() || status == Status.WAITING;
    }

    public static List<Check> binding(List<Verdict> verdicts) {
        return verdicts.stream().filter(Verdict::binds).map(Verdict::check).toList();
    }

    /** For a solve, emptying a check's cells is no way to pass it. */
    public boolean isKept() {
        return binds() && !isTrouble();
    }

    public boolean isTrouble() {
        return status == Status.FAILS || status == Status.BROKEN;
    }
}
